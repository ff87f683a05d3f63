"""One long call into C silences the frame. A script is still never ended unasked."""

from playwright.sync_api import expect

# The frame's watchdog counts its pings. These are many more than a kit game is allowed.
PINGS = "() => { for (let ping = 0; ping < 100; ping++) lastInterval(); }"


def test_a_silent_script_runs_on_until_it_is_stopped(coder):
    coder.write("input()\nsum(range(10**12))")
    coder.press("Run")
    coder.player.element.locator(".asking input").evaluate(
        """field => setTimeout(() =>
            field.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"})))"""
    )
    notice = coder.element.locator(".frame-notice")
    expect(notice).to_contain_text("Still working")
    coder.page.evaluate(PINGS)
    expect(coder.element).to_have_attribute("data-state", "running")
    notice.get_by_role("button", name="Stop").click()
    expect(coder.cover).to_contain_text("a very long calculation")
    expect(notice).to_have_count(0)
    expect(coder.run("print('thawed')").wait("over").element).to_contain_text("thawed")
