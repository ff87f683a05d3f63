"""Every public call of our pygame in a page, beside pygame-ce on SDL's dummy drivers.

calls.toml lists the statements. With PYGAMES_CALLS set to a regular expression, only the statements
that match it are timed, and all of those are printed.
"""

import json
import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

from benchmarks.results import Table
from benchmarks.scenes import HERE, PAGES, game
from benchmarks.server import serving
from benchmarks.visiting import profile
from pygames.publish.resources import player_files

PLAN = tomllib.loads((HERE / "calls.toml").read_text())
CHOICES = re.compile(r"\{(.*?)\}")
HEAR = "said = ''; addEventListener('print', ({detail}) => { said += detail.text })"
WORST = 10
NEED_NUMPY = (["surfarray.*"], ["sndarray.*"])  # the page can't import these to list their names


def expanded(line: str) -> list[str]:
    """Turns `a.{b|c}` into `a.b` and `a.c`."""
    if not (found := CHOICES.search(line)):
        return [line]
    before, after = line[: found.start()], line[found.end() :]
    return [each for choice in found[1].split("|") for each in expanded(before + choice + after)]


STATEMENTS = {
    owner: [each for line in lines.splitlines() for each in expanded(line)]
    for owner, lines in PLAN["statements"].items()
}


def in_a_page(context: BrowserContext, url: str) -> str:
    with context.new_page() as page:
        page.add_init_script(HEAR)
        page.goto(url)
        return str(page.wait_for_function("said.includes('}') && said", polling=500).json_value())


def on_a_desktop(program: str) -> str:
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-"]
        return subprocess.check_output(command, input=program, cwd=folder, env=env, text=True)


def untimed(public: list[list[str]]) -> dict[str, list[str]]:
    """The names that no statement times, under their reasons. Raises if one has no reason."""
    words = {
        f"{owner}.{word}"
        for owner, statements in STATEMENTS.items()
        for word in re.findall(r"\w+", " ".join(statements))
    }
    found: dict[str, list[str]] = {}
    for names in public:
        if words.isdisjoint(names):
            reasons = (
                reason
                for reason, patterns in PLAN["untimed"].items()
                if any(fnmatchcase(name, pattern) for name in names for pattern in patterns)
            )
            found.setdefault(next(reasons, ""), []).append(names[0])
    if "" in found:
        raise SystemExit(f"benchmarks/calls.toml has no statement for {', '.join(found[''])}")
    return found


def keep_best(best: dict[str, float], statements: list[str], said: str) -> Any:
    """Adds one side's output to its best times, and returns that side's public names."""
    report = json.loads(said.partition("measured")[2])
    times = dict(zip(statements, report["times"], strict=True))
    if failed := [f"{each}: {why}" for each, why in times.items() if isinstance(why, str)]:
        raise SystemExit("\n".join(["These statements failed:", *failed]))
    for statement, time in times.items():
        best[statement] = min(time, best.get(statement, time))
    return report["names"]


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    wanted = os.environ.get("PYGAMES_CALLS", "")
    statements = [
        each for group in STATEMENTS.values() for each in group if re.search(wanted, each)
    ]
    call = f"main({PLAN['once']!r}, {PLAN['each']!r}, {statements!r})"
    program = f"{(PAGES / 'time_calls.py').read_text()}\n{call}\n"
    theirs: dict[str, float] = {}
    ours: dict[str, float] = {}
    files = player_files("pygame") | game("calls", program)
    with serving(files) as host, profile(playwright) as context:
        for _ in range(rounds):
            keep_best(theirs, statements, on_a_desktop(program))
            public = keep_best(ours, statements, in_a_page(context, f"{host.url}calls/"))

    def table(title: str, chosen: list[str]) -> Table:
        rows = {
            f"{each:<58}{theirs[each]:>10,.0f} ns{ours[each]:>12,.0f} ns": [
                ours[each] / theirs[each]
            ]
            for each in chosen
        }
        return Table(f"{title}: on a desktop, and in a page", "times", rows, compares=False)

    ranked = sorted(statements, key=lambda each: theirs[each] / ours[each])
    if wanted:
        yield table("The chosen calls", statements)
    else:
        yield table("The calls with a target", PLAN["named"])
        yield table(f"The worst of {len(ranked)} calls", ranked[:WORST])
        yield table("The median call", [ranked[len(ranked) // 2]])
    for reason, names in untimed([*public, *NEED_NUMPY]).items():
        owners = [name.partition(".")[0] for name in names]
        brief = (
            f"{owners.count(owner)} of {owner}" if owners.count(owner) > 4 else name
            for owner, name in zip(owners, names, strict=True)
        )
        print(f"\nNot timed. {reason}: {', '.join(dict.fromkeys(brief))}")
