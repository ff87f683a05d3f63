"""A hint for a sprite that applies its `friction` itself, on top of the kit."""

import inspect
import linecache
import re
import warnings
from collections.abc import Iterable
from types import FunctionType

SLOWING = re.compile(r"[^#]*\.v[xy] *[-*/]?=[^#]*\.friction\b")
HINT = (
    "The kit already slows a sprite by its friction, so this line slows it again."
    " Remove the line, or give your number another name, such as drag."
)


def warn_of_double_friction(methods: Iterable[FunctionType]) -> None:
    for method in methods:
        code = inspect.unwrap(method).__code__
        for _, _, line in code.co_lines() if "friction" in code.co_names else ():
            if line and SLOWING.match(linecache.getline(code.co_filename, line)):
                warnings.warn_explicit(HINT, UserWarning, code.co_filename, line)
                return
