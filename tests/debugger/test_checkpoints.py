import json
import subprocess
from pathlib import Path

HERE = Path(__file__).parent


def test_an_async_hook_goes_on_from_any_checkpoint_with_the_same_lines_and_values():
    command = ["node", HERE / "in_pyodide.mjs"]
    done = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-3000:]
    whole = {"partial": [], "astray": []}
    assert json.loads(done.stdout) == {
        **dict.fromkeys(["loops", "calls", "closures", "sprites"], whole),
        # While it waits inside an `except`, and then in a loop over a generator.
        "uncopyable": {"partial": [2, 3, 4, 5], "astray": []},
    }
