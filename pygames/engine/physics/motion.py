"""One step of every sprite: its own `update`, then gravity, velocity, walls and edges."""

from pygames.engine.diagnostics.values import check_friction
from pygames.engine.match import Match, State
from pygames.engine.physics.edges import finish_move
from pygames.engine.physics.walls import Block, move_solid
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap
from pygames.engine.timing.clock import DT

STILL = 0.01  # units a second, under which friction has stopped a sprite
QUICK = 150  # units a second, from which a sprite could pass through a thin one between steps


def move_sprites(match: Match, width: float, height: float) -> None:
    world, playing, sprites = match.world, State.PLAYING, match.sprites()
    index, watched = world.sprites, world.sprites.watched
    has_walls = None  # known once a solid sprite needs to
    waiting: list[Sprite] = []  # solid ones, until the walls that they may stand on have moved
    for sprite in sprites:
        if match.state is not playing or match.world is not world:
            return
        if sprite._sprite_index is None:
            continue
        sprite.update(DT)
        if not (sprite.vx or sprite.vy or sprite.gravity or sprite.solid or sprite.edges):
            continue
        if sprite.gravity:
            sprite.vy += sprite.gravity * DT
        vx, vy = sprite.vx, sprite.vy
        if (vx or vy) and sprite.friction:
            vx, vy = _slow(sprite)
        if sprite.solid:
            if has_walls is None:
                has_walls = any(each.wall is True for each in sprites)
            if has_walls:
                waiting.append(sprite)
                continue
            move_solid(sprite, index.of(TileMap), (), DT)
        elif vx or vy:
            x, y, dx, dy = sprite.x, sprite.y, vx * DT, vy * DT
            if watched and type(sprite) in watched:  # the watch's setter takes five times as long
                fields = sprite.__dict__
                fields["x"], fields["y"] = x + dx, y + dy
                if not (-index.leeway < dx < index.leeway and -index.leeway < dy < index.leeway):
                    index.moved[sprite] = None
            else:
                sprite.x = x + dx
                sprite.y = y + dy
            if vx * vx + vy * vy > QUICK * QUICK:
                sprite._trail = x, y, sprite.x, sprite.y
        if sprite.edges or sprite.solid:
            finish_move(sprite, width, height)
    if waiting and match.world is world:
        _move_among_walls(waiting, match, width, height)


def _slow(sprite: Sprite) -> tuple[float, float]:
    friction = sprite.friction
    check_friction(friction)
    # Rounded, since a power's last bits differ between a desktop and a browser.
    kept = round((1 - friction) ** DT, 12)
    is_still = friction and abs(sprite.vx) + abs(sprite.vy) < STILL
    sprite.vx, sprite.vy = (0, 0) if is_still else (sprite.vx * kept, sprite.vy * kept)
    return sprite.vx, sprite.vy


def _move_among_walls(solids: list[Sprite], match: Match, width: float, height: float) -> None:
    blocks = {sprite: Block(sprite) for sprite in match.sprites() if sprite.wall is True}
    # Walls first, and the lowest of them first, so that a stack rides together.
    for sprite in sorted(solids, key=lambda each: (each not in blocks, -each.y)):
        if sprite._sprite_index:
            move_solid(sprite, match.world.sprites.of(TileMap), list(blocks.values()), DT)
            finish_move(sprite, width, height)
            if sprite in blocks:
                blocks[sprite] = Block(sprite)
