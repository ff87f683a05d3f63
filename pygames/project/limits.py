"""How large a project may be. The editor reads the same `limits.json`."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from pygames.project.errors import Refusal, Sentence

LIMITS = json.loads(Path(__file__).with_name("limits.json").read_bytes())


def readable_size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"


def check_limits(sizes: Mapping[str, int]) -> None:
    total = sum(sizes.values())
    if len(sizes) > LIMITS["files"]:
        folder, _ = Counter(name.rpartition("/")[0] for name in sizes).most_common(1)[0]
        problem = Sentence(
            "A project can have {limit} files at most. Its fullest folder is {folder}/.",
            limit=LIMITS["files"],
            folder=folder or ".",
        )
    elif total > LIMITS["bytes"]:
        problem = Sentence(
            "A project can be {limit} at most, and this would be {size}.",
            limit=f"{LIMITS['bytes'] // 10**6} MB",
            size=readable_size(total),
        )
    else:
        return
    largest = (f"{name} ({readable_size(size)})" for name, size in Counter(sizes).most_common(3))
    raise Refusal(problem, Sentence("The largest files are: {names}.", names=", ".join(largest)))


def check_depth(name: str) -> None:
    if name.count("/") > LIMITS["depth"]:
        raise Refusal(
            Sentence(
                "Folders can be {limit} deep at most, and {name} is deeper.",
                limit=LIMITS["depth"],
                name=f"{name[:40]}…",
            )
        )
