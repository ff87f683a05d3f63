"""In the playground too, a game that saves on quitting saves."""

from playwright.sync_api import expect

from tests.kinds.test_quitting import COUNT, PYGAME


def test_stop_run_and_reload_each_let_a_game_save(playground):
    student = playground("#example=sample", python=True).ready()
    page = student.page
    for visit, close in enumerate((None, student.button("Stop").click, page.reload, None)):
        student.run(None if visit else COUNT + PYGAME)
        expect(student.player.element.locator(".console")).to_contain_text(f"visit {visit}")
        if close:
            close()
            student.ready()
