"""What an old browser and a careless host get."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from pygames.publish.export.game_page import single_file, static_site
from pygames.publish.read.project import make_project
from pygames.publish.resources import asset, bundle
from tests.support.projects import COUNTER

SAFARI_16_3 = "delete CSSStyleSheet.prototype.replaceSync; delete window.DecompressionStream"
# Not in Firefox 115, or not in Safari 16.4. The compiler lowers only syntax.
TOO_NEW = (
    r"fontBoundingBox|ImageDecoder|withResolvers|(Object|Map)\.groupBy|Array\.fromAsync|URL\.(canP|p)arse"
    r"|AbortSignal\.any|requestIdleCallback|checkVisibility|Intl\.Segmenter|Uint8Array\.from(Base64|Hex)"
    r"|showPopover|Promise\.try|RegExp\.escape|light-dark\(|@starting-style|@scope"
)


@pytest.fixture(scope="module")
def project():
    return make_project("counter", {"main.py": COUNTER.encode()})


@pytest.mark.parametrize(("path", "year"), [("player.js", 2016), (bundle("script-errors.js"), 5)])
def test_what_says_too_old_parses_in_an_old_browser(pytestconfig, path, year):
    parse = f"require('acorn').parse(fs.readFileSync(0, 'utf8'), {{ecmaVersion: {year}}})"
    # Only `import()` can't be put in older words. Safari has had it since 11.1.
    code = asset(path).replace(b"import(", b"load(")
    subprocess.run(["node", "-e", parse], input=code, cwd=pytestconfig.rootpath, check=True)


def test_our_code_uses_nothing_that_the_oldest_browsers_lack(pytestconfig):
    root = pytestconfig.rootpath
    sources = [*root.glob("site/**/*.ts"), *root.glob("site/**/*.css")]
    sources += root.glob("pygames/browser/**/*.py")
    code = {path.name: re.sub(r"`\w+`", "", path.read_text(encoding="utf-8")) for path in sources}
    assert {name: found[0] for name in code if (found := re.search(TOO_NEW, code[name]))} == {}


def test_an_old_browser_is_told_so_on_every_kind_of_page(visit, host, site, project):
    own = host(static_site(project) | {"one.html": single_file(project)["index.html"]})
    tag = f'<script src="{own.url}player.js"></script><pygames-player src="x"></pygames-player>'
    blog = host({"index.html": f'<html lang="ru"><meta charset="utf-8">{tag}'})
    page = visit(service_workers="block")
    page.add_init_script(SAFARI_16_3)
    paths = ["", "games/snake/", "embed/snake/", "playground/", "learn/wave/"]
    for url in [own.url, f"{own.url}one.html", *(site.url + path for path in paths)]:
        page.goto(url)
        notice = page.locator("[data-pygames-notice]")
        expect(notice).to_contain_text("too old")
        expect(notice).to_be_in_viewport()
    page.goto(blog.url)
    expect(page.locator("pygames-player").get_by_role("alert")).to_contain_text("браузер")
    visit.faults.clear()  # the editors' scripts do fail there


def test_a_script_that_cannot_run_has_its_cause_named(visit, host, project):
    served = host(static_site(project), max_age=0)
    page = visit(service_workers="block")
    for answer, complaint in [
        ((200, b"class { #"), "too old"),
        (
            (200, asset("player.js"), "text/csv"),
            "player.js, because the server sent it with the MIME type “text/csv”",
        ),
        ((200, b"<html>Blocked", "text/html"), "A web page arrived in place of player.js"),
        ((404, b""), "The server answered 404 for player.js"),
    ]:
        served.intercept = lambda path, request, a=answer: (
            path == "player.js" and not request.answer(*a)
        )
        page.goto(served.url)
        expect(page.get_by_role("alert")).to_contain_text(complaint)
        assert not re.search("Loading|JavaScript", page.get_by_role("main").inner_text())
    visit.faults.clear()  # those that could not be parsed


@pytest.mark.parametrize(("types", "file"), [((), "core.js"), ((".js",), "pyodide.mjs")])
def test_a_pyscript_page_names_a_module_with_the_wrong_type(visit, host, site, types, file):
    served = host(site.files, types=(".html", ".css", *types))
    page = visit(f"{served.url}games/snake/pyscript.html")
    expect(page.locator("[data-pygames-notice]")).to_contain_text(f"refused {file}")
    visit.faults.clear()


def test_a_single_file_that_may_not_run_scripts_says_what_to_do(visit, tmp_path, project):
    (tmp_path / "game.html").write_bytes(single_file(project)["index.html"])
    page = visit((tmp_path / "game.html").as_uri(), phone=True, java_script_enabled=False)
    expect(page.get_by_text("An iPhone or iPad only previews")).to_be_in_viewport()
    expect(page.get_by_text("Loading")).to_be_hidden()
