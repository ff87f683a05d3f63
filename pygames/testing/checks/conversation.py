"""Answers a program that may ask more questions than the check knows of.

A question is a place in the code, so one that a loop repeats is the same question. The check's
answers go to the questions in turn. If that gives no good result, it tries again with some of the
questions taken for the student's own, which get a spare answer such as a name.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygames.engine.diagnostics.freezes import TooLong
from pygames.testing import Message
from pygames.testing.checks.console import no_question, says, start_program
from pygames.testing.checks.miss import Miss
from pygames.testing.evidence import look_at, want

NAME, NUMBER = "Sam", "7"
SPARES = (NAME, NUMBER, "1", "yes", "no")  # in turn, while a question refuses its answer
NUMERIC_SPARES = (NUMBER, "1", "2", "12", "50")
YES_OR_NO = re.compile(r"([^\W\d]+) ?/ ?([^\W\d]+)")
MOST_EXTRAS = 3  # before the check's last answer
MOST_TRIES = 24


class Speech(NamedTuple):
    """What a program printed up to a question, or up to its end."""

    text: str
    prompt: str | None
    place: object  # of the question
    answers: int  # how many of the check's had been typed
    is_aside: bool  # it follows a spare answer


class Chat:
    """One run of a program, with all of the check's answers typed."""

    def __init__(self) -> None:
        self.player: Any = None
        self.opening = ""  # what it printed before the first answer
        self.replies: list[str] = []  # what it printed after each, up to the next
        self.printed = ""  # all that it printed, without its questions and their answers
        self.speeches: list[Speech] = []

    def __getattribute__(self, name: str) -> Any:
        """Of several chats, a failed test shows the one that it has read last."""
        look_at(super().__getattribute__("player"))
        return super().__getattribute__(name)

    @property
    def last(self) -> str:
        """What it printed after the last answer. With no answers, that is everything."""
        return self.replies[-1] if self.replies else self.opening

    @property
    def ended(self) -> bool:
        return bool(self.player.ended)


class _Try:
    """A chat in which the questions in `extras` get spare answers."""

    def __init__(
        self,
        start: Callable[[], Any],
        answers: Sequence[str],
        extras: frozenset[object],
        numeric: set[object],
        probed: object = None,
    ) -> None:
        """`numeric` are the questions that are known to need a number, and it adds to them.

        The extra question `probed` is given the check's last answer.
        """
        self.extras = extras
        self._answers, self.numeric, self._probed = answers, numeric, probed
        while True:
            self.chat = Chat()
            self.error: Exception | None = None
            self.answered: list[object] = []  # the question that got each of the check's answers
            self.spares: list[tuple[object, str]] = []
            self.misfits = 0  # numbers that it gave to a question such as "Ready? (yes/no)"
            self._last_spared: object = None
            self.chat.player = start()
            try:
                self._converse()
            except TooLong:
                raise
            except Exception as error:
                self.error = error
            if not isinstance(self.error, ValueError) or self._last_spared in (None, *numeric):
                return
            numeric.add(self._last_spared)

    def _converse(self) -> None:
        chat, player, asked = self.chat, self.chat.player, Counter[object]()
        heard, is_aside = player.printed, False
        while True:
            place, prompt = player.asked_at, player.prompt
            is_due = len(self.answered) < len(self._answers) and place not in self.extras
            is_over = place in self.answered or asked[place] >= len(SPARES)
            statement = heard.removesuffix(prompt or "")
            chat.printed += statement
            chat.speeches.append(Speech(statement, prompt, place, len(self.answered), is_aside))
            # A question that is asked again may carry the reply, as in "Too low. Try again: ".
            self._note(heard if chat.replies and place in self.answered else statement)
            if prompt is None or (is_over and not is_due):
                return
            if is_due:
                text = self._answers[len(self.answered)]
                self.answered.append(place)
                self.misfits += text.isdigit() and bool(YES_OR_NO.search(prompt))
                chat.replies.append("")
                asked.clear()  # an extra question that comes again now has not refused its answer
            else:
                text = self._spare_for(place, prompt, asked[place])
                self.spares.append((place, text))
                self._last_spared = place
                asked[place] += 1
            before, is_aside = len(player.printed), not is_due
            player.answer(text)
            heard = player.printed[before:].partition("\n")[2]

    def _note(self, text: str) -> None:
        if self.chat.replies:
            self.chat.replies[-1] += text
        else:
            self.chat.opening += text

    def _spare_for(self, place: object, prompt: str, times: int) -> str:
        is_done = len(self.answered) == len(self._answers)
        if place == self._probed:
            return self._answers[-1]
        if not times and (offered := YES_OR_NO.search(prompt)):
            return offered[2 if is_done and self.answered else 1]  # to begin, and not to play again
        return (NUMERIC_SPARES if place in self.numeric else SPARES)[times]

    @property
    def is_whole(self) -> bool:
        return not self.error and len(self.answered) == len(self._answers)

    def gist(self, typed: Sequence[str]) -> str:
        """What it printed, apart from numbers, and from repeating what was typed."""
        words = sorted({*typed, *SPARES}, key=len, reverse=True)
        return re.sub(
            "|".join([r"\d+", *map(re.escape, words)]), "", self.chat.printed, flags=re.IGNORECASE
        )


