"""Paints sprites as elements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

import js

from pygames.browser.paint.bitmaps import Bitmaps
from pygames.browser.paint.images import LOADING
from pygames.browser.paint.lettering import font_for, is_plain, is_read, lines_of
from pygames.browser.paint.node import Node
from pygames.browser.paint.pictures import Picture
from pygames.browser.paint.view import View
from pygames.browser.seam import HTMLElement
from pygames.engine.button import Button
from pygames.engine.media.looks import Circle, Fill, Rect, Text
from pygames.engine.sprite import Sprite

if TYPE_CHECKING:
    from pygames.browser.paint.buttons import Reach

PLAIN_TAG = "pygames-sprite"
LAYER_STEPS = 100  # z-index takes only whole numbers
POSE = "translate({:g}px,{:g}px) rotate({:.3f}deg) scale({:g},{:g})"
UNMIRROR = " translate({:g}px) scale(-1,1)"
ELEMENT = 4  # the first number of a row, after those in canvas.py


def _scales(sprite: Sprite) -> tuple[float, float]:
    return -sprite.scale if sprite.flip else sprite.scale, sprite.scale


def _lettering(sprite: Sprite, look: str | Text, view: View) -> tuple[str, str, dict[str, str]]:
    """The text of a sprite's element, its font, and further rules."""
    if isinstance(sprite, Button):
        from pygames.browser.paint import buttons

        words = look if isinstance(look, Text) else Text(look)
        return *buttons.label(sprite, words, view), buttons.rules(sprite, view)
    width, height = sprite._box()
    if isinstance(look, str):
        lines = lines_of(look)
        text, line = "\n".join(lines), round(min(width, height / len(lines)))
        return text, font_for(text, line, is_words=False) if look else "", {}
    ink = {"color": look.color or view.ink}
    if is_plain(look):
        text = "\n".join(lines_of(view.words(str(look.text))))
        return text, font_for(text, round(height / len(look.lines)), is_words=True), ink
    from pygames.browser.paint.typesetting import typeset

    setting = typeset(look, sprite.size, view)
    return "\n".join(setting.lines), setting.font, ink | setting.rules()


