"""What can be told about a file from its name. A folder's name ends in a slash."""

import re
import unicodedata
from collections.abc import Collection

from pygames.project.errors import Sentence
from pygames.project.limits import LIMITS

MAIN = "main.py"
TASK = "task.md"
# Other names than answer/ count too, since a slip would hand the answer to the class.
ANSWER = re.compile(r"(?:answer|solution)s?(?:/(.*)|\.py)", re.IGNORECASE)
TRANSLATION = re.compile(r"text/([a-z]{2,3}(?:-\w+)?)\.json", re.IGNORECASE)
MEDIA = re.compile(
    r"\.(a?png|jpe?g?|jfif|ico|gif|webp|avif|bmp|svg|wav|mp3|og[ga]|opus|m4a|aac|flac|weba|midi?"
    r"|[to]tf|woff2?)$"
)

TESTS = Sentence("a test")
ABOUT = Sentence("about the project")
# Files that a program is unlikely to read.
SPARE = {
    TESTS: r"(^|/)(tests?/|(test_[^/]*|[^/]*_test|conftest)\.py$)",
    Sentence(
        "a document"
    ): r"\.(docx?|xls[xm]?|pptx?|od[tspg]|rtf|pdf|pages|numbers|eml|msg|ipynb)$",
    Sentence("a backup or a log"): (
        r"\.(bak\d*|backup|old|orig|rej|save|tmp|temp|sw[op]|log)$|(^|/)#.*#$"
    ),
    Sentence(
        "an editor's own file"
    ): r"\.(psd|xcf|kra|ai|ase(prite)?|blend\d?|aup3?|iml|code-workspace)$",
    Sentence(
        "an archive or a program"
    ): r"\.(zip|7z|rar|tar(\.gz)?|tgz|exe|msi|dmg|lnk|bat|cmd|ps1|sh)$",
    Sentence(
        "a key or a secret"
    ): r"\.(pem|key|p12|pfx|ppk|kdbx)$|(^|/)id_(rsa|ecdsa|ed25519)[^/]*$",
    ABOUT: r"(^|/)(readme(\.\w+)?|requirements[^/]*\.txt|pyproject\.toml|\w+\.lock|makefile)$",
}


def composed(name: str) -> str:
    """macOS stores an accent apart from its letter. Code is typed with the two as one."""
    return unicodedata.normalize("NFC", name)


def fold(name: str) -> str:
    return composed(name).casefold()


def last_part(name: str) -> str:
    return name.rstrip("/").rpartition("/")[2]


def parent_of(name: str) -> str:
    return name.rstrip("/").removesuffix(last_part(name))


def stem_of(name: str) -> str:
    return last_part(name).rsplit(".", 1)[0]


def folders_above(name: str) -> list[str]:
    """`a/b/`, `a/` and the root, for `a/b/c.py`."""
    return [name[: end.end()] for end in re.finditer("^|/(?!$)", name)][::-1]


def stage_of(script: str) -> str:
    """The name of the stage's HTML: `main.html` for `main.py`."""
    return f"{script.rpartition('.')[0]}.html"


def is_script(name: str) -> bool:
    return fold(name).endswith(".py")


def is_media(name: str) -> bool:
    return bool(MEDIA.search(fold(name)))


def is_hidden(name: str) -> bool:
    """Whether the last part of a name is that of a hidden or temporary file."""
    name = fold(last_part(name))
    return (
        name.startswith((".", "~$"))  # the second is an office program's lock
        or name.endswith((".env", ".pyc", "~"))
        or name in LIMITS["ignored"]
    )


def is_generated(inside: Collection[str]) -> bool:
    """Whether a folder with these entries is an environment, a cache or a copy of a build."""
    marks = ({"pyvenv.cfg"}, {"conda-meta"}, {"CACHEDIR.TAG"}, {"player.js", "runtime"})
    return any(mark.issubset(map(last_part, inside)) for mark in marks)


def spare_kind(name: str) -> Sentence | None:
    """What a file or folder is, if a program is unlikely to read it."""
    return next((kind for kind, marks in SPARE.items() if re.search(marks, fold(name))), None)
