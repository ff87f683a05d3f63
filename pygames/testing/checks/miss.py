"""How a check says that a program runs, but does not do what the exercise asks."""

from collections.abc import Mapping

from pygames.testing import Message


class Miss(AssertionError):
    """A failed `assert` in several sentences, such as what was expected and what was seen."""

    def __init__(self, *sentences: Message | str) -> None:
        super().__init__(*sentences)

    def __str__(self) -> str:
        return " ".join(worded(sentence, {}) for sentence in self.args if sentence)


def worded(sentence: object, translations: Mapping[str, str]) -> str:
    """A sentence as a student reads it: in their language, with its measurements rounded."""
    if not isinstance(sentence, Message):
        return str(sentence)
    values = {name: _in_a_blank(value, translations) for name, value in sentence.values.items()}
    return translations.get(sentence.template, sentence.template).format(**values)


def _in_a_blank(value: object, translations: Mapping[str, str]) -> object:
    if isinstance(value, float):
        return f"{round(value, 1) + 0:.15g}"
    return worded(value, translations) if isinstance(value, Message) else value
