"""Chromium, saying that it is an iPhone or an iPad: in a page, in the sandbox and in a worker."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.course.student import Student
from tests.support.browser import PATIENCE, Player
from tests.support.classroom import LESSON, Teacher, hand_in, zipped
from tests.support.games import built, wait_printed
from tests.support.halves import JOINED, Gate, wait_until_equal
from tests.support.playground import Playground, link
from tests.support.projects import COUNTER, score_a_point

AGENTS = {
    "iPhone": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15",
    "iPad": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15",
}
TOUCH_SCREEN = """Object.defineProperties(Navigator.prototype, {
    platform: {get: () => "MacIntel"}, maxTouchPoints: {get: () => 5}});"""
NO_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
# Reports each small module with an instruction of wasm-gc, all of which begin with 0xfb.
SPY = """{
    const note = (bytes) =>
        bytes.byteLength < 2000 && new Uint8Array(bytes).includes(0xfb) && console.log("wasm-gc");
    WebAssembly.compile = new Proxy(WebAssembly.compile, {
        apply: (compile, _, [bytes]) => (note(bytes), compile(bytes))});
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => (note(bytes), new Module(bytes))});
}"""
# An init script does not run in a worker, so this makes each worker run one first.
IN_WORKERS = """window.Worker = new Proxy(Worker, {construct(Worker, [url]) {
    const source = `%s; console.log("worker"); importScripts(${JSON.stringify(url)})`;
    return new Worker(URL.createObjectURL(new Blob([source], {type: "text/javascript"})));
}});"""
HAS_SNAPSHOT = """async () => (await (await caches.open("pygames unpacked")).keys())
    .some(({url}) => url.includes("snapshot"))"""

WAITING = {
    "text": "import time\ntime.sleep(0.01)\nprint('waited in', 'text')",
    "turtle": "import turtle\nturtle.forward(20)\nprint('waited in', 'turtle')",
    "pygame": "import pygame\npygame.display.set_mode((99, 99))\nclock = pygame.time.Clock()\n"
    "for _ in range(3):\n    pygame.display.flip()\n    clock.tick(60)\n"
    "print('waited in', 'pygame')",
    "pgzero": "import pgzrun\ndef later():\n    print('waited in', 'pgzero')\n"
    "def draw():\n    screen.clear()\nclock.schedule(later, 0.05)\npgzrun.go()",
}
GREET = Path(__file__).parents[3] / "support/greet"
GREETING = {name: (GREET / name).read_text() for name in ("task.md", "main.py", "check.py")}
ANSWER = (GREET / "answer/main.py").read_text()


@pytest.fixture(params=AGENTS)
def page(request, visit):
    page = visit(user_agent=AGENTS[request.param], service_workers="block")
    if request.param == "iPad":
        page.add_init_script(TOUCH_SCREEN)
    return page


def test_a_program_waits_on_a_first_visit_and_from_a_snapshot(page, host):
    served = host(built('print("Hello,", input("Name? "))'))
    for name in ("Ada", "Bo"):
        page.goto(served.url)
        expect(Player(page).element.get_by_label("Name?")).to_be_focused()
        page.keyboard.type(f"{name}\n")
        wait_printed(page, f"Hello, {name}")
        assert wait_until_equal(page, HAS_SNAPSHOT, True)


def test_every_kind_waits_in_the_editor_under_check_and_on_the_class_page(page, site):
    coder = Playground(page).go(f"{site.url}playground/{link({'main.py': COUNTER}, opens='edit')}")
    coder.run().wait("playing")
    for kind, source in WAITING.items():
        coder.editor.fill(source)
        coder.run()
        expect(coder.console).to_contain_text(f"waited in {kind}")

    page.goto(f"{site.url}assignment/{link(GREETING, opens='lesson')}")
    student = Student(page)
    student.editor.fill(ANSWER)
    student.check("Well done!")

    page.goto(f"{site.url}class/")
    teacher = Teacher(page)
    teacher.add_lesson({"Greeting.zip": zipped(GREETING)})
    teacher.add({"1.zip": hand_in("Ada", ANSWER)})
    teacher.wait(1, timeout=3 * PATIENCE)
    assert teacher.marks()["Ada"]["passed"] == "2"


def test_without_jspi_python_is_never_given_wasm_gc(page, host, site):
    """It crashes WebKit on iOS 18."""
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.add_init_script(NO_JSPI + SPY + IN_WORKERS % (NO_JSPI + SPY) + JOINED)
    served = host(built(COUNTER))
    gate = Gate(served)
    page.goto(served.url)
    score_a_point(Player(page))
    gate.open()
    page.wait_for_function("joined")
    assert wait_until_equal(page, HAS_SNAPSHOT, True)
    page.reload()
    score_a_point(Player(page))

    coder = Playground(page).go(f"{site.url}playground/{link({'main.py': COUNTER}, opens='edit')}")
    coder.run().wait("playing")

    page.goto(f"{site.url}class/")
    teacher = Teacher(page)
    teacher.add_lesson({"Flying.zip": zipped(LESSON)})
    teacher.add({"1.zip": hand_in("Ada")})
    teacher.wait(1, timeout=3 * PATIENCE)
    assert teacher.marks()["Ada"]["passed"] == "2"
    assert "worker" in logged
    assert "wasm-gc" not in logged


def test_any_other_browser_is_given_wasm_gc_which_is_faster(visit, host):
    page, logged = visit(), []
    page.on("console", lambda message: logged.append(message.text))
    page.add_init_script(NO_JSPI + SPY)
    page.goto(host(built(COUNTER)).url)
    score_a_point(Player(page))
    assert logged.count("wasm-gc") == 2


def test_nor_is_the_pyodide_of_pyscript_pages_given_wasm_gc_without_jspi(page, site):
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.add_init_script(NO_JSPI + SPY)
    page.goto(f"{site.url}games/breakout/pyscript.html")
    Player(page).wait("ready")
    assert "wasm-gc" not in logged
