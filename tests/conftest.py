from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, PATIENCE, PHONE, launch
from tests.support.server import Host

expect.set_options(timeout=PATIENCE)
hung = []


@pytest.hookimpl(optionalhook=True)
def pytest_handlecrashitem(crashitem, report, sched):
    """A test whose worker was ended gets one more try, in a new browser. A failure gets none."""
    if crashitem not in hung:
        hung.append(crashitem)
        sched.mark_test_pending(crashitem)
        report.outcome = "hung"


def pytest_report_teststatus(report):
    return ("hung", "H", "HUNG") if report.outcome == "hung" else None


def pytest_terminal_summary(terminalreporter):
    for name in hung:
        terminalreporter.write_line(f"Hung, and was run again: {name}", yellow=True)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """`visit(url, phone=False, **context_options)` opens a page in a fresh profile.

    The test fails on an uncaught error in a page, and on a request that leaves this machine.
    """
    contexts, faults = [], []

    def check(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "localhost"):
            faults.append(f"request to {request.url}")

    def open_page(url=None, phone=False, **options):
        context = browser.new_context(**(PHONE if phone else DESKTOP) | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(f"{error.error} {error.error.stack}"))
        context.on("request", check)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    open_page.faults = faults
    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def host():
    """`host(files, **options)` starts a `Host`. Each is an origin of its own."""
    hosts = []

    def start(files, **options):
        hosts.append(Host(files, **options))
        return hosts[-1]

    yield start
    for each in hosts:
        each.close()


@pytest.fixture(scope="session")
def site():
    """The built site on a `Host`: `site.url`, `site.files`."""
    from pygames.publish.site import build_site

    served = Host(build_site())
    yield served
    served.close()
