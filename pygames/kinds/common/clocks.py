"""Stand-ins for Python's clocks and its true random numbers, which ask the run that is calling.

A library may keep one after its run has ended, so outside a run they give the real values.
"""

import gc
import os
import random
import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from pygames.kinds.common.current import entered

REAL: dict[str, Any] = dict(vars(time))
URANDOM = os.urandom


def _steady() -> float:
    return entered[-1].clock() if entered else float(REAL["monotonic"]())


def _wall() -> float:
    return entered[-1].epoch + entered[-1].clock() if entered else float(REAL["time"]())


def _in_nanoseconds(clock: Callable[[], float]) -> Callable[[], int]:
    return lambda: int(clock() * 1e9)


def _dated(name: str) -> Callable[..., Any]:
    return lambda seconds=None, /: REAL[name](_wall() if seconds is None else seconds)


def _urandom(size: int, /) -> bytes:
    if not entered:
        return URANDOM(size)
    return bytes.fromhex(entered[-1].outside(f"{size} bytes", lambda: URANDOM(size).hex()))


_local = _dated("localtime")
CLOCKS = {"time": _wall, **dict.fromkeys(("monotonic", "perf_counter", "process_time"), _steady)}
SWAPS: dict[tuple[object, str], Any] = {
    **{(time, name): clock for name, clock in CLOCKS.items()},
    **{(time, f"{name}_ns"): _in_nanoseconds(clock) for name, clock in CLOCKS.items()},
    **{(time, name): _dated(name) for name in ("localtime", "gmtime", "ctime")},
    (time, "asctime"): lambda when=None, /: REAL["asctime"](when or _local()),
    (time, "strftime"): lambda form, when=None, /: REAL["strftime"](form, when or _local()),
    (os, "urandom"): _urandom,
    (random, "_urandom"): _urandom,
}


@cache
def redirect_c_code() -> None:
    """`datetime.now` and `random.seed()` ask the system from C. This sends them to the above.

    It lasts as long as the interpreter, so it is only for a browser. Swapping a class's method at
    every wait would slow every use of that class.
    """
    import datetime

    def add(kind: type, name: str, method: Callable[..., object]) -> None:
        (fields,) = gc.get_referents(vars(kind))  # a built-in class refuses `setattr`
        fields[name] = classmethod(method)

    add(datetime.date, "today", lambda kind: kind.fromtimestamp(_wall()))
    add(datetime.datetime, "now", lambda kind, tz=None: kind.fromtimestamp(_wall(), tz))
    vars(sys)["_clear_internal_caches"]()
    real_seed = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        real_seed(self, int.from_bytes(_urandom(16)) if a is None else a, version)

    setattr(random.Random, "seed", seed)  # noqa: B010
    vars(random)["seed"] = vars(random)["_inst"].seed
