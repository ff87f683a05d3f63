"""What a visitor does, through WebDriver: every key and click is a real event."""

from PIL import ImageGrab
from selenium.webdriver import ActionChains, Keys

from tests.support.waiting import until

ALL = """const [path, text] = arguments;
const found = path.reduce((scopes, selector) => scopes.flatMap(
    (each) => [...(each.shadowRoot ?? each).querySelectorAll(selector)]), [document]);
const SEEN = {visibilityProperty: true, opacityProperty: true};"""
FIND = f"{ALL} return found.find((e) => e.checkVisibility(SEEN) && e.textContent.includes(text))"
TEXTS = f"{ALL} return found.map((each) => each.textContent)"
LISTEN = """window.uncaught = [];
addEventListener("error", ({message}) => uncaught.push(message));
addEventListener("unhandledrejection", ({reason}) => uncaught.push(`${reason}`));"""
FRAMES = """let [count, done] = arguments;
(function next() { count-- ? requestAnimationFrame(next) : done(); })();"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        self.script = driver.execute_script

    def go(self, url):
        self.driver.get(url)
        self.script(LISTEN)

    def find(self, selector, text=""):
        """Waits for a shown element that holds `text`. ` >> ` leads into a shadow root."""
        return until(
            lambda: self.script(FIND, selector.split(" >> "), text),
            lambda: f"No {selector} holds {text!r}: {self.script(TEXTS, selector.split(' >> '))}",
        )

    def enter(self, selector="iframe"):
        self.driver.switch_to.frame(self.reveal(self.find(selector)))

    def leave(self):
        self.driver.switch_to.default_content()

    def frames(self, count):
        self.driver.execute_async_script(FRAMES, count)

    def reveal(self, element):
        self.script("arguments[0].scrollIntoView({block: 'nearest', behavior: 'instant'})", element)
        self.frames(3)
        return element

    def actions(self):
        return ActionChains(self.driver, duration=0)

    def click(self, selector, text=""):
        self.actions().click(self.reveal(self.find(selector, text))).perform()

    def press(self, *keys):
        self.actions().send_keys(*keys).perform()

    def control(self, key):
        self.actions().key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def screenshot(self):
        """The page as it is on the screen. WebKit's driver hangs on its own command for this."""
        screen = ImageGrab.grab(xdisplay=self.driver.service.env["DISPLAY"])
        toolbars = screen.height - self.script("return innerHeight")
        return screen.crop((0, toolbars, *screen.size))


class Player:
    """The <pygames-player> of the page or frame that the visitor is in."""

    CARD = "pygames-player >> .card"
    STAGE = "pygames-player >> .stage"

    def __init__(self, visitor):
        self.visitor = visitor

    def read(self, expression):
        return self.visitor.script(
            f"return arguments[0].{expression}", self.visitor.find("pygames-player")
        )

    def wait(self, state):
        """If the game fails instead, so does the test: at once, and with the reason."""

        def explain():
            return f"{self.read('state')}: {self.read('shadowRoot?.textContent.trim()')}"

        until(lambda: self.read("dataset.state") in (state, "error"), explain)
        assert self.read("dataset.state") == state, explain()
        return self

    def choose(self, text):
        self.visitor.click(f"{self.CARD} button", text)
        return self

    def wait_score(self, score):
        until(lambda: self.read("score") == score, lambda: f"The score is {self.read('score')}.")

    def picture(self):
        """What the screen shows of a still stage, from under any card, at a pixel a stage unit."""
        visitor = self.visitor
        stage = visitor.reveal(visitor.find(self.STAGE))
        card = "shadowRoot.querySelector('.screen').style.visibility"
        self.read(f"{card} = 'hidden'")
        *box, width, height = visitor.script(
            """const {left, top, right, bottom} = arguments[0].getBoundingClientRect();
            const style = getComputedStyle(arguments[0]);
            return [left, top, right, bottom,
                +style.getPropertyValue("--width"), +style.getPropertyValue("--height")];""",
            stage,
        )
        shots = [None]

        def has_settled():
            visitor.frames(3)
            shots.append(visitor.screenshot().crop(box))
            return shots[-1] == shots[-2]

        until(has_settled, lambda: "The stage keeps changing.")
        self.read(f"{card} = ''")
        return shots[-1].resize((width, height))
