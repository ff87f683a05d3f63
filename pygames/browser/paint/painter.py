"""One picture of one world: its background, its sprites on either painter, and the overlay."""

from collections.abc import Sequence

from pygames.browser.paint.bitmaps import Bitmaps
from pygames.browser.paint.canvas import CanvasPainter
from pygames.browser.paint.changes import Changes
from pygames.browser.paint.dom import DomPainter
from pygames.browser.paint.lettering import font_for
from pygames.browser.paint.overlay import OverlayPainter
from pygames.browser.paint.pictures import Image
from pygames.browser.paint.places import Places
from pygames.browser.paint.sprite_buffer import SpriteBuffer, packed
from pygames.browser.paint.stage_elements import StageElements
from pygames.browser.paint.view import View
from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.stage import Layer
from pygames.engine.button import Button
from pygames.engine.diagnostics.values import check_background
from pygames.engine.match import Match
from pygames.engine.media.assets import is_image
from pygames.engine.media.effects import Burst, Effects, Shake
from pygames.engine.media.screen import Mark
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap
from pygames.engine.world import World

ZOOM_REST = 8  # steps with no change, after which a zoom has come to rest


class Painter:
    def __init__(
        self, bridge: Bridge, match: Match, layer: Layer, view: View, elements: StageElements
    ) -> None:
        self._stage = bridge.stage
        self._calm = bridge.calm
        self._game = match.game
        self._match = match
        self._elements = elements
        self._is_pushed = bool(layer.slot)
        self._background: str | None = None
        self._backdrop: Image | None = None  # the background, until it has loaded
        self._bitmaps = bitmaps = Bitmaps(view)
        self._canvas = CanvasPainter(view, bitmaps)
        self._overlay = OverlayPainter(view, bitmaps)
        self._changes = Changes(view)
        self._buffer = SpriteBuffer(view.renderer)
        self._sprites: Sequence[Sprite] = ()  # as the renderer knows them
        self._rows: dict[Sprite, bytes] = {}  # and how it paints each
        self._setting: object = None  # what every sprite's picture depends on
        self._located: object = None
        self._zoomed_at = -ZOOM_REST
        self.layer = layer
        self.view = view
        self.dom = DomPainter(bridge.element, layer.slot, view, bitmaps, elements.element)
        self.effects = Effects()
        self.world = match.worlds[0]
        view.renderer.attach(layer.back, layer.front)
        view.baseline = view.baseline or view.renderer.baseline(font_for("", 1000, is_words=True))

    def enter(self, world: World) -> None:
        """Paint another world from now on. Nothing glides or drifts in from the last."""
        self.world, self.effects, self.view.places = world, Effects(), Places()
        self._located = None
        self._changes.forget()
        self.view.renderer.dropParticles()

    def close(self) -> None:
        for sprite in list(self.dom.nodes):
            self.dom.forget(sprite)
        self.layer.box.remove()

    def add_effect(self, effect: Burst | Shake) -> None:
        if isinstance(effect, Shake):
            self.effects.shake(effect, self._calm.matches)
        else:
            self.view.renderer.burst(*self.effects.throw(effect, self._calm.matches))

    def advance_effects(self, seconds: float) -> None:
        self.effects.advance(seconds)
        self.view.renderer.drift(seconds)

    def remember_places(self) -> None:
        """Call it before a frame's last step."""
        if not self.view.places.is_at(self._match.steps):
            self._note_places()

    def _note_places(self) -> None:
        world = self.world
        self.view.places.update(world.sprites.of(Sprite), world.camera, self._match.steps)

    def aim(self, lag: float) -> None:
        """Bring the view up to date. `lag`, 0 to 1, is how far back toward the last step it is."""
        game, view, world = self._game, self.view, self.world
        if (view.width, view.height) != tuple(game.size):
            view.width, view.height = game.size
            self._stage.resize(*game.size)
        view.pixels = self._stage.pixels
        view.is_styled = view.is_styled or self._elements.are_styled
        view.has_effects = view.has_effects or self._elements.have_parallax
        view.is_pixel_art = game.pixel_art is True
        own = world.scene.background if world.scene else ""
        background = own or ("transparent" if self._is_pushed else game.background)
        if background != self._background:
            self._paint_background(background)
        if (backdrop := self._backdrop) and backdrop.is_loaded:
            is_crisp = backdrop.is_pixel_art or (view.is_pixel_art and not backdrop.is_drawing)
            self.layer.setCrisp(is_crisp)
            self._backdrop = None
        setting = view.width, view.height, view.pixels, view.ink, view.is_pixel_art, game.stage
        if setting != self._setting:
            self._setting = setting
            view.renderer.resize(view.width, view.height, view.pixels)
            self._bitmaps.clear()
            self._overlay.invalidate()
            self.dom.invalidate()
            self._changes.forget()
        if world.camera.zoom != view.zoom or view.is_zooming:
            self._follow_zoom()
            lag = 0  # places that lag behind a zoom which does not would shiver
        view.time = 0 if self._calm.matches else world.time  # stills every animation
        self._note_places()
        self._locate(lag)

    def _follow_zoom(self) -> None:
        view, match, zoom = self.view, self._match, self.world.camera.zoom
        is_recent = match.steps - self._zoomed_at < ZOOM_REST
        view.is_zooming = is_recent and match.is_running() and self.world is match.world
        if zoom != view.zoom:
            view.zoom, self._zoomed_at = zoom, match.steps
        self._changes.forget()

    def _paint_background(self, background: str) -> None:
        check_background(background, self._match.assets)
        self._backdrop = self.view.images.get(background) if is_image(background) else None
        color, url = ("", self._backdrop.url) if self._backdrop else (background, "")
        self.view.ink = self.layer.setBackground(color, url)
        self._background = background

    def paint(self, marks: list[Mark]) -> None:
        view = self.view
        if self._bitmaps.is_full:
            self._bitmaps.clear()
            self._changes.forget()
        sprites = view.places.sprites
        changed = self._changes.among(sprites)
        has_new_rows = changed or sprites is not self._sprites
        if has_new_rows or self.dom.buttons:
            self._elements.before_paint()
            if has_new_rows:
                self._sprite_index(sprites, changed)
            is_live = self.world is self._match.world and not view.is_replay
            self.dom.follow_buttons(is_live and self._match.is_running(), self.world.sprites.chosen)
            self._elements.after_paint()
        is_loaded = not view.images.pending
        self._overlay.paint(marks)
        view.renderer.paint(is_loaded)

    def _sprite_index(self, sprites: Sequence[Sprite], changed: list[Sprite]) -> None:
        """Refresh the sprites that have changed, and send their rows to the renderer."""
        rows, default = self._rows, self._game.stage
        for sprite in changed:
            is_element = (sprite.stage or default) == "dom" and not isinstance(sprite, TileMap)
            if is_element or (sprite.stage and isinstance(sprite, Button)):
                row = self.dom.refresh(sprite)
            else:
                self.dom.forget(sprite)
                row = self._canvas.refresh(sprite)
            head = len(row), sprite.layer, bool(sprite.fixed), sprite.parallax
            rows[sprite] = packed((*head, *row))
        if len(rows) > len(sprites):
            for sprite in rows.keys() - sprites:
                del rows[sprite]
                self.dom.forget(sprite)
                self._canvas.forget(sprite)
        self._sprites = sprites
        self.view.renderer.setRows(
            self._buffer.send(b"".join([rows[sprite] for sprite in sprites]))
        )
        if self.view.images.pending:
            self._changes.forget()
        else:
            self._changes.follow(changed)

    def _locate(self, lag: float) -> None:
        view, places = self.view, self.view.places
        # A scene that stands still looks the same at any lag.
        if places.now == places.last:
            lag = 0
        numbers = b"".join((places.now, places.last, places.headings))
        located = numbers, lag, self.effects.offset, view.zoom
        if located != self._located:
            self._located = located
            self._buffer.send(numbers)
            view.renderer.locate(len(places.sprites), lag, *self.effects.offset, view.zoom)
