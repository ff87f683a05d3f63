"""Copies a coroutine that is waiting at an `await`, which Python itself has no way to do.

The garbage collector can list a frame's variables and its stack. To go on from those, we call the
same code with a few instructions added at its end, which put them back and jump to the `await`. No
instruction moves, so lines, handlers and the tracer's events are as they would have been.

This relies on the bytecode of the Python that we ship. Whatever does not look as expected is
`Uncopyable`, and the debugger then starts from an earlier checkpoint.
"""

import dis
import gc
from collections.abc import Callable
from functools import lru_cache
from inspect import CO_VARARGS, CO_VARKEYWORDS
from itertools import islice
from types import CellType, CodeType, CoroutineType, FrameType, FunctionType
from typing import Any

LONGEST = 100_000  # bytes of code, which a jump of 16 bits can cross
NO_LINE = 0xF8  # in a table of lines: one instruction that is on none
VIEWS: dict[type, Callable[[Any], Any]] = {
    type(iter(view({}))): view for view in (dict.keys, dict.values, dict.items)
}


class Uncopyable(Exception):
    pass


@lru_cache(maxsize=256)
def _await_at(code: CodeType, offset: int) -> tuple[int, int]:
    """Where the `await` that a frame is paused in starts, and how much is on the stack there."""
    listing: Any = dis.Bytecode(code)
    send = max(each.offset for each in listing if each.opname == "SEND" and each.offset <= offset)
    # An `await` has a handler of its own, which also counts the value that it has yielded.
    handler = next(each for each in listing.exception_entries if each.start > send)
    return send, handler.depth - 1


def _instruction(name: str, argument: int = 0) -> bytes:
    """Always two words long, so that a jump's length is known before its distance."""
    return bytes((dis.opmap["EXTENDED_ARG"], argument >> 8, dis.opmap[name], argument & 0xFF))


def _resumer(code: CodeType, send: int, slots: list[int], values: list[object]) -> CodeType:
    """Code that goes on at `send`. `values` fill the slots, and then the stack from its top."""
    body = code.co_code
    entry = 2 * body[::2].index(dis.opmap["RETURN_GENERATOR"])
    tail = body[entry : entry + 4]  # the two words that make the coroutine, and give way to a jump
    tail += _instruction("LOAD_CONST", len(code.co_consts))
    tail += _instruction("UNPACK_SEQUENCE", len(values)) + bytes(2)  # and its cache
    tail += b"".join(_instruction("STORE_FAST", slot) for slot in slots)
    tail += _instruction("JUMP_BACKWARD_NO_INTERRUPT", (len(body) + len(tail) + 4 - send) // 2)
    jump = _instruction("JUMP_FORWARD", (len(body) - entry - 4) // 2)
    changes: dict[str, Any] = {
        "co_code": body[:entry] + jump + body[entry + 4 :] + tail,
        # The collector never looks into code. An iterator lets go of the values once it is read.
        "co_consts": (*code.co_consts, iter(values)),
        "co_linetable": code.co_linetable + bytes([NO_LINE]) * (len(tail) // 2),
        "co_stacksize": code.co_stacksize + len(values),
        "co_flags": code.co_flags & ~(CO_VARARGS | CO_VARKEYWORDS),
    }
    return code.replace(co_argcount=0, co_posonlyargcount=0, co_kwonlyargcount=0, **changes)


class Frozen:
    """A waiting coroutine, and those that it awaits. `held` has the objects that they refer to."""

    def __init__(self, coroutine: Any) -> None:
        if not coroutine.cr_suspended or len(coroutine.cr_code.co_code) > LONGEST:
            raise Uncopyable
        self.frame: FrameType = coroutine.cr_frame
        self._code = code = coroutine.cr_code
        self._send, depth = _await_at(code, self.frame.f_lasti)
        shared = *code.co_cellvars, *code.co_freevars
        names = dict.fromkeys((*code.co_varnames, *shared))
        bound = {*self.frame.f_locals, *shared}
        self._slots = [slot for slot, name in enumerate(names) if name in bound]
        inside = gc.get_referents(coroutine)
        values = inside[next(at for at, each in enumerate(inside) if each is code) + 1 :]
        # A call that is half made leaves a gap in the stack, and an `except` adds its error.
        if len(values) != len(self._slots) + depth or values[-1] is not coroutine.cr_await:
            raise Uncopyable
        self._variables = values[: len(self._slots)]
        self.held = [*self._variables]
        self._stack = [self._note(each) for each in values[len(self._slots) :]]

    def _note(self, value: Any) -> Callable[[dict[FrameType, Any]], object]:
        """Returns what makes a value of the stack again. A `for` keeps its iterator there."""
        kind = type(value)
        if kind is CoroutineType:
            inner = Frozen(value)
            self.held += inner.held
            return inner.thaw
        if kind in VIEWS:
            owners = [each for each in gc.get_referents(value) if isinstance(each, dict)]
            if owners:
                self.held.append(owner := owners[0])
                taken = dict.__len__(owner) - value.__length_hint__()
                return lambda _: _advanced(iter(VIEWS[kind](owner)), taken)
        if kind.__module__ != "builtins" or not hasattr(kind, "__next__"):
            self.held.append(value)
            return lambda _: value
        try:
            make, arguments, *state = value.__reduce__()
        except TypeError:  # a generator
            raise Uncopyable from None
        makers = [self._note(each) for each in arguments]

        def again(copies: dict[FrameType, Any]) -> object:
            iterator = make(*(maker(copies) for maker in makers))
            if state and state[0] is not None:
                iterator.__setstate__(state[0])
            return iterator

        return again

    def thaw(self, copies: dict[FrameType, Any]) -> Any:
        """A new coroutine that waits where the original did, once the objects are restored.

        It is added to `copies` under the original's frame, and so are those that it awaits.
        """
        stack = [maker(copies) for maker in self._stack]
        values = [*self._variables, None, *reversed(stack)]  # None is what an `await` sends
        code = _resumer(self._code, self._send, self._slots, values)
        cells = tuple(CellType() for _ in code.co_freevars)
        copy = copies[self.frame] = FunctionType(code, self.frame.f_globals, closure=cells)()
        copy.send(None)  # what it awaits has not finished, so none of the program's code runs
        return copy


def _advanced(iterator: Any, count: int) -> object:
    next(islice(iterator, count, count), None)
    return iterator
