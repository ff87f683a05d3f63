"""What a game says and asks. Play waits until the last of it has been answered."""

from collections.abc import Callable, Iterable

from pygames.engine.diagnostics.unawaited import forgotten_await
from pygames.engine.errors import GameError
from pygames.engine.timing.pending import Pending
from pygames.engine.timing.timers import check_function, start


class Speech(Pending):
    """What `say` and `ask` return. Awaiting it gives the answer."""

    def __init__(
        self,
        text: str,
        choices: dict[str, object],
        is_question: bool,
        then: Callable[..., object] | None,
        dialogue: "Dialogue",
    ) -> None:
        self.text = text
        self.choices = choices  # each as it is shown, and as the game gave it
        self.is_question = is_question  # whether the answer is typed
        self.then = then
        self._dialogue = dialogue

    def cancel(self) -> None:
        self._dialogue.waiting = [each for each in self._dialogue.waiting if each is not self]
        super().cancel()

    # A game that shows or compares this has taken it for the answer.
    def __str__(self) -> str:
        raise forgotten_await("ask" if self.is_question else "say")

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, (str, int)) else self is other

    __hash__ = Pending.__hash__


class Dialogue:
    def __init__(self) -> None:
        self.waiting: list[Speech] = []  # the first is on show

    def add(
        self,
        text: object,
        choices: Iterable[object],
        is_question: bool,
        then: Callable[..., object] | None,
    ) -> Speech:
        if isinstance(choices, str) or not isinstance(choices, Iterable):
            raise GameError('choices must be a list, like ["Yes", "No"].')
        if then is not None:
            check_function(then)
        shown = {str(choice): choice for choice in choices}
        self.waiting.append(speech := Speech(str(text), shown, is_question, then, self))
        return speech

    def answer(self, text: str) -> None:
        """What the game goes on to say comes before whatever else was waiting."""
        speech, *later = self.waiting
        if speech.choices and text not in speech.choices:
            return
        self.waiting = []
        has_answer = speech.choices or speech.is_question
        speech._answer = speech.choices.get(text, text) if has_answer else None
        if speech.then:
            start(speech.then(speech._answer) if has_answer else speech.then())
        speech._finish()
        self.waiting += [each for each in later if not each.done]
