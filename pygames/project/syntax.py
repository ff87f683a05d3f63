"""Parses code without running it, also code that is broken or newer than this Python."""

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.util import decode_source
from keyword import iskeyword

from pygames.project.errors import Refusal, Sentence

SPACING = (tokenize.NL, tokenize.COMMENT, tokenize.ENDMARKER, tokenize.INDENT, tokenize.DEDENT)
WORD = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*|(?<![\w.])([^\W\d][\w.]*)""")


def text_of(name: str, content: bytes) -> str:
    """A script is read as Python reads it. All else is UTF-8, with or without a BOM."""
    try:
        is_script = name.lower().endswith(".py")
        return decode_source(content) if is_script else content.decode("utf-8-sig")
    except (SyntaxError, UnicodeError, LookupError):
        line = content.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        problem = Sentence(
            "{name}, line {line}: this is not UTF-8 text. Save it as UTF-8.", name=name, line=line
        )
        raise Refusal(problem) from None


def last_name(node: ast.expr) -> str:
    return getattr(node, "id", None) or str(getattr(node, "attr", ""))


@lru_cache(maxsize=64)
def parse(source: bytes) -> ast.Module:
    """The syntax tree, or as much of it as can be read. Running the code reports its errors."""
    try:
        text = text_of(".py", source)
    except Refusal:
        text = source.decode(errors="replace")
    return _tree(text) or _tree(_outline(text)) or ast.Module([], [])


def _tree(text: str) -> ast.Module | None:
    with (
        warnings.catch_warnings(action="ignore"),
        suppress(SyntaxError, ValueError, RecursionError, MemoryError),
    ):
        return ast.parse(text)
    return None


def _statements(lines: list[str]) -> Iterator[tuple[int, int]]:
    """Where each logical line starts and ends. One that never ends is taken to be a single line."""
    start = 0
    while start < len(lines):
        end = start + 1
        if lines[start].strip() and not lines[start].lstrip().startswith("#"):
            rest = io.StringIO("\n".join([lines[start].lstrip(), *lines[end : end + 1000], ""]))
            with suppress(tokenize.TokenError, SyntaxError, ValueError):
                tokens = tokenize.generate_tokens(rest.readline)
                ends = (token.end[0] for token in tokens if token.type == tokenize.NEWLINE)
                end = start + next(ends, 1)
            statement = "\n".join(lines[start:end]).strip()
            if not _tree(statement) and not _tree(f"{statement}\n pass"):
                end = start + 1
            yield start, end
        start = end


def _outline(text: str) -> str:
    """The same blocks on the same lines, with each statement that can't be parsed made simpler."""
    lines = re.split(r"\r\n?|\n", text.replace("\0", ""))
    spans = list(_statements(lines))
    columns = [len(line := lines[start].expandtabs()) - len(line.lstrip()) for start, _ in spans]
    outline, blocks = [""] * len(lines), [-1]  # with the column of each open block's heading
    for (start, end), column, following in zip(spans, columns, [*columns[1:], 0], strict=False):
        while column <= blocks[-1]:
            blocks.pop()
        statement = "\n".join(lines[start:end]).strip()
        is_whole = bool(_tree(statement))
        opens = following > column and len(blocks) < 50 and not is_whole
        if not (is_whole or (opens and _tree(f"{statement}\n pass"))):
            statement = _simplified(statement, opens)
        outline[start:end] = (" " * (len(blocks) - 1) + statement).split("\n")
        blocks += [column] * opens
    return "\n".join(outline)


def _simplified(statement: str, opens: bool) -> str:
    """A statement that imports or defines the same names, and holds the same names and strings."""
    strings, words = [], []
    for string, word in WORD.findall(statement):
        strings += [string] if string and _tree(string) else []
        words += [word.strip(".")] if word else []
    names = [word for word in words if not iskeyword(word) and _tree(word)]
    first, listed = "".join(names[:1]), f"[{', '.join(names + strings)}]"
    if {"import", "from"} & {*words[:1]} or words[2:3] == ["import"]:
        module = words[1] if words[2:3] == ["import"] else first
        simple = f"from {module} import *" if "*" in statement else f"import {', '.join(names)}"
    elif words[:1] in (["def"], ["class"]):
        simple = f"def {first}({', '.join(dict.fromkeys(names[1:]))}):"
    else:
        simple = f"{first} = {listed}" if re.match(r"[\w, ]+=(?!=)", statement) else listed
    if opens:  # a block follows, so the line must open one
        choices = [simple, f"if {listed}:", "if 1:"]
    else:
        choices = [simple, f"{simple} pass", listed, "pass"]
    is_valid = (_tree(f"{each}\n pass" if opens else each) for each in choices)
    return next(
        each for each, valid in zip(choices, is_valid, strict=True) if valid
    ) + "\n" * statement.count("\n")
