"""Checks by example: a run, a call or a drawing that the student's must be like.

The playground's table of examples writes these calls in check.py, and reads them back.
"""

import ast
import traceback
from collections.abc import Sequence
from typing import Any

from pygames.testing import Message
from pygames.testing.checks.conversation import Chat, talk
from pygames.testing.checks.likeness import FORGIVEN, Forgive, advice, checked, is_same_value
from pygames.testing.checks.miss import Miss
from pygames.testing.checks.same_drawing import Figure, compare_drawings, figures_of
from pygames.testing.checks.same_output import (
    LONGEST,
    compare_output,
    compare_prompts,
    transcript_of,
)
from pygames.testing.evidence import want
from pygames.testing.importing import import_script

CALL = "<example>"  # the file name of a call's code


def expect_output(
    *,
    typed: Sequence[object] = (),
    printed: Sequence[object],
    prompts: Sequence[str] = (),
    ends: bool = False,
    forgive: Forgive = FORGIVEN,
) -> None:
    """When these lines are `typed`, main.py must print those, and then end if it `ends`."""
    checked(forgive)
    if isinstance(typed, str) or isinstance(printed, str):
        raise TypeError("typed and printed must be lists, with a text for each line.")
    answers = [*map(str, typed)]
    wanted = [line for each in printed for line in str(each).split("\n")]

    def miss_in(chat: Chat) -> Miss | None:
        lines, asked = transcript_of(chat, answers)
        miss = None if "prompts" in forgive else compare_prompts(asked, prompts, forgive)
        miss = miss or compare_output(lines, wanted, answers, forgive)
        if not miss and ends and not chat.ended:
            return Miss(Message("Your program should end here, but it goes on."))
        return miss

    chat = talk(*answers, wanted=lambda chat: not miss_in(chat))
    want(*wanted)
    if miss := miss_in(chat):
        raise miss
    want()


def expect_drawing(
    *, typed: Sequence[object] = (), drawn: Sequence[Sequence[Any]], forgive: Forgive = FORGIVEN
) -> None:
    """When these lines are `typed`, main.py's turtles must draw the same picture."""
    checked(forgive)
    wanted = [Figure(*each) for each in drawn]
    misses: dict[int, tuple[Chat, Miss | None]] = {}

    def miss_in(chat: Chat) -> Miss | None:
        if id(chat) not in misses:
            misses[id(chat)] = chat, compare_drawings(figures_of(chat.player), wanted, forgive)
        return misses[id(chat)][1]

    chat = talk(*typed, wanted=lambda chat: not miss_in(chat))
    want(*(figure.outline for figure in wanted if figure.kind != "text"))
    if miss := miss_in(chat):
        raise miss
    want()


def result_of(call: str) -> object:
    """The value of an expression such as "double(5)", among main.py's own names."""
    code = compile(ast.parse(call.strip(), mode="eval"), CALL, "eval")
    names = vars(import_script("main"))
    try:
        return eval(code, names)
    except Exception as error:
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if frame.f_code is not code:
            raise  # a crash in the student's own code, which is shown with its line
        if isinstance(error, NameError):
            raise Miss(Message("Your program should define {name}.", name=error.name)) from None
        sentence = Message("The check could not run {call}: {error}.", call=call, error=str(error))
        raise Miss(sentence) from None


def expect_result(call: str, result: object, *, forgive: Forgive = FORGIVEN) -> None:
    """`call` must give `result`."""
    checked(forgive)
    seen = result_of(call)
    if is_same_value(seen, result, forgive):
        return
    if seen is None:
        raise Miss(
            Message(
                "{call} gives nothing back, but it should give {wanted}.",
                call=call,
                wanted=repr(result),
            ),
            Message("Use return: printing a value does not give it back."),
        )
    hint: Message | str = ""
    if isinstance(seen, str) and isinstance(result, str):
        hint = advice(seen, result, forgive)
    elif isinstance(seen, str) and seen == str(result):
        hint = Message("Its result should not be a string.")
    sentence = Message(
        "{call} gives {seen}, but it should give {wanted}.",
        call=call,
        seen=repr(seen)[:LONGEST],
        wanted=repr(result),
    )
    raise Miss(sentence, hint)
