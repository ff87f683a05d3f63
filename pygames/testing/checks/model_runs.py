"""Runs a model answer, to fill in an example. site/scripts/examples/answer.ts calls this."""

import ast
import json
from collections.abc import Callable, Sequence
from typing import Any

from pygames.testing import Message
from pygames.testing.checks.conversation import talk
from pygames.testing.checks.examples import result_of
from pygames.testing.checks.miss import Miss
from pygames.testing.checks.same_drawing import Figure, figures_of
from pygames.testing.checks.same_output import transcript_of
from pygames.testing.evidence import keep

MOST_CHARACTERS = 60_000  # of one example
SEEDS = (0, 1, 2, 3)  # enough that a coin is unlikely to fall alike in all

Example = dict[str, Any]


def keep_recorded_run(recording: str) -> None:
    """What the teacher has typed into the answer is typed again, as a check would type it."""
    from pygames.kinds.common.record.format import decode  # a kit game's page has no scripts' pack
    from pygames.kinds.common.record.moves import Moves

    moves, typed = Moves(decode(recording).entries if recording else []), []
    while moves.has_answer:
        typed.append(moves.answer(0) or "")
    if moves.has_events:
        raise Miss(Message("An example can hold what you type, but no keys or clicks."))
    keep_run(typed)


def keep_run(typed: Sequence[str]) -> None:
    _keep(lambda seed: _run(typed, seed))


def keep_result(call: str) -> None:
    def example(_: int) -> Example:
        result = result_of(call)
        if result is None:
            raise Miss(Message("{call} gives nothing back.", call=call))
        try:
            ast.literal_eval(source := repr(result))
        except (ValueError, SyntaxError):
            sentence = Message("{call} gives an object, which a table can't hold.", call=call)
            raise Miss(sentence) from None
        return {"kind": "result", "call": call, "result": source}

    _keep(example)


def _keep(example: Callable[[int], Example]) -> None:
    first = example(SEEDS[0])
    if len(text := json.dumps(first)) > MOST_CHARACTERS:
        raise Miss(Message("The answer prints or draws too much for an example."))
    if any(example(seed) != first for seed in SEEDS[1:]):
        raise Miss(
            Message("The answer does something else each time, so one run can't be its check."),
            Message("Write a test by hand, which can fix the random picks."),
        )
    keep(text)


def _run(typed: Sequence[str], seed: int) -> Example:
    chat = talk(*typed, wanted=lambda _: True, seed=seed)
    if figures := figures_of(chat.player):
        return {"kind": "drawing", "typed": typed, "drawn": [*map(_rounded, figures)]}
    lines, prompts = transcript_of(chat, typed)
    printed = "\n".join(
        each.text.rstrip() for each in lines if not (each.is_prompt or each.is_aside)
    )
    if not printed.strip():
        raise Miss(Message("The answer prints and draws nothing with these inputs."))
    return {
        "kind": "output",
        "typed": typed,
        "prompts": prompts,
        "printed": printed.strip("\n").split("\n"),
        "ends": chat.ended and not any(speech.is_aside for speech in chat.speeches),
    }


def _rounded(figure: Figure) -> list[object]:
    kind, color, points, detail = figure
    short = [(round(x, 1), round(y, 1)) for x, y in points]
    return [kind, color, short, *([] if detail is None else [detail])]
