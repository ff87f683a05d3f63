"""Runs a Pygame Zero program a step at a time."""

import ast
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from . import text, tone

STEP = 1 / 60


class _Go(BaseException):
    """`pgzrun.go()` never returns while the game is on, so it ends the script."""


def _go(module: ModuleType | None = None) -> NoReturn:
    raise _Go


def _after(line: int, block: list[ast.stmt]) -> list[ast.stmt]:
    """Returns the statements that follow the one at this line, also from inside an `if`."""
    for index, statement in enumerate(block):
        if statement.lineno <= line <= (statement.end_lineno or 0):
            inner = statement.body if isinstance(statement, ast.If) else []
            return _after(line, inner) + block[index + 1 :]
    return []


def install() -> Any:
    """Import pgzero with its desktop-only parts replaced. Gives `pgzero.runner`."""
    tone._sound.cache_clear()  # its sounds are those of another run's mixer
    sys.modules["pgzero.tone"] = tone
    vars(import_module("pgzero"))["tone"] = tone
    runner: Any = import_module("pgzero.runner")
    ptext: Any = import_module("pgzero.ptext")
    if not isinstance(ptext.getsurf, text.Effects):
        ptext.getsurf = text.Effects(ptext)
    runner.run_mod = _go
    # pgzero's own `exit` sleeps while sounds end. On a page they end by themselves.
    runner.builtins.exit = sys.exit
    return runner


class Stepper:
    """Runs the script when it is made. Then a frame loop calls `step` and `draw`.

    `module` is the program's, with its `__file__`. `run_script` executes the source in it.
    """

    def __init__(self, module: ModuleType, run_script: Callable[[], object]) -> None:
        self._pygame = import_module("pygame")
        vars(import_module("pygame._pace"))["is_stepped"] = True
        runner = install()
        own = {name: value for name, value in vars(module).items() if name.startswith("__")}
        path = sys.path.copy()
        runner.prepare_mod(module)
        sys.path[:] = path  # the program's folder is on it already, for this run alone
        vars(module).update(own)  # pgzero overwrites even `__name__` and `__file__`
        pgzrun = sys.modules["pgzrun"] = ModuleType("pgzrun")
        vars(pgzrun)["go"] = _go
        self._module, self._go_line = module, 0
        try:
            run_script()
        except _Go as go:
            frames = traceback.walk_tb(go.__traceback__)
            self._go_line = next(line for frame, line in frames if frame.f_globals is vars(module))
        self._game = game = runner.PGZeroGame(module)
        game.reinit_screen()
        self._update, self._draw = game.get_update_func(), game.get_draw_func()
        game.load_handlers()
        game.need_redraw = True
        self._events: list[Any] = []
        self._clock = import_module("pgzero.clock").clock

    def step(self) -> None:
        """A sixtieth of a second. When the program ends, this raises SystemExit."""
        pygame, game = self._pygame, self._game
        self._events += pygame.event.get()
        pressed = set()
        while self._events:
            event = self._events[0]
            if event.type == pygame.KEYUP and event.key in pressed:
                break  # the rest waits a step, so that `update` sees even the quickest tap
            del self._events[0]
            if event.type == pygame.QUIT:
                self.quit()
            if event.type == pygame.KEYDOWN:
                game.keyboard._press(event.key)
                pressed.add(event.key)
            elif event.type == pygame.KEYUP:
                game.keyboard._release(event.key)
            game.dispatch_event(event)
        self._clock.tick(STEP)
        if self._update:
            self._update(STEP)
        game.reinit_screen()
        game.need_redraw |= bool(self._update or self._clock.fired)

    def quit(self) -> NoReturn:
        """Close the window. As on a desktop, the lines after `pgzrun.go()` run now."""
        file = self._module.__file__ or ""
        rest = _after(self._go_line, ast.parse(Path(file).read_bytes()).body)
        exec(compile(ast.Module(rest, []), file, "exec", dont_inherit=True), vars(self._module))
        sys.exit()

    def draw(self) -> None:
        """Once a frame, after its steps. As on a desktop, only if something may have changed."""
        if self._game.need_redraw:
            self._draw()
            self._pygame.display.flip()
            self._game.need_redraw = False
