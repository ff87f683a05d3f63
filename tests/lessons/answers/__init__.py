"""Answers to the exercises, kept as small edits to each starter.

In the text files, "== slug" opens a lesson, and these open its parts:

    right           Another right answer than the lesson's own, which is what the hint leads to.
    wrong: WORDS    A wrong answer, with part of what the check must say of it.
    keep            Lines of the starter that an answer must leave working.
    free: REASON    Mutants of the lesson's own answer that pass, and why they may.

In an answer, "- old" names text that the starter has once, and the "+ new" lines under it take its
place. Under "keep" and "free", "= text" picks each line or mutant whose description has that text.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pygames.publish.site.our_lessons import lessons


@dataclass
class Answer:
    files: dict[str, str]
    says: str  # empty for a right answer


def texts(files):
    return {name: files[name].decode() for name in files if name.endswith((".py", ".html"))}


def starter(slug):
    return texts(lessons()[slug].files)


def _edited(files, edits):
    files = dict(files)
    for old, new in re.findall(r"^- (.*)\n((?:\+.*\n)+)", edits, re.MULTILINE):
        assert sum(text.count(old) for text in files.values()) == 1, old
        replacement = "\n".join(line[2:] for line in new.splitlines())
        files = {name: text.replace(old, replacement) for name, text in files.items()}
    return files


@cache
def _block(slug):
    text = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("*.txt"))
    return text.split(f"== {slug}\n")[1].split("\n== ")[0] + "\n"


def answers(slug):
    found = re.findall(r"^(?:right|wrong: (.*))\n((?:[-+].*\n)+)", _block(slug), re.MULTILINE)
    others = [Answer(_edited(starter(slug), edits), says) for says, edits in found]
    return [Answer(texts(lessons()[slug].answer), ""), *others]


def _picks(slug, heading):
    parts = re.findall(rf"^{heading}\n((?:= .*\n)+)", _block(slug), re.MULTILINE)
    return [line[2:] for part in parts for line in part.splitlines()]


def kept(slug):
    return _picks(slug, "keep")


def free(slug):
    return _picks(slug, "free: .+")
