from pathlib import Path

from pygames import Game, run


class Reader(Game):
    def setup(self):
        self.read = [Path("note.txt").read_text()]

    def on_press(self, action):
        self.read.append(Path("note.txt").read_text())
        self.scoreboard = {"Note": self.read[-1]}


run(Reader)
