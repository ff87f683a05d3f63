"""Which rule explains which error. The first rule that has something to say is the hint."""

from collections.abc import Callable

from pygames.engine.diagnostics.freezes import TooLong
from pygames.engine.diagnostics.hints import (
    arguments,
    attributes,
    containers,
    files,
    flow,
    imports,
    kit,
    libraries,
    names,
    numbers,
    operands,
)
from pygames.engine.diagnostics.hints.case import Case, Hint
from pygames.engine.diagnostics.hints.syntax.rules import unreadable
from pygames.engine.errors import GameError, Message
from pygames.engine.loading.program import Program

Rule = tuple[type[BaseException] | tuple[type[BaseException], ...], Callable[[Case], Hint]]

TABLE: list[Rule] = [
    (SyntaxError, unreadable),
    ((ImportError, AttributeError), imports.namesake),
    (ModuleNotFoundError, imports.no_module),
    (ImportError, imports.not_in_module),
    (BaseException, kit.misused),
    ((TypeError, AttributeError), flow.awaiting),
    (UnboundLocalError, names.unbound),
    (NameError, names.unknown),
    (Exception, libraries.bad_color),
    (KeyError, libraries.bad_shape),
    (Exception, libraries.window_not_ready),
    (AttributeError, attributes.missing),
    (TypeError, arguments.not_callable),
    (TypeError, arguments.wrong_name),
    (TypeError, arguments.wrong_count),
    ((TypeError, ValueError), numbers.not_whole),
    ((TypeError, ValueError), containers.not_unpacked),
    (TypeError, operands.mismatched),
    (TypeError, containers.not_iterable),
    (TypeError, containers.not_indexed),
    (TypeError, containers.not_joined),
    (ValueError, numbers.not_a_number),
    (ValueError, numbers.no_step),
    (ValueError, numbers.out_of_range),
    (ValueError, containers.not_found),
    (ZeroDivisionError, numbers.by_zero),
    (OverflowError, numbers.too_large),
    ((IndexError, ValueError), containers.empty),
    (IndexError, containers.no_index),
    (KeyError, containers.no_key),
    (RuntimeError, containers.changed_in_loop),
    (FileNotFoundError, files.missing),
    ((OSError, ValueError, TypeError), files.misused),
    (RecursionError, flow.recursion),
    (EOFError, flow.no_more_input),
    (RuntimeError, flow.thread),
    (AssertionError, flow.failed_assert),
    ((TypeError, ValueError, AttributeError), arguments.wrong_value),
]


def hint_for(error: BaseException, program: Program) -> list[Message]:
    """Sentences that say what happened and what to try. There are none for an unknown error."""
    case = Case(error, program)
    if isinstance(error, TooLong):
        return list(flow.endless(case))
    if isinstance(error, GameError) or case.is_deliberate:
        return []  # it is in somebody's own words already
    hints = (list(rule(case)) for kind, rule in TABLE if isinstance(error, kind))
    return next(filter(None, hints), [])
