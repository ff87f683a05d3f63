"""Lines that are indented wrongly, or that are outside the block that they need."""

import re

from pygames.engine.diagnostics.hints.case import Hint
from pygames.engine.diagnostics.hints.syntax.source import Line
from pygames.engine.errors import Message

# The words that may start the block before each of these.
FOLLOWS = {
    "else": ("if", "elif", "for", "while", "except"),
    "elif": ("if", "elif"),
    "except": ("try", "except"),
    "finally": ("try", "except", "else"),
}


def misindented(line: Line) -> Hint:
    error = line.source.error
    if isinstance(error, TabError):
        yield Message("These lines mix tabs and spaces. Delete the indent, and type it again.")
    elif found := re.search(r"expected an indented block.* line (\d+)", error.msg):
        yield Message(
            "Line {line} ends with a colon, so at least one line must be indented under it. Start"
            " that line with four more spaces.",
            line=found[1],
        )
    elif "unexpected indent" in error.msg:
        above = next(line.source.above(line), None)
        if above and line.first in FOLLOWS:
            yield from _without_partner(line)
        elif above:
            yield Message(
                "This line is indented more than the code above it. Lines that belong together"
                " start with the same number of spaces, so line the two up."
            )
        else:
            yield Message("The first line of a program can't be indented. Remove its spaces.")
    elif "unindent" in error.msg:
        yield from _out_of_line(line)


def _out_of_line(line: Line) -> Hint:
    blocks: list[Line] = []  # a line of each block that is open, the outermost first
    for above in line.source.above(line):
        if not blocks or above.indent < blocks[0].indent:
            blocks.insert(0, above)
    inner = next((each for each in blocks if each.indent > line.indent), line)
    # A block's first line sets its indent, so a slip there is blamed on the next one.
    if inner.indent % 4 and not line.indent % 4:
        yield Message(
            "Line {line} starts with more spaces than this one, so the two do not line up. Lines"
            " that belong together start with the same number of spaces.",
            line=inner.number,
        )
    else:
        yield Message(
            "This line does not line up with any block above it. Spaces before it: {count}. Spaces"
            " before those blocks: {counts}.",
            count=line.indent,
            counts=", ".join(str(each.indent) for each in blocks),
        )


def misplaced(line: Line) -> Hint:
    said = line.source.error.msg
    if found := re.match(r"'(return|yield)' outside function", said):
        yield Message(
            "“{word}” works only inside a function. Indent it under its def, or remove it.",
            word=found[1],
        )
    elif found := re.match(r"'(break|continue)' (outside|not properly in) loop", said):
        yield Message(
            "“{word}” works only inside a loop. Indent it under its for or while, or remove it.",
            word=found[1],
        )
    elif said.startswith("'await' outside"):
        yield Message("“await” works only inside a function that starts with “async def”.")
    elif "expected 'except' or 'finally'" in said:
        yield Message("A try needs an except after its block, lined up with the word try.")
    elif found := re.match(r"name '(\w+)' is .*(before|prior to) global", said):
        yield Message("Move “global {name}” up, to be the function's first line.", name=found[1])
    elif found := re.match(r"name '(\w+)' is parameter and global", said):
        yield Message("“{name}” can't be both a parameter and global. Remove one.", name=found[1])
    elif found := re.match(r"duplicate argument '(\w+)'|keyword argument repeated: (\w+)", said):
        yield Message("“{name}” is in these brackets twice. Remove one.", name=found[1] or found[2])
    elif "positional argument follows" in said:
        yield Message("Values with a name, like x=1, must come after the values without one.")
    elif re.search("(non-default argument|without a default) follows", said):
        yield Message("Parameters with a value, like x=1, must come after those without one.")
    elif "import * only" in said:
        yield Message("Move this import to the top of the file.")
    elif line.first in FOLLOWS and line.words[1:2] != ["="] and line.words[-1] == ":":
        yield from _without_partner(line, unless_paired=True)


def _without_partner(line: Line, unless_paired: bool = False) -> Hint:
    level = (each for each in line.source.above(line) if each.indent <= line.indent)
    before = next((each for each in level if each.first not in ")]}"), None)
    if before and before.indent == line.indent:
        if unless_paired and before.first in FOLLOWS[line.first]:
            return
        if before.first == "else" and line.first in ("else", "elif"):
            yield Message(
                "The else on line {line} has ended this choice. An if has one else, and it comes"
                " last.",
                line=before.number,
            )
            return
    yield Message(
        "This “{word}” has no “{partner}” to belong to. Line it up with its “{partner}”, and indent"
        " every line between them.",
        word=line.first,
        partner=FOLLOWS[line.first][0],
    )
