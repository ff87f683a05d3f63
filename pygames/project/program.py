"""One program of a project: how it starts, and the files that its code asks for."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

from pygames.project.errors import Refusal, Sentence
from pygames.project.exclusions import Exclusions
from pygames.project.imports import Code
from pygames.project.kind import Kind, kind_of
from pygames.project.mentions import ANY, Mention, in_script, in_stage
from pygames.project.names import (
    TRANSLATION,
    fold,
    folders_above,
    is_media,
    is_script,
    last_part,
    parent_of,
    stage_of,
    stem_of,
)
from pygames.project.settings import Settings
from pygames.project.syntax import parse

ZERO_FOLDERS = ("images", "sounds", "music", "fonts")
MOST_SEARCHED = 20_000  # files, since a script may lie in a home folder
LOADS_ANY_MODULE = re.compile(rb"sys\.path|import_module|__import__")


class Program:
    def __init__(self, rules: Exclusions, main: str, settings: Settings | None = None) -> None:
        self.rules, self.main, self._settings = rules, main, settings or Settings()
        self.code = Code(self._read, main)

    def _read(self, name: str) -> bytes | None:
        """The script that was asked for is read even where a .gitignore names it."""
        is_main = name == self.main and self.rules.has(name)
        return self.rules.tree.read(name) if is_main else self.rules.read(name)

    @cached_property
    def kind(self) -> Kind:
        return self._settings.kind or kind_of(self.code)

    @cached_property
    def directory(self) -> str:
        """The working directory: the folder from which most of the names in the code are found."""
        if (chosen := self._settings.directory) is not None:
            if chosen and not self.rules.has(chosen):
                raise Refusal(Sentence("There is no folder {name} in the project.", name=chosen))
            return chosen
        # Trinket keeps a program's pictures in assets/, and its code names them with no folder.
        folders = folders_above(self.main)
        folders += [f"{folders[0]}assets/"] if self.rules.has(f"{folders[0]}metadata.json") else []
        return max(folders, key=self.count_found) if folders[1:] else ""

    def count_found(self, directory: str, folder: str = "") -> int:
        return sum(any(self.find(each.seen_from(directory))) for each in self.to_find(folder))

    def to_find(self, folder: str) -> list[Mention]:
        """The files that the code inside a folder names, and that the program does not write."""
        written = {each.name for each in self._as_written if each.written}
        inside = (each for each in self._as_written if each.place.startswith(folder))
        known = {each.name: each for each in inside if each.is_known}
        return [each for name, each in known.items() if name not in written]

    @cached_property
    def _as_written(self) -> list[Mention]:
        sources = self.code.sources
        found = [each for name in sources for each in in_script(name, parse(sources[name]))]
        for stage in self.rules.find(fold(stage_of(self.main))):
            found += in_stage(stage, self.rules.read(stage) or b"")
        return found

    @cached_property
    def mentions(self) -> list[Mention]:
        """The first mention of each name, from the root, with what any says of its use."""
        merged = {(stage := fold(stage_of(self.main))): Mention(stage, self.main)}
        for each in (each.seen_from(self.directory) for each in self._as_written):
            first = merged.get(each.name, each)
            written, guarded = first.written or each.written, first.guarded or each.guarded
            merged[each.name] = replace(first, written=written, guarded=guarded)
        return list(merged.values())

    @cached_property
    def words(self) -> set[str]:
        """Each string in the code, and each attribute, such as the `eep` of `sounds.eep`."""
        nodes = (
            node for node in self.code.nodes() if isinstance(node, ast.Constant | ast.Attribute)
        )
        values = (node.attr if isinstance(node, ast.Attribute) else node.value for node in nodes)
        return {fold(last_part(value)) for value in values if isinstance(value, str)}

    def find(self, mention: Mention) -> Iterator[str]:
        """The files that a mention may stand for. An unknown start may be any number of folders."""
        if mention.is_known:
            return self.rules.find(mention.name)
        fits = re.compile(".*".join(map(re.escape, mention.name.split(ANY)))).fullmatch
        return (name for name in self._searched if fits(fold(name)))

    def likely(self, mention: Mention) -> list[str]:
        """The same, but an unknown start is the working directory, if that finds anything."""
        if mention.is_known or not mention.name.strip("*/"):
            return list(self.find(mention))
        near = self.rules.find(fold(self.directory) + mention.name.removeprefix("*/"))
        return list(near) or list(self.find(mention) if "/" in mention.name else ())

    @cached_property
    def _searched(self) -> list[str]:
        names = islice(self.rules.walk("", stop=self.rules.is_clutter), MOST_SEARCHED)
        return [name for name in names if not self.rules.is_clutter(name)]

    def imported(self) -> Iterator[tuple[str, Mention]]:
        """Each module or wheel that an import would load, left out or not."""
        for each in self.code.imports:
            wheels = self.rules.find(f"{fold(each.top)}-*.whl") if each.top else ()
            for name in (*filter(self.rules.has, self.code.paths(each)), *wheels):
                yield name, Mention(name, each.place, guarded=not each.certain)

    def named(self) -> Iterator[str]:
        """The files that it imports or names in full, which it gets even if they are spare."""
        yield self.main
        yield from (name for name, _ in self.imported())
        for mention in self.mentions:
            yield from self.find(mention) if mention.is_full else ()
        yield from filter(TRANSLATION.fullmatch, self.rules.find("text/*"))

    def matched(self) -> Iterator[str]:
        """The files that fit a name with a known start, such as `f"level{n}.txt"`."""
        for mention in self.mentions:
            if mention.is_known and not mention.is_full and not mention.written:
                yield from self.find(mention)
        packages = (name for name in self.code.sources if name.endswith("/__init__.py"))
        folders = [parent_of(name) for name in packages]
        yield from (name for folder in folders for name in self.rules.find(f"{fold(folder)}*"))
        for folder in ZERO_FOLDERS if self.kind == "pgzero" else ():
            yield from filter(is_media, self.rules.find(f"{fold(parent_of(self.main))}{folder}/*"))

    def needed(self, names: list[str]) -> set[str]:
        """Those of `names` that it may use, by any sign of that in its code or its data."""
        needed = {*self.named(), *self.matched()}
        for mention in (each for each in self.mentions if not each.is_known):
            # `os.listdir(folder)` fits every file, so there the code must name the folder too.
            is_vague = not mention.name.strip("*/")
            needed |= {
                name
                for name in self.find(mention)
                if not is_vague or is_media(name) or self.words & {*fold(name).split("/")[:-1]}
            }
        if any(map(LOADS_ANY_MODULE.search, self.code.sources.values())):
            needed |= set(filter(is_script, names))
        words, read = set(self.words), set[str]()
        while True:  # a level may name its pictures, and the next level
            needed |= {
                name
                for name in names
                if fold(last_part(name)) in words
                or (is_media(name) and fold(stem_of(name)) in words)
            }
            data = {
                name
                for name in needed.intersection(names) - read
                if not is_script(name) and not is_media(name)
            }
            if not data:
                return needed.intersection(names)
            for name in data:
                text = fold(self.rules.tree.read(name).decode(errors="replace"))
                words |= {
                    *re.findall(r"[\w-]+(?:\.\w+)+", text),
                    *re.findall(r"""(?<=["'/])[^"'/\n]+(?=["'])""", text),
                }
            read |= data
