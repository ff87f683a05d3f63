import json
import re
import zipfile
from functools import cache
from pathlib import Path

import pytest

from tests.support.browser import Player
from tests.support.projects import COUNTER, build, wait_score, write_tree

SCORM_AGAIN = Path("node_modules/scorm-again/dist/scorm12.min.js")
# As in Moodle, the activity is two frames below the API.
LMS = """<!doctype html><title>LMS</title><script src="scorm12.js"></script><script>
window.API = new Scorm12API({ logLevel: 5 });
API.loadFromJSON(JSON.parse(sessionStorage.cmi ?? "{}"));
window.errors = [];
const set = API.LMSSetValue;
API.LMSSetValue = (name, value) => {
  const answer = set.call(API, name, value);
  if (answer !== "true") errors.push([name, value, API.LMSGetLastError()]);
  return answer;
};
window.record = () => `${API.cmi.core.lesson_status} ${API.cmi.core.score.raw}`;
API.on("LMSCommit", () => {
  const { lesson_status, score } = API.cmi.core;
  window.gradebook = record();
  sessionStorage.cmi = JSON.stringify({ core: { lesson_status, score: { raw: score.raw } } });
});
API.on("LMSFinish", () => (window.finished = true));
</script><iframe src="frame.html" width="700" height="600"></iframe>"""
FRAME = '<iframe name="activity" src="package/index.html" width="640" height="540"></iframe>'


# Down costs a point here, and Left gives up.
QUIZ = COUNTER.replace("digits=3", "score=0").replace('"down"', '"left"')
QUIZ = QUIZ.replace('"fire": 40', '"fire": 20, "down": -1')


@pytest.fixture(scope="module")
def package(tmp_path_factory, pytestconfig):
    """`package(code)` gives the files of an LMS that holds that game, with full marks at 50."""

    @cache
    def files_of(code):
        game = write_tree(tmp_path_factory.mktemp("lms") / "quiz", {"main.py": code})
        build(game, game / "out", "--scorm", "--full-marks", 50)
        with zipfile.ZipFile(game / "out/quiz-scorm.zip") as packed:
            files = {f"package/{name}": packed.read(name) for name in packed.namelist()}
        files["scorm12.js"] = (pytestconfig.rootpath / SCORM_AGAIN).read_bytes()
        return files | {"index.html": LMS, "frame.html": FRAME}

    return files_of


@pytest.fixture
def lms(package, host):
    return lambda code=QUIZ: host(package(code), cors=False, types=(".html", ".js", ".css")).url


class Student:
    def __init__(self, page):
        self.page = page
        self.player = Player(page.frame("activity")).wait("playing")

    def press(self, key, score):
        self.page.keyboard.press(key)
        wait_score(self.player, score)

    def end(self, state):
        self.page.keyboard.press("ArrowUp" if state == "won" else "ArrowLeft")
        self.player.wait(state)

    def again(self):
        self.player.call("restart")
        self.player.wait("playing").call("focus")

    def has(self, row):
        self.page.wait_for_function("row => record() === row", arg=row)
        assert self.page.evaluate("errors") == []


def test_the_gradebook_gets_the_best_result_and_a_loss_completes_nothing(lms, visit):
    student = Student(page := visit(lms()))
    student.end("over")
    student.has("incomplete 0")
    student.again()
    student.press("Space", 20)
    student.has("incomplete 40")
    student.press("ArrowDown", 19)
    student.end("over")
    assert page.evaluate("gradebook") == "incomplete 38"

    student.again()
    student.press("Space", 20)
    student.player.call("pause")
    student.player.wait("paused")
    student.again()
    student.press("ArrowRight", 1)
    student.has("incomplete 40")
    for score in (21, 41, 61):
        student.press("Space", score)
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("window.finished")
    assert page.evaluate("[gradebook, errors]") == ["completed 100", []]


def test_a_quiz_that_ends_in_a_win_is_graded_by_its_score(lms, visit):
    student = Student(visit(lms()))
    student.end("won")
    student.has("completed 0")
    student.again()
    student.press("ArrowRight", 1)
    student.end("won")
    student.has("completed 2")


WON = [("playing", 0), ("won", 50)]
EARLIER = {"lesson_status": "incomplete", "score": {"raw": "40"}}


@pytest.mark.parametrize(
    ("core", "events", "row"),
    [
        ({}, [("playing", 50), ("playing", 49)], "incomplete "),  # a score that counts down
        ({}, [("playing", 50), ("playing", 49), ("won", 49)], "completed 98"),
        (EARLIER, [("playing", 0), ("playing", 1), ("over", 1)], "incomplete 40"),
        ({"credit": "no-credit"}, WON, "not attempted "),
        ({"lesson_mode": "browse"}, WON, "browsed "),
        (EARLIER | {"lesson_mode": "review"}, WON, "incomplete 40"),
    ],
)
def test_only_what_is_earned_in_a_visit_for_credit_is_recorded(lms, visit, core, events, row):
    # These rules are the page's alone, so the test sends the player's events, with no Python.
    page = visit()
    page.route("**/player.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.add_init_script(f"sessionStorage.cmi = {json.dumps(json.dumps({'core': core}))}")
    page.goto(lms())
    page.frame("activity").locator("pygames-player").evaluate(
        """(player, events) => events.forEach(([state, score]) =>
          player.dispatchEvent(new CustomEvent("state", { detail: { state, score } })))""",
        events,
    )
    assert page.evaluate("[record(), errors]") == [row, []]
    told = " ".join(page.frame("activity").locator(".ungraded").all_inner_texts())
    assert bool(told) == ("credit" in core or "lesson_mode" in core)
    assert ("start a new attempt" in told) == (core.get("lesson_mode") == "review")


def test_a_game_with_no_score_is_graded_by_winning_and_a_replay_earns_nothing(lms, visit):
    address = lms(re.sub(r".*game\.score.*\n|, digits=3", "", COUNTER))
    page = visit(f"{address}package/index.html")  # with no LMS around it
    player = Player(page).wait("playing")
    page.keyboard.press("ArrowUp")
    recording = player.wait("won").call("recording")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

    page.goto(address)
    student = Student(page)
    student.player.call("watch", recording)
    student.player.wait("won")
    student.has("incomplete ")

    student.player.call("reload")
    student.player.wait("playing").call("focus")
    student.end("won")
    student.has("completed 100")
