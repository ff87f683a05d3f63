"""Gives a Pygame Zero program sixty steps a second, from a run's frames."""

import sys

from pygames.kinds.common.run import Run
from pygames.kinds.pgzero.pace import Pace
from pygames.kinds.pgzero.runner import Stepper


def perform(run: Run) -> None:
    """No code of the program's is on the stack between frames, so any browser can run it."""
    stepper, pace = Stepper(sys.modules["__main__"], run.script), Pace()

    def loop() -> None:
        while True:
            steps = run.outside("steps", lambda: pace.steps(run.frame_time))
            for _ in range(steps):
                stepper.step()
            if steps:
                stepper.draw()
            run.idle(run.next_frame, loop)

    loop()
