"""Whether a game may start before all of Python has arrived.

If it then calls what is missing, the player starts it again and gives it the same input. That
brings it to the same place only if nothing else reaches it, such as the real clock or the page.
"""

import re

from pygames.publish.read.imports import follow, scripts_of
from pygames.publish.resources import Files

PURE = {
    *("pygames", "random", "math", "colorsys", "string", "re", "json", "textwrap", "pathlib"),
    *("abc", "collections", "dataclasses", "enum", "types", "typing", "__future__", "contextlib"),
    *("array", "bisect", "copy", "functools", "heapq", "itertools", "operator", "unicodedata"),
}
OWN_SEED = re.compile(rb"\b(seed|Random)\s*\(\s*(None\s*)?\)|SystemRandom")


def is_repeatable(files: Files, main: str) -> bool:
    scripts = scripts_of(files, main)
    own = {path.partition("/")[0].removesuffix(".py") for path in scripts}
    tops = {found.module.partition(".")[0] for _, found, _ in follow(files, main)} - {""}
    return tops <= PURE | own and not any(OWN_SEED.search(files[path]) for path in scripts)
