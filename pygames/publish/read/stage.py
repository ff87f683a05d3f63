"""Tells a stage's HTML from a whole page that shows a game."""

import re

from pygames.project.names import fold, stage_of
from pygames.project.program import Program

PLAYER = re.compile(
    rb"""<pygames-player(?:[^>"']|"[^"]*"|'[^']*')*>(.*?)(?:</pygames-player\s*>|\Z)""",
    re.IGNORECASE | re.DOTALL,
)
COMMENT = re.compile(rb"<!--.*?-->", re.DOTALL)


def is_export(name: str, html: bytes, program: Program) -> bool:
    """Such as game.html, saved from the playground beside game.py."""
    is_stage = fold(name) == fold(stage_of(program.main))
    is_page = fold(name).endswith(".html") and b"<pygames-player" in html and b"<script" in html
    # A page of one's own may have the stage in its player. The pages that we write never do.
    return is_page and (not is_stage or b'slot="fallback"' in html)


def unwrapped(html: bytes) -> bytes:
    """The stage is what is in the player, if the file has one, as a PyScript page does."""
    player = PLAYER.search(COMMENT.sub(b"", html))
    return player[1] if player else html