class DomPainter:
    def __init__(
        self,
        stage: HTMLElement,
        slot: str,
        view: View,
        bitmaps: Bitmaps,
        written: Callable[[Sprite], Any],
    ) -> None:
        """`written` gives a sprite's element in the stage's HTML, if it has one."""
        self._stage = stage
        self._slot = slot
        self._view = view
        self._bitmaps = bitmaps
        self._reach: Reach | None = None
        self._written = written
        self._ids = count()
        self.nodes: dict[Sprite, Node] = {}
        self.buttons: dict[Sprite, Any] = {}  # and their elements

    def invalidate(self) -> None:
        for node in self.nodes.values():
            node.appearance = ()

    def refresh(self, sprite: Sprite) -> list[float]:
        """Update a sprite's element. Returns what the renderer needs to move, scale and fade it."""
        node = self.nodes.get(sprite)
        if node is None:
            node = self.nodes[sprite] = Node(self._element(sprite, self._stage), next(self._ids))
            self._view.renderer.setElement(node.id, node.element)
        self._refresh(sprite, node, is_part=False, is_mirrored=bool(sprite.flip))
        return [ELEMENT, node.id, *_scales(sprite), sprite.opacity]

    def forget(self, sprite: Sprite) -> None:
        if node := self.nodes.pop(sprite, None):
            if self._reach and self.buttons.pop(sprite, None):
                self._reach.release_focus(node.element)
            node.element.remove()
            self._view.renderer.setElement(node.id)

    def follow_buttons(self, is_running: bool, chosen: object) -> None:
        if self._reach:
            self._reach.follow(self.buttons, is_running, chosen)

    def _refresh(self, sprite: Sprite, node: Node, is_part: bool, is_mirrored: bool) -> None:
        view = self._view
        appearance = (
            sprite.look,
            tuple(sprite._box()),
            sprite.background,
            sprite.layer,
            sprite.visible,
            view.frame(sprite.look, sprite._look_since),
            sprite.scale * view.zoom > 1,
            (view.is_styled or view.has_effects)
            and (view.offset_of(sprite), (tint := view.tint_of(sprite)), tint and view.zoom),
            is_part and sprite.opacity,
        )
        if appearance != node.appearance and self._restyle(sprite, node, is_part):
            node.appearance = appearance
        if sprite.parts or node.parts:
            self._refresh_parts(sprite.parts, node, is_mirrored)

    def _refresh_parts(self, parts: Sequence[Sprite], whole: Node, is_mirrored: bool) -> None:
        nodes = whole.parts
        pose: tuple[float, ...]
        for part in parts:
            if part not in nodes:
                nodes[part] = Node(self._element(part, whole.element), next(self._ids))
            node, pose = nodes[part], (part.x, part.y, part.heading, *_scales(part))
            form, is_in_mirror = POSE, is_mirrored
            if is_mirrored and is_read(part.look):  # mirrored back, about its own centre
                across, _ = self._view.offset_of(part) or (0, 0)
                pose, form, is_in_mirror = (*pose, 2 * across), POSE + UNMIRROR, False
            self._refresh(part, node, is_part=True, is_mirrored=is_in_mirror != bool(part.flip))
            if pose != node.pose:
                node.pose = pose
                node.style.transform = form.format(*pose)
        for part in nodes.keys() - parts:
            nodes.pop(part).element.remove()

    def _element(self, sprite: Sprite, parent: HTMLElement) -> Any:
        is_button = isinstance(sprite, Button) and parent is self._stage
        tag = sprite._tag or ("button" if is_button else PLAIN_TAG)
        element = self._written(sprite) or js.document.createElement(tag)
        if self._slot:
            element.slot = self._slot
        if is_button:
            from pygames.browser.paint.buttons import Reach, prepare

            prepare(element)
            self._reach = self._reach or Reach(self._stage)
            self.buttons[sprite] = element
        element.setAttribute("data-sprite", "")  # for site/scripts/player/light.css
        # Inside another element it would move with that one, so it comes out onto the stage.
        if element.parentNode != parent:
            parent.append(element)
        return element

    def _restyle(self, sprite: Sprite, node: Node, is_part: bool) -> bool:
        """Set the styles that the renderer doesn't. Returns False if a file has yet to load."""
        look, view = sprite.look, self._view
        picture = view.images.of(look)
        if picture and (picture is LOADING or not view.images.url_of(picture)):
            return False
        if isinstance(look, Text) and look.font and not view.has_font(look.font):
            return False
        if self._reach and not sprite.visible:
            self._reach.release_focus(node.element)
        width, height = sprite._box()
        if picture and not isinstance(sprite.size, (tuple, list)):
            width, height = picture.fit(width)
        dx, dy = view.offset_of(sprite) or (0, 0)
        # As few rules as can be: a browser applies them all again at each move.
        rules = {
            "display": "" if sprite.visible else "none",
            "width": f"{width}px",
            "height": f"{height}px",
            "zIndex": str(round(sprite.layer * LAYER_STEPS) or ""),
            "backgroundColor": sprite.background,
            "left": f"{dx - width / 2}px",
            "top": f"{dy - height / 2}px",
        }
        if dx or dy:
            rules["transformOrigin"] = f"{width / 2 - dx}px {height / 2 - dy}px"
        if is_part:
            rules["opacity"] = "" if sprite.opacity == 1 else str(sprite.opacity)
            rules["left"] = f"calc(50% + {dx - width / 2}px)"
            rules["top"] = f"calc(50% + {dy - height / 2}px)"
        text = font = ""
        if picture:
            rules |= self._picture_rules(sprite, picture, width, height)
        elif isinstance(look, Fill):
            margin, wide, high = look.box(width, height)
            rules["backgroundImage"] = f"linear-gradient({look.color}, {look.color})"
            rules["backgroundSize"] = f"{wide}px {high}px"
            rules["backgroundPosition"] = f"{margin}px {margin}px"
            rules["backgroundRepeat"] = "no-repeat"
        elif isinstance(look, (Rect, Circle)):
            rules["backgroundColor"] = look.color
            rules["borderRadius"] = "50%" if isinstance(look, Circle) else f"{look.radius}px"
        elif isinstance(look, (str, Text)):
            text, font, more = _lettering(sprite, look, view)
            rules |= more
        if (node.tinted or view.tint_of(sprite)) and not isinstance(sprite, Button):
            from pygames.browser.paint.tinting import show_tinted

            rules |= show_tinted(sprite, node, self._bitmaps, view)
        if font != node.font:
            node.font = font
            view.renderer.setFont(node.element, font)
        self._write(node, rules, text)
        return True

    def _picture_rules(
        self, sprite: Sprite, picture: Picture, width: float, height: float
    ) -> dict[str, str]:
        view = self._view
        frame = view.frame(sprite.look, sprite._look_since)
        is_whole = picture.size == picture.whole
        # A drawing's frames have no margins, so the line where two meet is cut off. It is a pixel
        # wide, and a browser may move it by half a unit.
        trim = max(1 / view.pixels, 0.5) if picture.is_drawing and not is_whole else 0
        left, top, wide, high = picture.spread(frame, width + 2 * trim, height + 2 * trim)
        is_crisp = view.is_crisp(
            picture, width * view.pixels, sprite.scale * view.zoom_of(sprite) > 1
        )
        return {
            "backgroundImage": f'url("{view.images.url_of(picture)}")',
            "backgroundSize": "100% 100%" if is_whole else f"{wide}px {high}px",
            "backgroundPosition": "" if is_whole else f"{left - trim}px {top - trim}px",
            "backgroundRepeat": "no-repeat",  # or the far edge bleeds in
            "imageRendering": "pixelated" if is_crisp else "",
        }

    def _write(self, node: Node, rules: dict[str, str], text: str) -> None:
        """Only what differs, so that a student's own styles on the element stay."""
        for name, value in (dict.fromkeys(node.rules, "") | rules).items():
            if node.rules.get(name, "") != value:
                setattr(node.style, name, value)
        node.rules = rules
        if text != node.text:
            node.text = text
            self._view.renderer.setWords(node.element, text)
