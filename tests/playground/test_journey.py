"""A student's whole way, with the real Python."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from pygames.publish.cli import app
from pygames.publish.read import read_project
from tests.support.browser import Player, violations
from tests.support.playground import Playground, game, picture
from tests.support.waiting import until

CAT = game("""cat = game.add(Sprite("cat.png", x=240, y=160))
print("</script> &amp; @@GAME@@ привет")
def on_tap(x, y):
    game.win("Purr")""")


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_student_edits_breaks_mends_shares_and_downloads(request, visit, tmp_path, phone):
    if phone:
        options = {"phone": True, "device_scale_factor": 1, "color_scheme": "dark"}
        student = request.getfixturevalue("playground")(python=True, **options)
    else:
        student = request.getfixturevalue("coder")
    page = student.page
    student.show("output")
    expect(student.player.stage).to_be_visible()
    student.name.fill("Gato <b>ñ")
    if phone:
        student.show("code")
        student.add({"cat.png": picture()})
    else:
        (tmp_path / "cat.png").write_bytes(picture())
        student.drop(tmp_path / "cat.png", onto=student.player.stage)
        expect(student.notice).to_contain_text("Added cat.png")

    student.run(CAT.replace("Sprite(", "Sprit(")).wait("error")
    expect(student.player.card).to_contain_text("Did you mean “Sprite”?")
    expect(student.marked).to_contain_text("Sprit(")
    assert violations(page) == []
    student.press("main.py, line 3")
    expect(student.editor).to_be_focused()

    student.run(CAT).wait("playing")
    expect(student.marked).to_have_count(0)
    expect(student.console).to_have_text("</script> &amp; @@GAME@@ привет")
    expect(student.player.stage).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    link = student.share()
    expect(student.dialog.get_by_role("img", name="QR code")).to_be_visible()
    page.keyboard.press("Escape")
    student.press("Download")
    handed_in = student.download("A zip of the project", tmp_path)
    student.press("Download")
    playable = student.download("A game in one file", tmp_path)
    student.press("Stop")

    assert read_project(handed_in).files == {"main.py": CAT.encode(), "cat.png": picture()}
    if phone:
        page.evaluate("localStorage.clear()")  # the link needs nothing that the sender has
        friend = student.go(link)
        expect(friend.editor).to_be_hidden()
        expect(friend.invitation).to_be_visible()
        assert violations(friend.page) == []
        friend.invitation.tap()
        friend.wait("playing").stage.tap()
        friend.wait("won")
        friend.press("See the code")
        expect(friend.page.locator("body")).to_have_attribute("data-shows", "code")
        expect(friend.chips).to_have_text(["cat.png"])
        assert friend.code == CAT
        friend.page.go_back()
        expect(friend.invitation).to_be_visible()
    else:
        built = CliRunner().invoke(app, ["build", str(handed_in), "--out", str(tmp_path / "out")])
        assert built.exit_code == 0, built.output
        offline = visit(playable.as_uri(), offline=True)
        assert offline.title() == "Gato <b>ñ"
        Player(offline).wait("playing").stage.click()
        expect(Player(offline).wait("won").card).to_contain_text("Purr")


def test_retry_fetches_only_what_failed_and_a_frame_cannot_leave_for_another_host(
    visit, host, site
):
    school = host(site.files)

    def block_python(path, request):
        if path.startswith("runtime/wasm"):
            request.answer(200, b"<html>Blocked</html>", "text/html")
            return True
        return False

    school.intercept = block_python
    student = Playground(visit(service_workers="block")).go(school.url + "playground/")
    expect(student.cover).to_contain_text("A web page arrived in place of wasm")
    school.intercept = lambda path, request: False
    student.run(game(), button="Retry").wait("playing")
    until(lambda: any("runtime/library" in path for path in school.requests))  # it follows the run
    parts = [path.partition(".")[0] for path in school.requests if path.startswith("runtime/")]
    names = ("core", "decoder", "kit", "library", "reader", "rest", "wasm", "wasm")
    assert sorted(parts) == [f"runtime/{name}" for name in names]

    # This costs the page its Python, so it is tried in one that is about to close.
    other = host({})
    student.write(game(f"import js\njs.location.href = '{other.url}away'"))
    student.press("Run")
    expect(student.cover).to_contain_text("The game stopped answering")
    assert other.requests == []


def test_an_example_that_comes_late_gives_way_to_what_was_opened_since(newcomer):
    page, held = newcomer.page, []
    page.route("**/files.*.bin", lambda route: held.append(route), times=1)
    with page.expect_request("**/files.*.bin") as asked:
        page.evaluate("location.hash = '#example=breakout'")
    newcomer.start("mine = 1")
    held[0].continue_()
    asked.value.response().finished()
    newcomer.follow("#example=blank")
    assert sorted(newcomer.projects()) == ["Gift", "My game", "My project"]


def test_back_while_the_code_is_still_opening_shows_the_game(coder):
    coder.page.goto(coder.start(game()).share())
    expect(coder.invitation).to_be_visible()
    # Stopping the game is the first step of opening, and Back comes in the middle of it.
    coder.page.evaluate("""() => {
        const {postMessage} = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message, ...rest) {
            const send = () => postMessage.call(this, message, ...rest);
            if (message.request?.type !== "stop") return send();
            MessagePort.prototype.postMessage = postMessage;
            document.title = "";
            new MutationObserver((_, watcher) => watcher.disconnect() ?? send())
                .observe(document.querySelector("title"), {childList: true});
            history.back();
        };
    }""")
    with coder.starting():
        coder.press("See the code")
    expect(coder.invitation).to_be_visible()
    expect(coder.editor).to_be_hidden()


def test_an_example_opens_as_a_copy_and_a_link_to_it_is_one_tap_from_playing(coder):
    coder.follow("#example=breakout")
    coder.wait("ready")
    expect(coder.name).to_have_value("Breakout")
    coder.element.get_by_role("tab", name="levels.txt").click()
    expect(coder.editor).to_have_accessible_name("The code of levels.txt")

    coder.page.goto(coder.share())
    coder.invitation.click()
    player = coder.wait("playing")
    expect(player.element).not_to_have_attribute("editor", "")
