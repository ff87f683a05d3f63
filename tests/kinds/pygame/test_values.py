"""Rectangles, vectors and colours give what pygame-ce gives, however the arguments are spelt."""

import os

import pytest

SAMPLES = 400 if os.environ.get("PYGAMES_ALL") else 25
SIDES = ("x", "y", "w", "h", "right", "bottom", "centerx", "centery")
POINTS = ("topleft", "topright", "bottomleft", "bottomright", "center", "size")
POINTS += ("midtop", "midbottom", "midleft", "midright")
AS_POINT = ("a, b", "point", "odd, b", "a, bad", "bad", "a, b, c")
AS_AREA = ("area", "a, b, c, d", "point, w", "odd, b, c, odd", "a, b, c", "bad")
AS_AREA += ("bad, b, c, d", "a, bad, c, d", "a, b, c, bad")

STATEMENTS = {
    "attributes": [
        *(f"r.{name}" for name in SIDES + POINTS),
        *(f"r.{name} = {value}" for name in SIDES for value in ("a", "odd", "bad")),
        *(f"r.{name} = {value}" for name in POINTS for value in ("point", "a, bad")),
    ],
    "rectangles": [
        *(f"r.{name}({how})" for name in ("move", "move_ip", "collidepoint") for how in AS_POINT),
        *(f"{call}({how})" for call in ("Rect", "FRect", "r.colliderect") for how in AS_AREA),
        *(f"r.{name}(area)" for name in ("clamp", "clamp_ip", "union", "union_ip", "contains")),
        *(f"r.{name}(areas)" for name in ("collidelist", "collidelistall", "unionall")),
        "r.collidelistall([r.move(x, y) for x in range(-12, 13, 3) for y in (-4, 0, 4)])",
        "r.collidelistall([type(r)(x, r.y, a, 2) for x in range(-12, 20)])",
        "r.collideobjectsall(range(5), key=areas.__getitem__)",
        "[key for key, _ in r.collidedictall(dict(enumerate(areas)), True)]",
        "r and r.collidelist([*areas, None])",
        "r.inflate(point), r.inflate_ip(a, b)",
        "r.normalize()",
        "r == area, r == r.copy(), r < area",
    ],
    "vectors": [
        *(
            f"v {sign} {other}"
            for sign in ("+", "-", "*", "==", "+=", "-=")
            for other in ("w", "point")
        ),
        *(f"v {sign} {other}" for sign in ("*", "/", "*=", "/=") for other in ("a", "odd", "None")),
        *(f"p {sign} q" for sign in ("+", "-", "*", "==", "+=", "-=")),
        *(
            f"{call}(point)"
            for call in ("Vector2", "v.update", "v.dot", "v.cross", "v.distance_to")
        ),
        *(f"p.{name}(q)" for name in ("dot", "cross", "distance_to", "reflect")),
        "tuple(w) - v, list(w) + v, a * v, -v, bool(v), v[0], v[1], v[-1], v.yx, v.xyx",
        "Vector2(a, b), Vector2(a), Vector2(), Vector2(x=a, y=b), Vector3(a, b, c)",
        "v.x, v.y, p.z = a, odd, b",
        "v.length(), v.normalize(), v.rotate(a * 15), v.lerp(point, 0.25)",
        "v.move_towards(point, abs(a)), v.clamp_magnitude(abs(b) + 1), v.scale_to_length(c)",
        "(v * float('inf')).length()",
        "v + p",
    ],
    "colours": [
        "Color(channels), Color(*channels), Color(list(channels)), Color(tint)",
        "color + tint, color - tint, color * tint, color == channels, color.lerp(tint, 0.25)",
        "color[0], color[3], color[:3], color.bgr, color.premul_alpha()",
        "color.gr = channels[:2]",
        "color.rr = 1, 2",
        "Color(1, 2, int(a) * 30), Color(1, 2, 3, int(b) * 30)",
    ],
}


@pytest.mark.parametrize("group", STATEMENTS)
def test_random_values_give_the_same(real, desktop, group):
    code = f"import samples; result = samples.outcomes({STATEMENTS[group]!r}, {SAMPLES})"
    theirs, ours = real(code), desktop(code)
    assert len(theirs) == len(STATEMENTS[group]) * SAMPLES
    assert {case: (ours[case], each) for case, each in theirs.items() if ours[case] != each} == {}
