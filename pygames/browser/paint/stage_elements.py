"""The stage's HTML: the sprites written in it, and later edits to it, as input for the engine."""

from collections.abc import Callable, Iterator
from typing import Any

from pyodide.ffi import create_proxy, to_js

from pygames.browser.paint.dom import PLAIN_TAG
from pygames.browser.paint.images import Images
from pygames.browser.paint.node import Node
from pygames.browser.seam.bridge import Bridge
from pygames.engine.input.state import Event
from pygames.engine.loading.tags import attribute_fields
from pygames.engine.session import Session
from pygames.engine.sprite import Sprite

STYLES = frozenset({"tint", "anchor"})


class StageElements:
    def __init__(
        self, bridge: Bridge, html: str, images: Images, tell: Callable[[Event], None]
    ) -> None:
        self._bridge = bridge
        self._stage = bridge.element
        self._tell = tell
        self._elements: dict[int, Any] = {}
        self.count = 0  # the next one's number
        self.are_styled = False  # whether the page has given any a tint or an anchor
        self.have_parallax = False
        self._session: Session | None = None
        self._nodes: Callable[[], dict[Sprite, Node]] = dict
        bridge.stage.reset(html)
        for picture in self._stage.querySelectorAll("img[data-file]"):
            picture.src = images.get(picture.getAttribute("data-file")).url
        self.written = list(self._adopt(self._stage.querySelectorAll("*")))
        buttons = self._stage.querySelectorAll("[data-action]")
        self.actions = [button.getAttribute("data-action") for button in buttons]
        self._callback = create_proxy(self._read)
        self._observer = bridge.observer(self._callback)
        self._observer.observe(self._stage, childList=True, subtree=True)

    def _adopt(self, elements: Any) -> Iterator[Event]:
        for element in elements:
            if "-" in element.localName:
                self._elements[self.count] = element
                attributes = {each.name: each.value for each in element.attributes}
                self.are_styled |= not STYLES.isdisjoint(attributes)
                self.have_parallax |= "parallax" in attributes
                yield "add", self.count, element.localName, attributes
                self.count += 1

    def element(self, sprite: Sprite) -> Any:
        return None if sprite._element is None else self._elements.get(sprite._element)

    def bind(self, session: Session, nodes: Callable[[], dict[Sprite, Node]]) -> None:
        """Watch the attributes of the game's tags. Never `style`, which changes in each frame."""
        self._session, self._nodes = session, nodes
        classes: dict[str, type[Sprite]] = {PLAIN_TAG: Sprite, **session.program.tags}
        for tag in classes:
            self._bridge.stage.define(tag)
        names = {name for cls in classes.values() for name in attribute_fields(cls)} - {"style"}
        self._observer.observe(
            self._stage, childList=True, subtree=True, attributeFilter=to_js(sorted(names))
        )

    def before_paint(self) -> None:
        """Hear what the game itself has done to the page in this frame."""
        if records := self._observer.takeRecords():
            self._read(records)

    def after_paint(self) -> None:
        """The painter's own changes are no news."""
        self._observer.takeRecords()

    def click(self, element: Any) -> None:
        if (number := self._number(element)) is not None:
            self._tell(("click", number))

    def _number(self, element: Any) -> int | None:
        for number, known in self._elements.items():
            if known == element:
                return number
        if self._session:
            for sprite, node in self._nodes().items():
                if node.element == element and sprite in self._session.world.sprites:
                    return self._session.element_of(sprite)
        return None

    def _read(self, records: Any) -> None:
        has_changed = False
        for record in records:
            if record.type == "childList":
                has_changed = True
            elif (number := self._number(record.target)) is not None:
                self.are_styled |= record.attributeName in STYLES
                self.have_parallax |= record.attributeName == "parallax"
                text = record.target.getAttribute(record.attributeName)
                self._tell(
                    ("set", number, record.attributeName, text if isinstance(text, str) else None)
                )
        if has_changed and self._session:
            self._compare(self._session, self._nodes())

    def _compare(self, session: Session, nodes: dict[Sprite, Node]) -> None:
        """Tell the engine of every sprite's element that has come or gone."""
        contains = self._stage.contains
        for number, element in list(self._elements.items()):
            if not contains(element):
                del self._elements[number]
                self._tell(("remove", number))
        for sprite, node in nodes.items():
            is_in_play = sprite in session.world.sprites
            if sprite._element is None and is_in_play and not contains(node.element):
                self._tell(("remove", session.element_of(sprite)))
        if tags := ",".join(session.program.tags):
            known = {element.js_id for element in self._elements.values()}
            known |= set(_ids(nodes.values()))
            fresh = [each for each in self._stage.querySelectorAll(tags) if each.js_id not in known]
            for event in self._adopt(fresh):
                self._tell(event)

    def close(self) -> None:
        self._observer.disconnect()
        self._callback.destroy()


def _ids(nodes: Any) -> Iterator[int]:
    for node in nodes:
        yield node.element.js_id
        yield from _ids(node.parts.values())
