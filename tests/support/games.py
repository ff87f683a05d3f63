"""Small games, built as a student's are, in a bare page."""

from textwrap import dedent

from pygames.publish.export.game_json import game_files
from pygames.publish.read.project import make_project
from pygames.publish.resources import player_files

HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<script>window.printed = []; addEventListener("print", (e) => printed.push(e.detail.text))</script>
<script src="player.js"></script><body style="margin: 0">"""
PLAYER = '<pygames-player src="game.json" autostart autofocus page></pygames-player>'


def built(source, files=None, body=PLAYER):
    """The files of a site whose page shows `source`. It collects `print`s in `window.printed`."""
    named = {"main.py": source, **(files or {})}
    own = {
        name: dedent(content).lstrip("\n").encode() if isinstance(content, str) else content
        for name, content in named.items()
    }
    project = make_project("test", own)
    return player_files(project.download) | game_files(project) | {"index.html": HEAD + body}


def wait_printed(page, line):
    page.wait_for_function("line => printed.includes(line)", arg=line)