def _tries(start: Callable[[], Any], answers: Sequence[str]) -> Iterator[_Try]:
    """The plain reading first, and then those with more and more extra questions."""
    numeric: set[object] = set()
    queue: list[frozenset[object]] = [frozenset()]
    for count, extras in enumerate(queue):
        if count == MOST_TRIES:
            return
        tried = _Try(start, answers, extras, numeric)
        is_misread = tried.is_whole and (
            _skips_a_turn(start, answers, tried) or _wastes_a_turn(start, answers, tried)
        )
        if not is_misread:
            yield tried
        if len(extras) < MOST_EXTRAS:
            more = (extras | {place} for place in dict.fromkeys(tried.answered))
            queue += [each for each in more if each not in queue]


def _skips_a_turn(start: Callable[[], Any], answers: Sequence[str], tried: _Try) -> bool:
    """Whether an extra question is really one of the game's, like a first guess above the loop.

    It is, if the check's last answer would have ended the game there.
    """
    fussy = {place for place, text in tried.spares if text not in (NAME, NUMBER)}
    probes = (_Try(start, answers, tried.extras, set(), place) for place in tried.extras - fussy)
    return len(answers) > 1 and any(not (each.error or each.is_whole) for each in probes)


def _wastes_a_turn(start: Callable[[], Any], answers: Sequence[str], tried: _Try) -> bool:
    """Whether a number that was meant for the game's loop has gone to a question about a name.

    A game that counts one guess too many would then seem right.
    """
    places = tried.answered
    if len(set(places)) == len(places) or len(tried.extras) == MOST_EXTRAS:
        return False
    for place, answer in zip(places, answers, strict=True):
        if places.count(place) == 1 and answer.isdigit():
            other = _Try(start, answers, tried.extras | {place}, set())
            is_alike = set(other.answered) < set(places) and other.chat.ended == tried.chat.ended
            if other.is_whole and is_alike and (place, NAME) in other.spares:
                return not _skips_a_turn(start, answers, other)
    return False


def talk(
    *answers: object,
    wanted: Callable[[Chat], object] | None = None,
    seed: int = 0,
    values: Mapping[str, object] | None = None,
    rolls: Sequence[object] = (),
) -> Chat:
    """Run main.py, type the answers, and give spare answers to any other questions.

    Where it is unclear which questions are the others, it prefers a chat that is `wanted`.
    """
    start = partial(start_program, seed, values=values, rolls=rolls)
    texts = [str(answer) for answer in answers]
    tries = []
    for tried in _tries(start, texts):
        if wanted and tried.is_whole and wanted(tried.chat):
            return tried.chat
        tries.append(tried)
    whole = [tried for tried in tries if tried.is_whole]
    best = _likeliest(start, texts, whole) if whole else tries[0]
    if texts:  # Step through opens at a test's last run, which should be the one that is judged.
        best = _Try(start, texts, best.extras, best.numeric)
    if best.error:
        raise best.error
    if not best.is_whole:
        raise no_question(texts[len(best.answered)])
    return best.chat


def _likeliest(start: Callable[[], Any], answers: Sequence[str], tries: list[_Try]) -> _Try:
    """The one in which the answers made a difference, and no number was given as a name."""
    if len(tries) == 1:
        return tries[0]
    unanswered = _Try(start, (), frozenset(), set()).gist(answers)
    are_numbers = all(answer.lstrip("-").isdigit() for answer in answers)
    return max(
        tries,
        key=lambda tried: (
            -tried.misfits,
            tried.gist(answers) != unanswered,
            are_numbers and says(tried.chat.printed, NAME),
        ),
    )


def expect_reply(
    answers: Sequence[object],
    *wanted: str | float,
    never: Sequence[str | float] = (),
    **options: Any,
) -> Chat:
    """After the last answer, it must print each of `wanted`, and none of `never`."""

    def is_right(chat: Chat) -> bool:
        return says(chat.last, *wanted) and not any(says(chat.last, each) for each in never)

    chat = talk(*answers, wanted=is_right, **options)
    want(*wanted)
    for each in wanted:
        if not says(chat.last, each):
            raise Miss(Message("Your program should print “{text}” here.", text=str(each)))
    for each in never:
        if says(chat.last, each):
            raise Miss(Message("Your program should not print “{text}” here.", text=str(each)))
    want()
    return chat
