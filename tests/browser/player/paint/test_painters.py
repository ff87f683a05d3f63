import pytest
from playwright.sync_api import expect

from tests.support.games import wait_printed
from tests.support.pixels import BLACK, BLUE, LIME, RED, Shot

STRIP = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" width="200" height="100">'
    '<path d="M0 0h1v1H0z" fill="red"/><path d="M1 0h1v1H1z" fill="blue"/></svg>'
)
EAGLES = """
    class Eagle(Sprite, tag="eagle-sprite"):
        look, speed = "🦅", 1
    game = Game(stage="dom")
    game.add(Eagle(speed=5))
    def update(dt): print([(eagle.speed, eagle.x) for eagle in game.all(Eagle)])
    run(game)
"""


def colors(player, points):
    shot = Shot(player)
    return {point: shot.at(*point) for point in points}


@pytest.mark.parametrize("stage", ["canvas", "dom"])
def test_both_painters_show_the_same_scene(run, stage):
    source = f"""
        game = Game(stage="{stage}", background="black")
        game.camera.left = -10
        add = game.add
        add(Sprite(Rect("red"), x=40, y=40, size=60, layer=2))
        add(Sprite(Rect("lime"), x=70, y=40, size=60))
        add(Sprite(Circle("blue"), x=190, y=40, size=60))
        add(Sprite(Rect("lime"), x=290, y=50, size=(80, 10), heading=90))
        add(Sprite(Rect("red"), x=400, y=40, fixed=True, size=10, scale=4))
        add(Sprite(Rect("red"), x=440, y=100, visible=False))
        add(Sprite("strip.svg", x=50, y=150, size=80))
        add(Sprite("strip.svg", x=150, y=150, size=(80, 60), flip=True))
        add(Sprite(Sheet("strip.svg", frames=2, fps=0), x=250, y=150, size=60))
        add(Sprite(x=350, y=150, heading=90, parts=[Sprite(Rect("blue"), x=30, size=20)]))
        add(TileMap("#.#", tile=40, looks={{"#": Rect("lime")}}, top=240))
        def draw(screen): screen.circle(50, 40, 8, "blue")
        run(game)
    """
    expected = {
        (50, 40): BLUE,
        (70, 40): RED,
        (100, 40): LIME,  # draw, then layers
        (200, 40): BLUE,
        (173, 13): BLACK,
        (300, 80): LIME,
        (330, 50): BLACK,
        (383, 40): RED,
        (425, 40): BLACK,
        (450, 100): BLACK,
        (40, 150): RED,
        (80, 150): BLUE,
        (40, 125): BLACK,  # an image keeps its shape
        (140, 150): BLUE,
        (180, 150): RED,
        (240, 150): RED,
        (280, 150): RED,
        (360, 180): BLUE,
        (390, 150): BLACK,
        (30, 260): LIME,
        (70, 260): BLACK,
    }
    assert colors(run(source, {"strip.svg": STRIP}).wait("playing"), expected) == expected


def test_gaps_of_one_unit_still_show_on_a_stage_that_is_shrunk(run):
    player = run("""
        game = Game(size=(1500, 100), background="black")
        for column in range(10):
            game.add(Sprite(Rect("lime"), size=(148.9, 100), left=1 + column * 149.9, top=0))
        run(game)
    """).wait("playing")
    picture = Shot(player).picture
    row = "".join(".#"[picture.getpixel((x, 30))[1] > 200] for x in range(picture.width))
    assert len(row.replace(".", " ").split()) == 10


def test_a_tag_is_a_custom_element_that_follows_edits_to_the_page(run):
    player = run(
        EAGLES, {"main.html": '<eagle-sprite id="written" x="30" speed="2"></eagle-sprite>'}
    )
    page = player.page
    wait_printed(page, "[(5, 0), (2, 30)]")
    assert page.evaluate("written instanceof customElements.get('eagle-sprite')")
    made = "document.querySelector('eagle-sprite:not([id])')"
    for edit, sprites in [
        ("written.setAttribute('x', 99)", "[(5, 0), (2, 99)]"),
        ("written.removeAttribute('speed')", "[(5, 0), (1, 99)]"),
        (f"{made}.setAttribute('speed', 7)", "[(7, 0), (1, 99)]"),
        (f"{made}.remove()", "[(1, 99)]"),
        ("written.insertAdjacentHTML('afterend', '<eagle-sprite speed=3>')", "[(1, 99), (3, 0)]"),
        ("written.remove()", "[(3, 0)]"),
    ]:
        page.evaluate(edit)
        wait_printed(page, sprites)
    expect(page.locator("eagle-sprite")).to_have_count(1)
    player.call("watch", player.call("recording"))
    expect(player.card).to_contain_text("End of the replay")
    assert page.evaluate("printed.at(-1)") == "[(3, 0)]"
    player.call("restart")
    page.wait_for_function("printed.at(-1) === '[(5, 0), (2, 30)]'")
    expect(page.locator("eagle-sprite")).to_have_count(2)


