"""Refuses code that the browser's Python could not compile."""

import ast
import json
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

from pygames.project.errors import Refusal
from pygames.project.syntax import text_of
from pygames.publish.resources import Files

BROWSER_PYTHON = "py314"
# Ruff counts these as lint, but Python's compiler refuses them: `return` outside a function, etc.
COMPILER_RULES = (
    "F404,F406,F407,F622,F701,F702,F704,F706,F707,PLE0115,PLE0117,PLE0118,PLE1142,PLE1700"
)


def check_syntax(files: Files) -> None:
    """Ruff parses for the browser's Python, whichever one runs here."""
    scripts = [(name, text_of(name, files[name])) for name in files if name.lower().endswith(".py")]
    with tempfile.TemporaryDirectory() as scratch:
        for index, (_, text) in enumerate(scripts):
            Path(scratch, f"{index}.py").write_bytes(text.encode())
        ruff = subprocess.run(
            [
                *(sys.executable, "-P", "-m", "ruff", "check", "--isolated", "--no-cache"),
                *("--ignore-noqa", "--no-respect-gitignore", "--exit-zero", "--output-format=json"),
                *(f"--target-version={BROWSER_PYTHON}", f"--select={COMPILER_RULES}"),
            ],
            cwd=scratch,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
    if ruff.returncode:
        raise Refusal(f"Ruff could not check the game's syntax: {ruff.stderr.strip()}")
    if faults := json.loads(ruff.stdout):
        name, text = scripts[int(Path(faults[0]["filename"]).stem)]
        line, fault = _open_bracket(text) or (faults[0]["location"]["row"], faults[0]["message"])
        shown = "".join(text.split("\n")[line - 1 : line]).strip()
        raise Refusal(f"{name}, line {line}: syntax error. {fault}\n    {shown}")


def _open_bracket(text: str) -> tuple[int, str] | None:
    """Ruff blames the line after a bracket that was left open. Python finds the bracket."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text.replace("\0", ""))
    except SyntaxError as error:
        if error.lineno and "never closed" in error.msg:
            return error.lineno, error.msg
    return None
