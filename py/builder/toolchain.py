"""The pinned tools that the build fetches: Node packages, Python packages and micropip."""

import os
import shutil
import sys
import tomllib
from hashlib import sha256
from pathlib import Path

from builder.shell import CACHE, ROOT, BuildError, announce, run

OLDEST_NODE = 20
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"


def _fetch_once(stamp: Path, wanted: str, what: str, installer: str, *command: str | Path) -> None:
    """The stamp says what was last installed."""
    if not stamp.exists() or stamp.read_text() != wanted:
        announce(f"Fetching {what}...")
        run(*command, failure=f"{installer} couldn't download the packages; check the network")
        stamp.write_text(wanted)


def node() -> str:
    """Node, with the packages of package-lock.json installed."""
    program, npm = shutil.which("node"), shutil.which("npm")
    if not program or not npm:
        raise BuildError(f"The build needs Node {OLDEST_NODE} or newer, with npm, on the PATH.")
    version = run(program, "--version", failure="Node doesn't start").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"The build needs Node {OLDEST_NODE} or newer, and found {version}.")
    install = npm, "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--fetch-retries=1"
    lock = sha256((ROOT / "package-lock.json").read_text(encoding="utf-8").encode()).hexdigest()
    stamp = ROOT / "node_modules/.installed"
    _fetch_once(stamp, lock, "Pyodide and the Node tools", "npm", *install)
    return program


def python(*groups: str) -> Path:
    """The Python of `.venv`, with these dependency groups of pyproject.toml installed."""
    program = VENV_BIN / "python"
    if not shutil.which("pip", path=VENV_BIN):
        failure = "Python couldn't make a virtual environment; on Debian, install python3-venv"
        run(sys.executable, "-m", "venv", "--clear", VENV, failure=failure)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for group in groups:
        wanted, stamp = project["dependency-groups"][group], VENV / f".installed-{group}"
        install: list[str | Path] = [program, "-m", "pip", "install", *wanted]
        _fetch_once(stamp, " ".join(wanted), f"the Python tools ({group})", "pip", *install)
    return program


def micropip_wheel() -> Path:
    wheel = CACHE / f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
    if not wheel.exists():
        download = "download", "--no-deps", "--python-version=3.14", "--only-binary=:all:"
        wanted = f"micropip=={MICROPIP_VERSION}"
        failure = "pip couldn't download micropip; check the network"
        run(python(), "-m", "pip", *download, "--dest", CACHE, wanted, failure=failure)
    if sha256(wheel.read_bytes()).hexdigest() != MICROPIP_SHA256:
        wheel.unlink()
        raise BuildError("The download of micropip doesn't match its pinned hash. Try again.")
    return wheel
