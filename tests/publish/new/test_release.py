import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from tests.support.projects import published, pygames, write_tree
from tools.stamp_release import stamped

ROOT = Path(__file__).parents[3]
PYPROJECT = (ROOT / "pyproject.toml").read_text()
REPOSITORY = "https://forge.example/school/pygames"
ACTIONLINT = shutil.which("actionlint") or shutil.which(
    Path(sys.prefix, "actionlint/bin/actionlint")
)


@pytest.mark.skipif(not ACTIONLINT, reason="actionlint is not installed")
def test_our_workflows_and_a_new_projects_pass_actionlint(tmp_path):
    pygames("new", tmp_path)
    workflows = [*ROOT.glob(".github/workflows/*.yml"), *tmp_path.glob(".github/workflows/*.yml")]
    assert len(workflows) == 5
    result = subprocess.run([ACTIONLINT, *workflows], capture_output=True, text=True, cwd=ROOT)
    assert result.returncode == 0, result.stdout


def test_a_tag_must_be_the_version():
    with pytest.raises(SystemExit, match=r"The tag is v99\.0"):
        stamped(PYPROJECT, REPOSITORY, "v99.0")


def call(*words, **options):
    result = subprocess.run(words, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_a_release_is_published_only_once_it_has_its_files():
    workflow = (ROOT / ".github/workflows/release.yml").read_text()
    assert re.search(
        r"release create .*\.whl .*--draft .*\n.*release edit .*--draft=false", workflow
    )


def install(folder, *words, cwd=None):
    """A new environment that has these, and finds the kit's dependencies in ours."""
    venv.create(folder, symlinks=os.name != "nt")
    pip = (sys.executable, "-m", "pip", "--python", folder, "install", "--no-compile")
    call(*pip, "--no-deps", "--no-index", *words, cwd=cwd)
    # A folder named in a .pth file lends its packages, but not its own link to the checkout.
    (packages,) = folder.rglob("site-packages")
    (packages / "ours.pth").write_text(sysconfig.get_path("purelib"))
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    alone = os.environ | {"PATH": str(programs), "PYTHONPATH": ""}
    return lambda command, cwd: call(programs / "pygames", *command.split(), cwd=cwd, env=alone)


def test_a_new_project_carries_to_github_a_kit_that_is_from_no_release(tmp_path):
    pygames("new", game := tmp_path / "game")
    (tmp_path / "everywhere").write_text("*.whl\n")
    call("git", "init", game)
    git = ("git", "-c", f"core.excludesFile={tmp_path / 'everywhere'}")
    call(*git, "add", ".", cwd=game)
    call(*git, "checkout-index", "--all", f"--prefix={tmp_path}/pushed/", cwd=game)
    shutil.rmtree(game)

    pushed = tmp_path / "pushed"
    kit, tests = (pushed / "requirements.txt").read_text().splitlines()
    assert tests == "pytest"
    run = install(tmp_path / "venv", kit, cwd=pushed)
    run("build . --out _site", pushed)
    assert published(pushed / "_site").keys() == {"main.py"}

    # That copy was installed from a wheel file, and hands on the same one.
    run("new next", tmp_path)
    assert (tmp_path / "next" / kit).read_bytes() == (pushed / kit).read_bytes()


def test_the_released_wheel_works_alone_with_no_node(tmp_path):
    # A copy, since stamping edits pyproject.toml. It shares the assets that are built already.
    copy = tmp_path / "checkout"
    ignored = shutil.ignore_patterns(
        ".git", ".venv", "node_modules", "_site", "__pycache__", ".*_cache"
    )
    shutil.copytree(ROOT, copy, ignore=ignored)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    call(sys.executable, "tools/stamp_release.py", REPOSITORY, cwd=copy)
    call(sys.executable, "-m", "pip", "wheel", ".", "--no-deps", "-w", tmp_path, cwd=copy)
    (wheel,) = tmp_path.glob("*.whl")
    shutil.rmtree(copy)

    # The repository around the environment has no say over the kit's own games.
    write_tree(tmp_path, {".git/HEAD": "", ".gitignore": "levels.txt\n*.webp"})
    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    call(
        sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", "--no-compile", wheel
    )
    alone = {"cwd": tmp_path, "env": os.environ | {"PATH": str(programs), "PYTHONPATH": ""}}
    for command in ("site --out site", "new game", "build game --out out"):
        call(programs / "pygames", *command.split(), **alone)

    for name in ("site/ru/playground/index.html", "out/sw.js"):
        assert (tmp_path / name).is_file()
    assert "levels.txt" in published(tmp_path / "site/games/breakout")
    version = tomllib.loads(PYPROJECT)["project"]["version"]
    address = f"{REPOSITORY}/releases/download/v{version}/{wheel.name}"
    assert f"pygames-kit @ {address}\n" in (tmp_path / "game/requirements.txt").read_text()
    assert not (tmp_path / "game/.kit").exists()
