"""Finds the names of files in a program's code and in its stage's HTML."""

import ast
import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygames.project.names import fold
from pygames.project.syntax import last_name

ANY = "*"  # a part of a name that is known only when the game runs
ROOT = "\0/"  # starts a name that comes from `__file__`, and so needs no working directory
LONGEST = 300
MOST_BLANKS = 4
IN_HTML = re.compile(r"""(?:=|url\()\s*(?="([^"]*)"|'([^']*)'|([^\s"'>)]+))""")
LOOKS_LIKE_A_FILE = re.compile(r"\.\w*[^\W\d]\w*$|[^*/]/")  # it has a suffix or a folder
JOINS = ("Path", "PurePath", "joinpath")
KEEPS = ("str", "abspath", "realpath", "normpath", "resolve", "absolute")
LISTS = ("listdir", "scandir", "iterdir", "glob", "iglob", "rglob")
WRITES = ("write_text", "write_bytes", "touch")
ASKS = ("exists", "isfile", "is_file", "isdir", "is_dir")


@dataclass(frozen=True)
class Mention:
    name: str  # folded
    place: str  # such as "main.py, line 3"
    written: bool = False  # the program makes this file
    guarded: bool = False  # the program is ready for it to be missing

    @property
    def is_full(self) -> bool:
        return ANY not in self.name

    @property
    def is_known(self) -> bool:
        """Whether its start is known, and so the folder to look in."""
        return not self.name.startswith(ANY)

    def seen_from(self, directory: str) -> "Mention":
        """With its name from the project's root, given the working directory."""
        is_rooted = self.name.startswith((ROOT, ANY))
        name = self.name.removeprefix(ROOT) if is_rooted else fold(directory) + self.name
        return replace(self, name=posixpath.normpath(name))


def in_script(name: str, tree: ast.Module) -> Iterator[Mention]:
    return _Script(name, tree).all()


def in_stage(name: str, content: bytes) -> list[Mention]:
    values = {"".join(groups) for groups in IN_HTML.findall(content.decode(errors="replace"))}
    from urllib.parse import unquote  # late, since a first Run does not wait for the library

    names = {_tidy(text) for value in values for text in (value, unquote(value))}
    return [Mention(each, name) for each in sorted(names) if _is_file_name(each)]


def _tidy(name: str) -> str:
    name = re.sub(r"\*+", ANY, fold(name).replace("\\", "/"))
    _, root, rest = name.rpartition(ROOT)
    return root + posixpath.normpath(rest)


def _is_file_name(name: str) -> bool:
    is_short = len(name) <= LONGEST and name.count(ANY) <= MOST_BLANKS
    return is_short and "\n" not in name and bool(LOOKS_LIKE_A_FILE.search(name))