def test_a_games_style_and_pictures_stay_on_its_stage(run):
    html = '<style>input, img { margin-left: 77px }</style><img src="Strip.svg" alt="">'
    page = run("run(Game())", {"main.html": html, "strip.svg": STRIP}).wait("playing").page
    expect(page.locator("pygames-player > img")).to_have_js_property("naturalWidth", 200)
    expect(page.locator("pygames-player > img")).to_have_css("margin-left", "77px")
    expect(page.get_by_label("Notes")).to_have_css("margin-left", "0px")


def test_a_hosts_transitions_and_fonts_do_not_reach_a_sprite(run):
    page = run("run(Game())").page
    rules = page.add_style_tag(content="* { transition: all 9s; font-size: 5px }")
    run("game = Game(stage='dom')\ngame.add(Sprite(Text('Hi'), size=30))\nrun(game)")
    expect(page.locator("pygames-sprite")).to_have_css("transition-duration", "0s")
    expect(page.locator("pygames-sprite")).to_have_css("font-size", "30px")
    rules.evaluate("style => style.remove()")


def test_text_stays_text_and_is_translated_by_the_games_own_catalogue(run):
    source = """
        game = Game(stage="dom")
        game.add(Sprite(Text("Level 12")))
        game.scoreboard["<i>"] = "<b>"
        run(game)
    """
    player = run(source, {"text/en.json": '\ufeff{"Level {}": "<u>{}"}'}).wait("playing")
    expect(player.page.locator("pygames-sprite")).to_have_text("<u>12")
    expect(player.element.locator(".figures")).to_have_text("<i><b>")


@pytest.mark.parametrize(("speed", "state"), [(0, "playing"), (50, "paused")])
def test_a_still_or_paused_scene_is_not_painted(run, speed, state):
    player = run(f"""
        game = Game()
        for stage in ("dom", "canvas"):
            game.add(Sprite("😄", vx={speed}, stage=stage))
        def draw(screen): screen.line(0, 0, 9, 9)
        run(game)
    """)
    if state == "paused":
        player.call("pause")
    player.wait(state).frames(2)
    changes = player.element.evaluate("""async (player) => {
        let changes = 0;
        const pens = CanvasRenderingContext2D.prototype, clear = pens.clearRect;
        pens.clearRect = () => changes++;
        const observer = new MutationObserver(() => changes++);
        for (const root of [player, player.shadowRoot]) {
            observer.observe(root, {subtree: true, attributes: true, childList: true});
        }
        for (let n = 0; n < 20; n++) await new Promise(requestAnimationFrame);
        pens.clearRect = clear;
        observer.disconnect();
        return changes;
    }""")
    assert changes == 0


def test_full_screen_fills_the_screen(run):
    player = run("run(Game())").wait("playing")
    player.tool("Full screen").click()
    player.page.wait_for_function("document.fullscreenElement?.offsetHeight === innerHeight")
    player.tool("Full screen").click()
    player.page.wait_for_function("!document.fullscreenElement")


def test_plain_posed_and_dom_sprites_keep_together_between_steps(run):
    player = run("""
        game = Game(background="black")
        for row, pose in enumerate([{}, {"flip": True}, {"stage": "dom"}]):
            game.add(Sprite(Rect("white"), x=100, y=50 + 50 * row, size=20, **pose))
        def update(dt):
            swing = 15 if round(game.time * 60) % 2 else -15
            game.camera.left = -swing / 2
            for sprite in game.all():
                sprite.x = 100 + swing
        run(game)
    """).wait("playing")
    for _ in range(3):
        shot = Shot(player)
        plain, posed, element = (shot.ink(100, y, 150, 40)[0] for y in (50, 100, 150))
        assert [posed, element] == pytest.approx([plain, plain], abs=1)
