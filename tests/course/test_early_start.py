"""An editor runs a program before the rest of Python has come, and starts from a snapshot."""

import pytest
from playwright.sync_api import expect

from tests.browser.player.loader.test_cache import KEPT, NOTE_BOOT
from tests.support.halves import Gate, wait_until_equal
from tests.support.workbench import Bench, click

HAS_SNAPSHOT = f"async () => (await ({KEPT})()).includes('snapshot')"
# A program can reach its frame's port, and say anything that the frame could.
SEIZE_PORT = """{
    const {postMessage} = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...more) {
        if (message?.type === "reply") window.port = this;
        return postMessage.call(this, message, ...more);
    };
}"""
FORGERY = """import js
js.eval("port.postMessage({type: 'snapshot', memory: new Map([['0', new Uint8Array(9)]])})")
js.eval("port.postMessage({type: 'snapshot'})")
print("forged")"""


@pytest.fixture
def lesson(visit, host, site):
    """Lesson 1 once it has printed, and the gate that the rest of Python is behind."""

    def start(is_broken=False, script=""):
        served = host(site.files)
        gate = Gate(served, is_broken)
        page = visit(service_workers="block")
        page.add_init_script(script)
        page.goto(f"{served.url}learn/hello/")
        bench = Bench(page)
        expect(bench.console).to_contain_text("Lift off!")
        return bench, gate

    return start


def test_a_miss_keeps_the_answers_and_prints_no_line_twice(lesson):
    bench, gate = lesson()
    player = bench.run('import math\nprint("a")\nn = int(input("n? "))\nprint(math.gamma(n))')
    player.element.locator(".console.asking input").fill("4")
    bench.page.keyboard.press("Enter")
    player.wait("loading")
    gate.open()
    player.wait("over")
    expect(bench.console.locator("> *")).to_have_text(["a", "n? 4", "6.0"])


def test_a_lessons_kind_of_program_is_fetched_before_python_has_started(visit, host, site):
    served = host(site.files)
    page = visit(service_workers="block")
    page.route("**/runtime/core.*", lambda route: None)  # it never arrives
    with page.expect_request("**/runtime/turtle.*"):
        page.goto(f"{served.url}learn/turtle/")
    assert not any(path.startswith("runtime/core") for path in served.requests)


def test_an_error_waits_for_its_plain_words(lesson):
    bench, gate = lesson()
    bench.write('print("a")\nprint("age " + 7)')
    click(bench.button("Run"))
    bench.player.wait("loading")
    gate.open()
    expect(bench.element.locator(".bench-report")).to_contain_text("str(")
    expect(bench.element.locator(".bench-report")).to_have_count(1)


def test_code_that_the_reader_needs_the_rest_for_waits_and_runs(lesson):
    bench, gate = lesson()
    bench.write('print("\\N{SNOWMAN}")')
    click(bench.button("Run"))
    expect(bench.element).to_have_attribute("data-state", "loading")
    gate.open()
    expect(bench.console).to_have_text("☃")


def test_a_broken_download_is_named_only_when_it_is_needed_and_is_tried_again(lesson):
    bench, gate = lesson(is_broken=True)
    bench.run('print("again")')
    expect(bench.console).to_have_text("again")
    click(bench.button("Step through"))
    expect(bench.notice).to_contain_text("The server answered 503 for rest.")
    gate.open()
    assert bench.shell("6 * 7") == "42"


def test_a_reload_starts_from_a_snapshot_that_no_program_can_change(lesson):
    bench, gate = lesson(script=NOTE_BOOT + SEIZE_PORT)
    page = bench.page
    assert page.frames[-1].evaluate("window.booted")
    gate.open()
    assert wait_until_equal(page, HAS_SNAPSHOT, True)
    bench.run(FORGERY)
    expect(bench.console).to_have_text("forged")
    bench.run("import random\nrandom.spoilt = True\nprint('spoilt')")
    bench.run("import random\nprint(hasattr(random, 'spoilt'))")
    expect(bench.console).to_have_text("True")
    page.reload()
    expect(bench.console).to_have_text("False")
    assert page.frames[-1].evaluate("window.booted") is None
