"""Follows a script's imports through a project."""

import ast
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from pygames.project.names import parent_of
from pygames.project.syntax import parse

Read = Callable[[str], bytes | None]


@dataclass(frozen=True)
class Import:
    script: str
    line: int
    module: str  # its whole dotted name, or "" for `from . import name`
    names: tuple[str, ...]  # what `from` takes, each of which may be a module too
    level: int  # the number of dots in a relative import
    certain: bool  # it always runs: it is not inside any `if`, `try` or function

    @property
    def place(self) -> str:
        return f"{self.script}, line {self.line}"

    @property
    def top(self) -> str:
        return "" if self.level else self.module.partition(".")[0]

    def modules(self) -> list[str]:
        """Every module that it may load: `a`, `a.b` and `a.b.c` for `from a.b import c`."""
        parts = self.module.split(".") if self.module else []
        parents = [".".join(parts[: count + 1]) for count in range(len(parts))]
        return parents + [".".join([*parts, name]) for name in self.names if name != "*"]


class Code:
    """A script, and each of the project's modules that it can reach."""

    def __init__(self, read: Read, main: str) -> None:
        self.main = main
        self.sources = {main: read(main) or b""}
        self.imports: list[Import] = []
        waiting = [(main, True)]
        for script, runs in waiting:
            for each in _imports(self.sources[script], script):
                found = replace(each, certain=runs and each.certain)
                self.imports.append(found)
                for path in self.paths(found):
                    if (path, found.certain) not in waiting and (source := read(path)) is not None:
                        self.sources[path] = source
                        waiting.append((path, found.certain))

    def paths(self, found: Import) -> list[str]:
        """Where its modules would be: beside the entry script, or else at the project's root."""
        if found.level:
            folders = ["".join(f"{part}/" for part in found.script.split("/")[: -found.level])]
        elif found.top == "pygames":
            folders = []  # the kit is in the runtime, even where a checkout lies beside the script
        else:
            folders = [
                parent_of(self.main),
                *([] if found.top in sys.stdlib_module_names else [""]),
            ]
        stems = (folder + name.replace(".", "/") for folder in folders for name in found.modules())
        paths = (stem + ending for stem in stems for ending in (".py", "/__init__.py"))
        # A script that is called turtle.py still means the real one. No library is called main.
        return [path for path in dict.fromkeys(paths) if path != self.main or found.top == "main"]

    def outside(self) -> list[Import]:
        """The imports of modules that are not the project's own."""
        return [
            each
            for each in self.imports
            if each.top and self.sources.keys().isdisjoint(self.paths(each))
        ]

    def nodes(self) -> Iterator[ast.AST]:
        return (node for source in self.sources.values() for node in ast.walk(parse(source)))


@lru_cache(maxsize=2000)
def _imports(source: bytes, script: str) -> list[Import]:
    found, body = [], parse(source).body
    waiting: list[ast.AST] = list(body)
    for index, node in enumerate(waiting):
        certain = index < len(body)
        if isinstance(node, ast.Import):
            found += [Import(script, node.lineno, each.name, (), 0, certain) for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = tuple(alias.name for alias in node.names)
            found.append(Import(script, node.lineno, node.module or "", names, node.level, certain))
        else:
            waiting += (
                each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr)
            )
    return found
