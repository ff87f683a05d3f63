import re
from pathlib import Path

from pygames.testing import play

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_readmes_game_scores_a_catch_and_ends_on_a_miss(tmp_path):
    (tmp_path / "main.py").write_text(re.findall(r"```python\n(.*?)```", README, re.S)[0], "utf-8")
    player = play(tmp_path)
    player.step(120)
    assert player.game.score == 1
    player.hold("left")
    player.step(600)
    assert (player.game.state, player.game.message) == ("over", "Missed!")


def test_the_readme_links_every_doc_and_no_other():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)\)", README))
    assert linked == {path.name for path in (ROOT / "docs").glob("*.md")}
