"""Stand-ins for the widgets that turtle.py builds its window from."""

import re
import sys
from collections.abc import Iterator
from itertools import count
from typing import Any, ClassVar

from pygames.kinds.turtle import colors, keys
from pygames.kinds.turtle.errors import Missing, TclError
from pygames.kinds.turtle.items import Item, PhotoImage, font_of
from pygames.kinds.turtle.window import CANVAS, ROOT, Handler, Window

SCREEN = (1600, 960)  # so that turtle's own window is 800 by 720
LINE_HEIGHT = 1.15
# These methods lay out or decorate a desktop's window, and do nothing in a page.
IGNORED = """pack grid grid_forget place rowconfigure columnconfigure xview_moveto yview_moveto
    xview yview set resizable iconbitmap iconphoto attributes wm_attributes call
    lift minsize maxsize overrideredirect withdraw deiconify state"""
DEFAULT_COLORS = {
    "line": {"fill": "black"},
    "polygon": {"fill": "black"},
    "text": {"fill": "black"},
    "rectangle": {"outline": "black"},
    "oval": {"outline": "black"},
    "image": {},
}

_numbers = count(1)  # for items, and for their stacking order


def _flat(values: Any) -> list[float]:
    return [
        number
        for value in values
        for number in (_flat(value) if isinstance(value, tuple | list) else [float(value)])
    ]


def _is_turn() -> bool:
    """Whether the program itself has asked for an update, through turtle's functions or not."""
    frame: Any = sys._getframe(2)
    asked = "update"
    while frame.f_globals.get("__name__") == "turtle":
        asked, frame = frame.f_code.co_name, frame.f_back
    return asked == "update"


class Widget:
    window: ClassVar[Window]  # each run has subclasses of its own, which have one
    _owner = ROOT

    def __init__(self, master: Any = None, **options: Any) -> None:
        self.master = master
        self.tk = self
        self._options = options

    def __getattr__(self, name: str) -> Any:
        if name in IGNORED.split():
            return lambda *_, **__: None
        raise Missing(name)

    def __getitem__(self, name: str) -> Any:
        return self.cget(name)

    def cget(self, name: str) -> Any:
        return self._options.get(name, "")

    def configure(self, **options: Any) -> None:
        self._options |= {name: value for name, value in options.items() if value is not None}

    def config(self, **options: Any) -> None:
        self.configure(**options)

    def bind(self, sequence: str, function: Handler, add: object = None) -> None:
        self._bind(self._owner, sequence, function, add)

    def bind_all(self, sequence: str, function: Handler, add: object = None) -> None:
        self._bind(ROOT, sequence, function, add)

    def unbind(self, sequence: str, _: object = None) -> None:
        self._bind(self._owner, sequence, None, None)

    def _bind(self, owner: int, sequence: str, function: Handler | None, add: object) -> None:
        pattern = keys.pattern(sequence)
        bindings = self.window.bindings.setdefault(owner, {})
        if function and pattern.type in keys.EVENTS:
            bindings[pattern] = [*(bindings.get(pattern, []) if add else []), function]
        else:
            bindings.pop(pattern, None)

    def focus_force(self) -> None:
        self.window.is_listening = True

    def focus_set(self) -> None:
        self.focus_force()

    def after(self, milliseconds: float, function: Handler | None = None, *values: Any) -> Any:
        if function is None:
            return self.window.delay(milliseconds / 1000)
        return self.window.after(float(milliseconds) / 1000, function, values)

    def after_idle(self, function: Handler, *values: Any) -> int:
        return self.window.after(0, function, values)

    def after_cancel(self, number: int) -> None:
        self.window.cancel(number)

    def update(self) -> None:
        self.window.update(_is_turn())

    def update_idletasks(self) -> None:
        self.window.display.show(self.window)

    def mainloop(self) -> None:
        self.window.mainloop()

    def destroy(self) -> None:
        self.window.destroy()

    def quit(self) -> None:
        self.destroy()

    def winfo_toplevel(self) -> "Widget":
        return self.master.winfo_toplevel() if self.master else self

    def winfo_width(self) -> int:
        return self.window.size[0]

    def winfo_height(self) -> int:
        return self.window.size[1]

    def winfo_screenwidth(self) -> int:
        return SCREEN[0]

    def winfo_screenheight(self) -> int:
        return SCREEN[1]

    def winfo_rootx(self) -> int:
        return 0

    def winfo_rooty(self) -> int:
        return 0

    def winfo_pointerx(self) -> int:
        return round(self.window.pointer[0])

    def winfo_pointery(self) -> int:
        return round(self.window.pointer[1])

    def winfo_pointerxy(self) -> tuple[int, int]:
        return self.winfo_pointerx(), self.winfo_pointery()

    def winfo_exists(self) -> bool:
        return self.window.is_open

    def winfo_rgb(self, color: str) -> tuple[int, ...]:
        if levels := colors.rgb(color):
            return tuple(level * 257 for level in levels)
        raise TclError("{value} is not a colour.", value=repr(color)).suggest(color, colors.NAMES)


class Tk(Widget):
    def title(self, text: object) -> None:
        self.window.title = str(text)

    def protocol(self, name: str, function: Handler | None = None) -> None:
        if name == "WM_DELETE_WINDOW" and function:
            self.window.on_close = function

    wm_protocol = protocol

    def geometry(self, text: str) -> None:
        if found := re.match(r"(\d+)x(\d+)", text):
            self.window.size = max(1, int(found[1])), max(1, int(found[2]))
            self.window.has_default_size = False


