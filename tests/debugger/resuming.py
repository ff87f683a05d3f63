"""Runs in Pyodide: takes games with async hooks on from a checkpoint after each of their steps."""

import tempfile
from pathlib import Path
from textwrap import dedent

from pygames.debugger.stage.checkpoint import Checkpoint
from pygames.debugger.subjects.kit import KitSubject
from pygames.debugger.tracing.tracer import FRAME, Tracer
from pygames.engine.loading.program import Program
from pygames.engine.replay.recording import Start
from pygames.engine.session import Session

STEPS = 14
TOP = """
import contextlib, random
from pygames import *
game = Game()
log = []
def update():
    log.append(random.random())
"""
GAMES = {
    "loops": """
        async def setup():
            sizes, names = [1, 2], {"a": 1, "b": 2}
            for n, (size, letter) in enumerate(zip(sizes, "xyz")):
                for name, value in names.items():
                    for _ in reversed(range(size)):
                        await game.wait(0)
                        names["b"] += 1
                        log.append((n, letter, name, value))
                    if len(sizes) < 3:
                        sizes.append(1)
            else:
                log.append("end")
    """,
    "calls": """
        async def count(n, *rest, by=1, **more):
            if not n:
                return len(rest)
            await game.wait(0)
            return by + await count(n - 1, n, *rest)
        async def setup():
            while True:
                game.score += await count(3, by=10)
                log.append(game.score)
    """,
    "closures": """
        async def setup():
            total, gone = 0, 1
            del gone
            async def add(amount):
                nonlocal total
                await game.wait(0.03)
                total += amount
            game.every(0.05, lambda: add(100))
            for amount in (1, 2, 3, 4, 5):
                await add(amount)
                late = total
                log.append((late, (lambda: amount)()))
    """,
    "sprites": """
        level = game.add(TileMap("..\\n..", tile=2))
        class Walker(Sprite):
            async def setup(self):
                with contextlib.suppress(KeyError):
                    try:
                        await self.follow(level.path(self, (3, 3)), 80)
                        await self.game.tween(self, 0.1, x=50)
                    finally:
                        log.append((self.x, self.y))
        class Runner(Walker):
            async def setup(self):
                await super().setup()
                self.flash()
                self.parts = [Bar(1, 2)]
        first, second = game.add(Runner()), game.add(Runner())
        game.after(0.1, first.remove)
    """,
    "uncopyable": """
        async def setup():
            await game.wait(0.03)
            try:
                1 / 0
            except ZeroDivisionError:
                print(await game.wait(0.03))
            for n in (n for n in [1]):
                await game.wait(0.03)
            await game.wait(1)
    """,
}


def resume_everywhere(main: Path) -> dict[str, list[int]]:
    """The steps after which the game had no whole checkpoint, and those whose went astray."""
    session = Session(Program(main, in_place=True), Start())
    for _ in range(STEPS):
        session.step()
    wanted, recording = repr(session.program.script["log"]), session.replay().encode()
    subject = KitSubject(lambda: Program(main, in_place=True), recording, lambda *_: None)
    tracer, checkpoints = Tracer(), {}
    kept = []  # as the debugger keeps them, so that none runs its `finally` when it is freed

    def stepped(names):
        tracer.set_calls([])
        tracer.note(FRAME)
        kept.extend(frame.f_generator for frame in tracer.paused)
        if not tracer.first:
            checkpoints[tracer.position] = Checkpoint(names["self"], print, [*tracer.paused])
            subject.remember(tracer.position, checkpoints[tracer.position])

    def run(start):
        with tracer.listening(lambda event: None, lambda: None):
            for _ in subject.run(tracer, start):
                pass
        return tracer.events, tracer.depths, repr(tracer.program.script["log"])

    tracer.hook(Session.step, after=stepped)
    events, depths, _ = run(0)
    found = {"partial": [], "astray": []}
    for step, position in reversed([*enumerate(checkpoints, 1)]):
        if subject.resumes_at(position) != position:
            found["partial"].insert(0, step)
        elif any(run(position) != (events[position:], depths[position:], wanted) for _ in "ab"):
            found["astray"].append(step)
    tracer.close()
    return found


def main():
    found = {}
    for name, source in GAMES.items():
        path = Path(tempfile.mkdtemp(), "main.py")
        path.write_text(f"{TOP}{dedent(source)}run(game)\n")
        found[name] = resume_everywhere(path)
    return found
