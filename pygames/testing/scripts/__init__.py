"""Plays a text or turtle program for a test, in time that passes only for the program."""

from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.project.kind import Kind
from pygames.testing.scripts.driver import ScriptDriver


def play_script(program: Program, kind: Kind, seed: int) -> ScriptDriver:
    if kind == "text":
        return ScriptDriver(program, seed)
    if kind == "turtle":
        from pygames.testing.scripts.turtle_driver import TurtleDriver

        return TurtleDriver(program, seed)
    raise GameError("A test can't play this kind of program: {kind}.", kind=kind)