class Canvas(Widget):
    _owner = CANVAS

    def __init__(self, master: Any = None, **options: Any) -> None:
        super().__init__(master)
        window = self.window
        window.clear()
        window.is_open = True
        self._items, self._moved = window.items, window.moved
        if options.get("width", 0) > 1 and options.get("height", 0) > 1:
            window.size = int(options["width"]), int(options["height"])
        self.configure(**{"width": window.size[0], "height": window.size[1]} | options)

    def configure(self, **options: Any) -> None:
        if color := options.get("bg") or options.get("background"):
            self.winfo_rgb(color)
            self.window.background = color
        if region := options.get("scrollregion"):
            self.window.centre = (region[0] + region[2]) / 2, (region[1] + region[3]) / 2
            self.window.scroll_size = region[2] - region[0], region[3] - region[1]
        super().configure(**options)

    def canvasx(self, x: float) -> float:
        return float(round(self.window.on_canvas(x, 0)[0]))

    def canvasy(self, y: float) -> float:
        return float(round(self.window.on_canvas(0, y)[1]))

    def _create(self, kind: str, coords: Any, options: dict[str, Any]) -> int:
        number = next(_numbers)
        self._items[number] = Item(kind, _flat(coords), number)
        self.itemconfigure(number, **DEFAULT_COLORS[kind] | options)
        return number

    def create_line(self, *coords: Any, **options: Any) -> int:
        return self._create("line", coords, options)

    def create_polygon(self, *coords: Any, **options: Any) -> int:
        return self._create("polygon", coords, options)

    def create_rectangle(self, *coords: Any, **options: Any) -> int:
        return self._create("rectangle", coords, options)

    def create_oval(self, *coords: Any, **options: Any) -> int:
        return self._create("oval", coords, options)

    def create_text(self, *coords: Any, **options: Any) -> int:
        return self._create("text", coords, options)

    def create_image(self, *coords: Any, **options: Any) -> int:
        return self._create("image", coords, options)

    def _named(self, tag: int | str) -> Iterator[tuple[int, Item]]:
        if tag in self._items:
            yield int(tag), self._items[int(tag)]
        elif isinstance(tag, str):
            for number, item in list(self._items.items()):
                tags = item.options.get("tags", ())
                if tag in ("all", *(tags.split() if isinstance(tags, str) else tags)):
                    yield number, item

    def coords(self, tag: Any, *coords: Any) -> list[float]:
        item = self._items.get(tag)
        if item is None:
            return next((self.coords(n, *coords) for n, _ in self._named(tag)), [])
        if not coords:
            return list(item.coords)
        flat = coords if type(coords[0]) is float else tuple(_flat(coords))
        if item.shape:
            item.shape, item.style_key = (), None
            self.window.restyled.add(tag)
        if flat != item.numbers:
            item.numbers = flat
            self._moved.add(tag)
        return []

    def move(self, tag: Any, dx: float, dy: float) -> None:
        for number, item in self._named(tag):
            self.coords(number, [(x + dx, y + dy) for x, y in item.points])

    def itemconfigure(self, tag: Any, **options: Any) -> None:
        known = self._items.get(tag)
        if known and options.items() <= known.options.items():
            return
        for color in filter(None, (options.get("fill"), options.get("outline"))):
            if not colors.rgb(color):
                self.winfo_rgb(color)  # which raises
        if "width" in options:
            float(options["width"])  # a wrong one must fail at the program's line
        for number, item in [(tag, known)] if known else self._named(tag):
            item.options |= options
            self._measure(item)
            self._moved.add(number)
            self.window.restyled.add(number)

    def itemconfig(self, tag: Any, **options: Any) -> None:
        self.itemconfigure(tag, **options)

    def itemcget(self, tag: Any, name: str) -> Any:
        return next((item.options.get(name, "") for _, item in self._named(tag)), "")

    def _measure(self, item: Item) -> None:
        if item.kind == "image":
            image = item.options.get("image")
            item.size = image.size if isinstance(image, PhotoImage) else (0, 0)
        elif item.kind == "text":
            font, pixels = font_of(item.options.get("font", ()))
            lines = str(item.options.get("text", "")).split("\n")
            width = max(self.window.display.measure(line, font, pixels) for line in lines)
            item.size = width, len(lines) * pixels * LINE_HEIGHT

    def delete(self, *tags: Any) -> None:
        for number, _ in [found for tag in tags for found in self._named(tag)]:
            self._items.pop(number, None)
            self.window.bindings.pop(number, None)
            self._moved.add(number)

    def tag_raise(self, tag: Any) -> None:
        known = self._items.get(tag)
        for number, item in [(tag, known)] if known else self._named(tag):
            item.z = next(_numbers)
            self._moved.add(number)

    def tag_lower(self, tag: Any) -> None:
        for number, item in self._named(tag):
            item.z = -next(_numbers)
            self._moved.add(number)

    def tag_bind(self, tag: Any, sequence: str, function: Handler | None, add: Any = None) -> None:
        # A turtle of several polygons gives a list.
        for each in tag if isinstance(tag, list) else [tag]:
            for number, _ in self._named(each):
                self._bind(number, sequence, function, add)

    def tag_unbind(self, tag: Any, sequence: str) -> None:
        self.tag_bind(tag, sequence, None)

    def type(self, tag: Any) -> str | None:
        return next((item.kind for _, item in self._named(tag)), None)

    def bbox(self, tag: Any) -> tuple[int, ...] | None:
        boxes = [item.box for _, item in self._named(tag) if item.coords]
        sides = zip((min, min, max, max), zip(*boxes, strict=True), strict=False)
        return tuple(round(outermost(values)) for outermost, values in sides) or None

    def find_all(self) -> tuple[int, ...]:
        return tuple(sorted(self._items, key=lambda number: self._items[number].z))
