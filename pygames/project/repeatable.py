"""Whether a game may start before all of Python has arrived.

If it then calls what is missing, the player starts it again and gives it the same input. That
brings it to the same place only if nothing else reaches it, such as the real clock or the page.
"""

import re

from pygames.project.imports import Code
from pygames.project.kind import Kind

PURE = {
    *("pygames", "random", "math", "colorsys", "string", "re", "json", "textwrap", "pathlib"),
    *("abc", "collections", "dataclasses", "enum", "types", "typing", "__future__", "contextlib"),
    *("array", "bisect", "copy", "functools", "heapq", "itertools", "operator", "unicodedata"),
}
BRIDGE = {"js", "pyodide", "pyodide_js"}
OWN_SEED = re.compile(rb"\b(seed|Random)\s*\(\s*(None\s*)?\)|SystemRandom")


def is_repeatable(code: Code, kind: Kind) -> bool:
    modules = {each.top for each in code.outside()}
    if kind != "kit":  # its clocks and its chance are recorded too
        return modules.isdisjoint(BRIDGE)
    return modules <= PURE and not any(map(OWN_SEED.search, code.sources.values()))
