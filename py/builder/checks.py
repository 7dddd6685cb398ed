"""Running the tests, the linters and the tools, each with what it needs."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from builder import toolchain
from builder.shell import ROOT, UTF8_OUTPUT, announce, run
from builder.site import build_site

CHROMIUM_SETTING = "TRIPEAKS_CHROMIUM"
# The same engine with no window around it, in which a tab costs a test a quarter less.
_SHELL = "chromium-headless-shell"
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Keeps Chromium from calling home, so that every request seen is the page's own.
CHROMIUM_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def find_chromium(*, windowed: bool = False) -> str | None:
    """The Chromium to drive. None stands for Playwright's own."""
    names = (*_CHROMIUM_NAMES, _SHELL) if windowed else (_SHELL, *_CHROMIUM_NAMES)
    on_path = next(filter(None, map(shutil.which, names)), None)
    return os.environ.get(CHROMIUM_SETTING) or on_path


def _provide_chromium(python: Path) -> None:
    if find_chromium():
        return
    failure = f"Couldn't get a Chromium; install one, or name one in {CHROMIUM_SETTING}"
    if shutil.which("apt-get") and os.geteuid() == 0:
        announce("No Chromium found: installing Debian's package...")
        run("apt-get", "update", failure=failure)
        run("apt-get", "install", "--yes", _SHELL, failure=failure)
    else:
        announce("No Chromium found: using Playwright's download...")
        run(python, "-m", "playwright", "install", "chromium", failure=failure)


def _call(*command: str | Path) -> int:
    folders = os.pathsep.join(str(ROOT / each) for each in ("py", "tests"))
    environment = {**os.environ, **UTF8_OUTPUT, "PYTHONPATH": folders}
    # The tests start Python many times, and each would compile the package anew.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.call(command, cwd=ROOT, env=environment)


def _ready_for_browser() -> Path:
    build_site(ROOT / "dist")
    python = toolchain.python("build", "test")
    _provide_chromium(python)
    return python


def run_tests(arguments: Sequence[str], *, quick: bool) -> int:
    python = toolchain.python("build", "test") if quick else _ready_for_browser()
    left_out = [f"--ignore=tests/{folder}" for folder in ("browser", "building") if quick]
    workers = 2 if quick else 3  # A browser test often waits, and a third fills the gaps.
    return _call(python, "-m", "pytest", f"--numprocesses={workers}", *left_out, *arguments)


def run_tool(name: str, arguments: Sequence[str]) -> int:
    package = "audits" if (ROOT / f"tests/audits/{name}.py").exists() else "tools"
    return _call(_ready_for_browser(), "-m", f"{package}.{name}", *arguments)


def update_languages(new_tags: Sequence[str]) -> int:
    return _call(toolchain.python("build"), "-m", "builder.languages", "update", *new_tags)


def run_linters() -> int:
    node, python = toolchain.node(), toolchain.python("build", "test", "lint")
    tsc = node, "node_modules/typescript/bin/tsc", "--project"
    commands: list[Sequence[str | Path]] = [
        (python, "-m", "ruff", "check"),
        (python, "-m", "ruff", "format", "--check"),
        (python, "-m", "mypy"),
        (toolchain.VENV_BIN / "lint-imports", "--no-logo"),
        (python, "-m", "builder.languages", "check"),
        (node, "node_modules/@biomejs/biome/bin/biome", "ci"),
        (*tsc, "tsconfig.json"),
        (*tsc, "tsconfig.worker.json"),
    ]
    return int(any([_call(*command) for command in commands]))  # noqa: C419 - run them all
