"""What the reader says to a user."""

from typing import Self


class Sentence(str):
    """English text that keeps its template, so that a page can show it in another language."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        self = super().__new__(cls, template.format(**values))
        self.template, self.values = template, values
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class Refusal(Exception):
    """A problem that the user can fix. The message names the cause, and needs no traceback."""

    def __str__(self) -> str:
        return visible(" ".join(self.args))


def visible(text: str) -> str:
    """Spells out what a terminal would hide or obey, in a user's code or a file's name."""
    return "".join(
        letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in text
    )
