"""The upgrade command's own rules. A whole run takes minutes, so no test makes one."""

import re
import subprocess
import sys

import pytest

from tools import upgrade

ROOT = upgrade.ROOT
NEXT = {"python": "3.99.1", "series": "3.99", "platform": "pyemscripten_2099_0_wasm32"}
PRIVATE = r"\._api\b|\._module\b|\bAPI\.[a-z]|_loadSnapshot|instantiateWasm|HEAP|trackingDelegate"


def files_with(pattern, *folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    sources = (path for path in paths if path.suffix in (".py", ".ts", ".mjs", ".md", ".txt"))
    names = {path.relative_to(ROOT).as_posix(): path for path in sources}
    return {
        name
        for name, path in names.items()
        if "/publish/assets/" not in name and re.search(pattern.encode(), path.read_bytes())
    }


@pytest.fixture
def copy(tmp_path):
    for name in upgrade.CHANGED:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    return tmp_path


def contents(root):
    return {name: (root / name).read_text(encoding="utf-8") for name in upgrade.CHANGED}


def test_only_the_adapter_makes_private_calls():
    outside = files_with(PRIVATE, "site/scripts", "site/entries")
    assert {name for name in outside if "/adapter/" not in name} == set()


def test_the_command_knows_each_file_that_states_a_fact_of_pyodides():
    facts = {fact: re.escape(value) for fact, value in upgrade.facts().items()}
    pattern = rf"{facts['python']}\b|{facts['platform']}|(/python|'s Python ){facts['series']}"
    found = files_with(pattern, "pygames", "site", "tools", "docs", "licenses")
    assert found - upgrade.CHANGED == set()


def test_a_new_python_is_written_wherever_the_old_one_stood(copy):
    old = upgrade.facts()
    upgrade.restate(copy, old, NEXT)
    now = contents(copy)
    assert '"/lib/python3.99"' in now["site/scripts/loader/files.ts"]
    assert 'PYTHON = "3.99.1"' in now["pygames/publish/packages/index.py"]
    assert "_2099_0_wasm32 --python-version 3.99" in now["tests/kinds/test_wheels.py"]
    upgrade.restate(copy, NEXT, old)
    assert contents(copy) == contents(ROOT)


@pytest.mark.parametrize("version", ["latest", "314", "^314.0.8", "314.0.8 x", "../pyodide"])
def test_a_version_that_is_not_exact_is_refused(version):
    command = [sys.executable, ROOT / "build.py", "upgrade", version]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "is not an exact version" in done.stderr


def test_the_builds_own_checks_fail_loudly():
    command = ["node", "--test-reporter=spec", "tests/adapter/build.test.mjs"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
