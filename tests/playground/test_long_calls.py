"""One long call into C silences the frame. A script is still never ended unasked."""

from playwright.sync_api import expect

from tests.support.classroom import Teacher

# Once it runs, a test may not ask its frame anything, since Playwright would wait for ever.
FREEZES = "import time\ntime.sleep(1)\nsum(range(10**12))"
# The frame's watchdog counts its pings. These are many more than a kit game is allowed.
PINGS = "() => { for (let ping = 0; ping < 100; ping++) lastInterval(); }"


def test_a_silent_script_runs_on_until_it_is_stopped(coder):
    coder.write(FREEZES)
    coder.press("Run")
    notice = coder.element.locator(".frame-notice")
    expect(notice).to_contain_text("Still working")
    coder.page.evaluate(PINGS)
    expect(coder.element).to_have_attribute("data-state", "running")
    notice.get_by_role("button", name="Stop").click()
    expect(coder.cover).to_contain_text("a very long calculation")
    expect(notice).to_have_count(0)
    expect(coder.run("print('thawed')").wait("over").element).to_contain_text("thawed")


def test_the_next_hand_in_plays_after_one_has_frozen_its_frame(visit, site):
    teacher = Teacher(visit(f"{site.url}class/"))
    teacher.add({"Ada.py": FREEZES, "Bo.py": "print('thawed')"})
    teacher.wait(2)
    game = teacher.viewer.frame_locator("iframe")
    teacher.open("Ada")
    teacher.viewer.get_by_role("tab", name="Program").click()
    game.locator("#invitation button").click()
    expect(teacher.viewer.locator(".frame-notice")).to_contain_text("Still working")
    teacher.viewer.get_by_role("button", name="Next").click()
    game.locator("#invitation button").click()
    expect(game.locator(".console")).to_contain_text("thawed")
    teacher.viewer.get_by_role("button", name="Close").click()
    teacher.add({"Cy.py": "print(3)"})
    teacher.wait(3)
