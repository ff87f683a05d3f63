"""Shows a Pygame Zero program on the stage."""

from functools import partial

from pygames.kinds.common.live import LiveRun
from pygames.kinds.pgzero import loop
from pygames.kinds.pygame.runtime import PygameRuntime


class ZeroRuntime(PygameRuntime):
    def _opens_a_window(self) -> bool:
        return True

    def begin(self, run: LiveRun) -> None:
        super().begin(run)
        run.work = partial(loop.perform, run)


RUNTIME = ZeroRuntime