class _Script:
    def __init__(self, name: str, tree: ast.Module) -> None:
        self.name, self.tree = name, tree
        self.constants = _constants(self.tree)

    def all(self) -> Iterator[Mention]:
        waiting: list[tuple[ast.AST, bool]] = [(self.tree, False)]
        while waiting:
            node, guarded = waiting.pop()
            place = f"{self.name}, line {getattr(node, 'lineno', 1)}"
            if isinstance(node, ast.Call) and (use := self._use(node, place, guarded)):
                yield use
            if isinstance(node, ast.expr) and _is_file_name(name := _tidy(self._spell(node))):
                # An unknown folder at the start is most often the working directory.
                for each in dict.fromkeys((name, name.removeprefix(f"{ANY}/"))):
                    yield Mention(each, place, guarded=guarded)
                waiting += [(part, guarded) for part in self._unknown_parts(node)]
            elif isinstance(node, ast.Call) and last_name(node.func) in (
                "endswith",
                "glob",
                "rglob",
            ):
                continue  # its argument is no whole name
            elif isinstance(node, ast.Compare):
                # As in `name != ".DS_Store"`: to compare with a name is not to use the file.
                calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
                waiting += [(call, guarded) for call in calls]
            else:
                is_try = isinstance(node, ast.Try) and bool(node.handlers)
                children = reversed(list(ast.iter_child_nodes(node)))
                waiting += [(child, guarded or is_try) for child in children]

    def _unknown_parts(self, node: ast.AST) -> Iterator[ast.AST]:
        """The parts of a name that may mention other files. Its known pieces are no names."""
        for part in ast.iter_child_nodes(node):
            if isinstance(part, ast.expr) and self._spell(part) != ANY:
                yield from self._unknown_parts(part)
            else:
                yield part

    def _use(self, call: ast.Call, place: str, guarded: bool) -> Mention | None:
        """What a call that opens, lists or asks about a file does."""
        verb = last_name(call.func)
        owner = call.func.value if isinstance(call.func, ast.Attribute) else None
        is_method = owner and last_name(owner) not in ("os", "path", "glob", "io", "codecs")
        if owner and verb in ("iterdir", "rglob", "is_file", "is_dir", *WRITES):
            is_method = True
        words = [self._spell(node) for node in ([owner] if owner and is_method else []) + call.args]
        name, *rest = words or ["."]
        if verb in LISTS or (verb == "walk" and owner and not is_method):
            if "glob" not in verb or is_method:
                name = f"{name}/{rest[0] if rest and verb == 'glob' else ANY}"
            return Mention(_tidy(re.sub(r"\?|\[.*?\]", ANY, name)), place, guarded=guarded)
        if verb not in ("open", *WRITES, *ASKS) or name.count(ANY) > MOST_BLANKS or name == ANY:
            return None
        modes = rest[:1] + [self._spell(key.value) for key in call.keywords if key.arg == "mode"]
        written = verb in WRITES or any(re.fullmatch("[wax][bt+]*", mode) for mode in modes)
        return Mention(_tidy(name), place, written, guarded or verb in ASKS)

    def _spell(self, node: ast.expr, depth: int = 0) -> str:
        """The text or path that an expression gives, with `ANY` for each part that is unknown."""

        def spell(part: ast.expr) -> str:
            return self._spell(part, depth + 1)[: LONGEST + 1]

        match node:
            case _ if depth > 12:
                return ANY
            case ast.Constant(str(text)):
                return text
            case ast.Name("__file__"):
                return ROOT + self.name
            case ast.Subscript(ast.Attribute(path, "parents"), ast.Constant(int(up))) if up < 9:
                return _folder_of(spell(path), up + 1)
            case ast.Attribute(path, "parent"):
                return _folder_of(spell(path))
            case ast.Name() | ast.Attribute() if last_name(node) in self.constants:
                return spell(self.constants[last_name(node)])
            case ast.JoinedStr(parts):
                return "".join(map(spell, parts))
            case ast.FormattedValue(value, _, None):
                return spell(value)
            case ast.BinOp(left, ast.Add(), right):
                return spell(left) + spell(right)
            case ast.BinOp(left, ast.Div(), right):
                return f"{spell(left)}/{spell(right)}"
            case ast.BinOp(left, ast.Mod(), _):
                return re.sub(r"%(\(\w+\))?[\d.]*[sdi]", ANY, spell(left))
            case ast.Call(ast.Attribute(text, "format")):
                return re.sub(r"\{[^{}]*\}", ANY, spell(text))
            case ast.Call(ast.Attribute(path, "with_name"), [name]):
                return f"{_folder_of(spell(path))}/{spell(name)}"
            case ast.Call(function, arguments):
                verb = last_name(function)
                owner = function.value if isinstance(function, ast.Attribute) else None
                if owner and verb in ("joinpath", "resolve", "absolute"):
                    arguments = [owner, *arguments]
                is_join = verb == "join" and (not owner or last_name(owner) == "path")
                if is_join or verb in (*JOINS, *KEEPS, "cwd", "getcwd"):
                    return "/".join(map(spell, arguments)) or "."
                if verb == "dirname" and arguments:
                    return _folder_of(spell(arguments[0]))
        return ANY


def _folder_of(path: str, levels: int = 1) -> str:
    return ANY if path == ANY else path + "/.." * levels


def _constants(tree: ast.Module) -> dict[str, ast.expr]:
    """The names and attributes that are given a value in one place only."""
    values: dict[str, ast.expr] = {}
    times: Counter[str] = Counter()
    for node in ast.walk(tree):
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                values[last_name(target)] = value
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                times[last_name(node)] += 1
            case ast.arg(name) | ast.keyword(str(name)):
                times[name] += 1
    return {name: value for name, value in values.items() if times[name] == 1}
