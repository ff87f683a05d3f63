"""What `python game.py` does."""

import sys
from pathlib import Path

PORT = 8000


def serve_script(script: Path) -> None:
    script = script.resolve()
    _forget_neighbours(script.parent)
    from pygames.project.errors import Refusal
    from pygames.publish.serve.server import serve

    try:
        serve(script, PORT)
    except Refusal as refusal:
        sys.exit(str(refusal))


def _forget_neighbours(folder: Path) -> None:
    """A click.py or queue.py beside the game must not stand in for the server's own modules."""
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != folder]
    for name, module in list(sys.modules.items()):
        top, file = name.partition(".")[0], Path(getattr(module, "__file__", None) or "")
        if top != "pygames" and (file == folder / f"{top}.py" or file.is_relative_to(folder / top)):
            del sys.modules[name]
