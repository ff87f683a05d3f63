"""Whether two texts or values are the same, apart from the differences that a check forgives."""

import re
from collections.abc import Collection
from math import isclose

from pygames.testing import Message
from pygames.testing.checks.console import NUMBER, composed

FORGIVEN = ("capitals", "spacing", "prompts", "zeros")  # unless a check says otherwise
FORGIVABLE = (*FORGIVEN, "extras", "colors", "place")
TOKEN = re.compile(rf"{NUMBER}|[^\W\d_]+|\s+|.")
NOISE = 1e-12  # of a float's size, which is what another order of the same sums may change

Forgive = Collection[str]


def checked(forgive: Forgive) -> Forgive:
    if isinstance(forgive, str) or not set(forgive) <= set(FORGIVABLE):
        raise ValueError(f"forgive must be a list of some of these: {', '.join(FORGIVABLE)}.")
    return forgive


def is_number(token: str) -> bool:
    return token[-1:].isdecimal()


def tokens(text: str, forgive: Forgive) -> list[str]:
    """Its numbers, words and signs, each in the spelling that all forgiven ones share."""
    text = composed(text).rstrip()
    found = TOKEN.findall(text.casefold() if "capitals" in forgive else text)
    if "spacing" in forgive:
        found = [token for token in found if not token.isspace()]
    return [*map(_without_zeros, found)] if "zeros" in forgive else found


def _without_zeros(token: str) -> str:
    """7.0 is 7, and 0.30000000000000004 is 0.3."""
    whole, point, fraction = token.partition(".")
    if not (point and is_number(token)):
        return token
    if len(whole + fraction) > 14 and len(fraction) > 4:
        token = f"{float(token):.{max(4, 12 - len(whole.lstrip('-0')))}f}"
    short = token.rstrip("0").rstrip(".")
    return "0" if short == "-0" else short


def spelling(text: str, forgive: Forgive) -> str:
    """Equal for texts that are alike. No spacing makes 1 and 2 into 12, so numbers are fenced."""
    return "".join(re.sub(r"\d.*", "\0\\g<0>\0", token) for token in tokens(text, forgive))


def is_same_value(seen: object, wanted: object, forgive: Forgive) -> bool:
    if isinstance(seen, str) and isinstance(wanted, str):
        is_exact = (
            "spacing" in forgive or seen[len(seen.rstrip()) :] == wanted[len(wanted.rstrip()) :]
        )
        return is_exact and spelling(seen, forgive) == spelling(wanted, forgive)
    if isinstance(seen, list | tuple) and isinstance(wanted, list | tuple):
        return (
            isinstance(seen, type(wanted))
            and len(seen) == len(wanted)
            and all(is_same_value(a, b, forgive) for a, b in zip(seen, wanted, strict=True))
        )
    if isinstance(seen, dict) and isinstance(wanted, dict):
        return seen.keys() == wanted.keys() and all(
            is_same_value(seen[key], wanted[key], forgive) for key in wanted
        )
    if isinstance(seen, int | float) and isinstance(wanted, int | float):
        kinds = {type(seen), type(wanted)}
        if len(kinds) > 1 and (bool in kinds or "zeros" not in forgive):
            return False
        # Whole numbers are exact, however large. Only a float has noise.
        return seen == wanted or (
            not (seen % 1 == wanted % 1 == 0)
            and isclose(seen, wanted, rel_tol=NOISE, abs_tol=NOISE)
        )
    return isinstance(seen, type(wanted)) and seen == wanted


def advice(seen: str, wanted: str, forgive: Forgive) -> Message | str:
    """Names a difference that is hard to see. Empty if there are several kinds."""
    for kind, sentence in [
        ("capitals", Message("Look at the capital letters.")),
        ("spacing", Message("Look at the spaces.")),
        ("zeros", Message("Look at the decimal places.")),
    ]:
        if spelling(seen, [*forgive, kind]) == spelling(wanted, [*forgive, kind]):
            return sentence
    ours, theirs = (tokens(text, FORGIVEN) for text in (wanted, seen))
    if [*filter(_is_said, ours)] == [*filter(_is_said, theirs)]:
        return Message("Look at the punctuation.")
    pairs = [(a, b) for a, b in zip(theirs, ours, strict=False) if a != b]
    if len(ours) == len(theirs) > 1 and all(is_number(a) and is_number(b) for a, b in pairs):
        return (
            Message("It has {seen} in place of {wanted}.", seen=pairs[0][0], wanted=pairs[0][1])
            if pairs
            else ""
        )
    return ""


def _is_said(token: str) -> bool:
    return token[-1].isalnum() or not token.isascii()
