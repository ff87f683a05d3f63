"""A host that keeps the rest of CPython back, and a page that tells when it has been joined."""

import threading
import time

from tests.support.browser import PATIENCE

JOINED = """
    window.joined = 0;
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = async (module, imports) => {
        const instance = await instantiate(module, imports);
        if (imports?.first) setTimeout(() => joined++);
        return instance;
    };
    window.loads = 0;
    addEventListener("state", ({detail}) => loads += detail.state === "loading");
"""


def wait_until_equal(page, script, expected):
    """Gives what an async script last said. Playwright's own wait takes any promise for true."""
    deadline = time.monotonic() + PATIENCE / 1000
    while (found := page.evaluate(script)) != expected and time.monotonic() < deadline:
        page.evaluate("new Promise(requestAnimationFrame)")
    return found


class Gate:
    """Holds each request for the rest or the library until `open`, or refuses it if `is_broken`."""

    def __init__(self, host, is_broken=False):
        self.is_broken = is_broken
        self._host, self._opened = host, threading.Event()
        host.intercept = self._intercept

    def _intercept(self, path, request):
        if not any(f"runtime/{part}." in path for part in ("rest", "library")):
            return False
        if self.is_broken:
            request.answer(503, b"")
            return True
        while not (self._opened.wait(0.05) or self._host.closing.is_set()):
            pass
        return False

    def open(self):
        self.is_broken = False
        self._opened.set()
