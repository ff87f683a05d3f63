"""A game's `saved` dictionary, and its values as JSON."""

from typing import Any

from pygames.engine.errors import GameError, Message

# Keys that start with this are the kit's own. No game's key has it.
MARK = "\0"
TUPLE = MARK  # the only key of a dictionary that stands for a tuple


class Saved(dict[str, Any]):
    """Notes each assignment, so that a write which a key press has caused is stored at once."""

    was_set = False

    def __setitem__(self, key: str, value: Any) -> None:
        self.was_set = True
        super().__setitem__(key, value)


def to_json(value: object, name: str = "saved") -> Any:
    """Refuse what would come back changed, such as a number as a key."""
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return {key: to_json(item, f"{name}[{key!r}]") for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [to_json(item, name) for item in value]
        return {TUPLE: items} if isinstance(value, tuple) else items
    if value is None or isinstance(value, str | int | float):
        return value
    error = GameError("{name} can't be saved.", name=name)
    error.hint = Message("Save numbers, text, lists, and dictionaries whose keys are text.")
    error.clue.text = "saved"
    raise error


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return [from_json(item) for item in value]
    if not isinstance(value, dict):
        return value
    if isinstance(value.get(TUPLE), list):
        return tuple(from_json(value[TUPLE]))
    return {key: from_json(item) for key, item in value.items()}
