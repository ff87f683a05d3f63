"""Compares what a program prints with an example of what it should."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygames.testing import Message
from pygames.testing.checks.console import says
from pygames.testing.checks.conversation import Chat, Speech
from pygames.testing.checks.likeness import FORGIVEN, Forgive, advice, is_number, spelling, tokens
from pygames.testing.checks.miss import Miss

LONGEST = 200  # characters of a line that a message quotes


class Line(NamedTuple):
    text: str
    answers: int  # how many of the check's had been typed before it
    is_prompt: bool  # printed, in place of being given to `input`
    may_be_prompt: bool  # such as "Mark 2", which an example keeps but does not count as wrong
    is_aside: bool  # the reply to a question that the check does not know of


class Transcript(NamedTuple):
    lines: list[Line]
    prompts: list[str]  # one for each of the check's answers


def transcript_of(chat: Chat, typed: Sequence[str]) -> Transcript:
    lines: list[Line] = []
    prompts: dict[int, str] = {}
    at_places = defaultdict[object, list[str]](list)
    for speech in chat.speeches:
        if speech.prompt is not None:
            at_places[speech.place].append(_last_line(speech.text))
    for speech in chat.speeches:
        texts = speech.text.splitlines()
        last = len(speech.text.rstrip().splitlines()) - 1
        is_prompt, may_be = _prints_its_prompt(speech, at_places[speech.place], typed)
        prompts[speech.answers] = texts[last] if is_prompt else speech.prompt or ""
        lines += (
            Line(
                text,
                speech.answers,
                is_prompt and at >= last,
                may_be and at >= last,
                speech.is_aside,
            )
            for at, text in enumerate(texts)
        )
    return Transcript(lines, [prompts[at].strip() for at in range(len(typed))])


def _last_line(text: str) -> str:
    return text.rstrip().rpartition("\n")[2].strip()


def _prints_its_prompt(
    speech: Speech, turns: Sequence[str], typed: Sequence[str]
) -> tuple[bool, bool]:
    """Whether it surely does, as in `print("Name?")` before a bare `input()`, and whether it may.

    `turns` are the lines that came before this question, each time that it was asked.
    """
    words = _last_line(speech.text)
    if speech.prompt is None or re.search(r"\w", speech.prompt) or not words:
        return False, False
    if words[-1] in "?:" or (not speech.answers and turns.count(words) == 1):
        return True, True
    # A question that comes once, after the last answer, is a pause. A number before it is a result.
    if speech.answers >= len(typed) and len(turns) == 1 and re.search(r"\d", words):
        return False, False
    # A reply depends on what was typed, so it differs from one turn of a loop to the next.
    may_be = len({re.sub(r"\d+", "", each) for each in turns}) == 1
    echoes = (says(words, each) for each in typed[: speech.answers] if each.strip())
    return may_be and not re.search(r"\d", words) and not any(echoes), may_be


def compare_prompts(seen: Sequence[str], wanted: Sequence[str], forgive: Forgive) -> Miss | None:
    for asked, words in zip(seen, wanted, strict=False):
        if spelling(asked, forgive) != spelling(words.strip(), forgive):
            sentence = Message(
                "Your program asked “{seen}”, but it should ask “{wanted}”.",
                seen=asked[:LONGEST],
                wanted=words,
            )
            return Miss(sentence, advice(asked, words.strip(), forgive))
    return None


def compare_output(
    lines: Sequence[Line], wanted: Sequence[str], typed: Sequence[str], forgive: Forgive
) -> Miss | None:
    """What comes before the first question is part of that, unless the example has it too."""
    has_opening = bool(typed) and "prompts" in forgive

    def is_spare(line: Line) -> bool:
        is_greeting = has_opening and not line.answers and not re.search(r"\d", line.text)
        return line.may_be_prompt or line.is_aside or is_greeting

    readings = [lines, *([[line for line in lines if line.answers]] if has_opening else [])]
    misses = []
    for reading in readings:
        seen = [(line.text, is_spare(line)) for line in reading]
        if "extras" in forgive:
            found = _among_others(seen, wanted, typed, forgive)
        else:
            found = _line_by_line(seen, wanted, forgive)
        if not found:
            return None
        misses.append(found)
    # The reading that got further is the one that the student meant.
    return max(reversed(misses), key=lambda each: each[0])[1]


Seen = Sequence[tuple[str, bool]]  # lines, and whether each may be passed over
Found = tuple[int, Miss] | None  # how many of the wanted lines came before the miss


def _line_by_line(seen: Seen, wanted: Sequence[str], forgive: Forgive) -> Found:
    wanted = [text for text, _ in _trimmed([(text, False) for text in wanted], forgive)]
    goals = [spelling(text, forgive) for text in wanted]
    reached = {0}
    for text, is_spare in _trimmed(seen, forgive):
        key = spelling(text, forgive)
        onward = {at + 1 for at in reached if goals[at : at + 1] == [key]}
        if not onward and not is_spare:
            at = max(reached)
            return at, _wrong_line(text, wanted[at:], forgive)
        reached = onward | reached if is_spare else onward
    at = max(reached)
    return None if at == len(goals) else (at, _missing(wanted, at))


def _trimmed(lines: Seen, forgive: Forgive) -> Seen:
    """Blank lines count as spacing, and those at either end never count."""
    filled = [at for at, (text, _) in enumerate(lines) if text.strip()]
    if "spacing" in forgive or not filled:
        return [lines[at] for at in filled]
    return lines[filled[0] : filled[-1] + 1]


def _wrong_line(text: str, due: Sequence[str], forgive: Forgive) -> Miss:
    seen = text.rstrip()[:LONGEST]
    if not seen:
        return Miss(Message("Your program printed an empty line too many."))
    if not due:
        return Miss(Message("Your program printed a line too many: “{text}”.", text=seen))
    if not due[0].strip():
        return Miss(Message("There should be an empty line before “{text}”.", text=seen))
    sentence = Message(
        "Your program printed “{seen}”, but it should print “{wanted}”.",
        seen=seen,
        wanted=due[0][:LONGEST],
    )
    return Miss(sentence, advice(text, due[0], forgive))


def _missing(wanted: Sequence[str], at: int) -> Miss:
    text = next(each for each in wanted[at:] if each.strip())[:LONGEST]
    if not at or not wanted[at - 1].strip():
        return Miss(Message("Your program should print “{text}” here.", text=text))
    before = wanted[at - 1][:LONGEST]
    return Miss(
        Message("After “{before}”, your program should print “{text}”.", before=before, text=text)
    )


def _among_others(
    seen: Seen, wanted: Sequence[str], typed: Sequence[str], forgive: Forgive
) -> Found:
    """Any other words may come between, but no number that was neither typed nor wanted."""
    said = [token for text, _ in seen for token in (*tokens(text, forgive), "\n")]
    start = 0
    for at, text in enumerate(wanted):
        goal = tokens(text, forgive)
        places = range(start, len(said) - len(goal) + 1)
        place = next((each for each in places if said[each : each + len(goal)] == goal), None)
        if place is None:
            return at, _missing(wanted, at)
        start = place + len(goal)
    known = {number for text in (*wanted, *typed) for number in _numbers(text)}
    for text in (text for text, is_spare in seen if not is_spare):
        if number := next((each for each in _numbers(text) if each not in known), None):
            sentence = Message("Your program should not print “{text}” here.", text=number)
            return len(wanted), Miss(sentence)
    return None


def _numbers(text: str) -> Iterator[str]:
    return filter(is_number, tokens(text, FORGIVEN))
