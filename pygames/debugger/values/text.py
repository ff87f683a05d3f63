"""A value as one short line, much as Python would print it."""

from collections.abc import Iterator

from pygames.debugger.values.heap import Node
from pygames.debugger.values.paths import label
from pygames.debugger.values.shapes import LENGTH, Label

BRACKETS = {"list": ("[", "]"), "tuple": ("(", ")"), "dict": ("{", "}"), "set": ("{", "}")}
LONGEST = 70
MOST_BITS = 2000  # Python refuses to print a far longer number


def text_of(value: object, time: int, room: int = LONGEST) -> str:
    if not isinstance(value, Node):
        if type(value) is int and value.bit_length() > MOST_BITS:
            return "<int>"
        text = value if isinstance(value, Label) else repr(value)
        if type(value) is float and room < LONGEST:
            text = repr(round(value, 2))
        most = max(3 * room, 20)
        return text if len(text) <= most else f"{text[:most]}…"
    if value.kind == "function":
        return f"<function {value.title.rpartition('.')[2].strip('<>')}>"
    inner = "{}" if value.kind in ("dict", "set") else "[]" if value.kind == "list" else ""
    start, end = BRACKETS.get(value.title) or (f"{value.title}({inner[:1]}", f"{inner[1:]})")
    parts: list[str] = []
    for part in _parts(value, time, room):
        parts.append(part if room > 0 else "…")
        if room <= 0:
            break
        room -= len(part) + 2
    if value.title == "set" and not parts:
        return "set()"
    return f"{start}{', '.join(parts)}{',' * (value.title == 'tuple' and len(parts) == 1)}{end}"


def _parts(node: Node, time: int, room: int) -> Iterator[str]:
    for key, item in node.items(time):
        if key is LENGTH:
            continue
        text = text_of(item, time, room // 2 - 1) if room > 0 else ""
        if node.kind == "object":
            yield f"{key}={text}"
        else:
            yield f"{label(node, key)[1:-1]}: {text}" if node.kind == "dict" else text
