"""Recovers the names that Windows stores in a zip in a code page that the zip doesn't name.

Such a name arrives with each byte that is not UTF-8 as a lone surrogate.
"""

import re
from collections.abc import Callable, Mapping

from pygames.project.limits import check_limits
from pygames.project.names import composed, is_hidden, is_script
from pygames.project.tree import Listing

UNDECODED = re.compile("[\udc80-\udcff]")


def readable(name: str) -> str:
    """In the zip format's own code page, which is right for most Western European letters."""
    return name.encode(errors="surrogateescape").decode("cp437") if UNDECODED.search(name) else name


class StoredFiles(Listing):
    """A name that is not UTF-8 is spelt as the code spells it, if just one of its words fits."""

    def __init__(self, sizes: Mapping[str, int], read: Callable[[str], bytes]) -> None:
        code = ""
        if any(map(UNDECODED.search, sizes)):
            shown = (name for name in sizes if not any(map(is_hidden, name.split("/"))))
            scripts = {
                name: sizes[name]
                for name in shown
                if is_script(name) and "/site-packages/" not in name
            }
            check_limits(scripts)
            code = composed(b"\n".join(map(read, scripts)).decode(errors="replace"))
        parts = {part for name in sizes for part in name.split("/") if UNDECODED.search(part)}
        spelt = {part: word for part in parts if (word := _spelling(part, code))}
        # Two names that fit one word can't be told apart.
        spelt = {part: word for part, word in spelt.items() if [*spelt.values()].count(word) == 1}
        self.stored = {
            "/".join(spelt.get(part) or readable(part) for part in name.split("/")): name
            for name in sizes
        }
        self._guessed = {readable(part) for part in parts - spelt.keys()}
        sizes = {name: sizes[stored] for name, stored in self.stored.items()}
        super().__init__(sizes, lambda name: read(self.stored[name]))

    def is_guessed(self, name: str) -> bool:
        return not self._guessed.isdisjoint(name.split("/"))


def _spelling(part: str, code: str) -> str | None:
    """The word in the code that has a letter from outside ASCII for each such byte."""
    letters = part.encode(errors="surrogateescape").decode("latin-1")
    ending = ".py" if is_script(part) else ""
    shape = re.sub("[\x80-\xff]", "[^\0-\x7f]", re.escape(letters.removesuffix(ending)))
    start = r"(?:import|from) +" if ending else r"""["'/\\]"""
    end = r"\b" if ending else r"""(?=["'/\\])"""
    words = set(re.findall(f"{start}({shape}){end}", code, re.IGNORECASE))
    return words.pop() + ending if len(words) == 1 else None
