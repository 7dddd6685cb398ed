"""Runs in Pyodide: compiles the engine and the standard library into zips of bytecode."""

import marshal
import os
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import tripeaks

STANDINS = Path(__file__).parent / "standins"
# Pyodide's start imports these, and through them half the library, for features that we never use.
REPLACED = {
    "asyncio/__init__.py": "unused.py",
    "_colorize.py": "no_colours.py",
    "pyodide/webloop.py": "no_event_loop.py",
    "pyodide/_package_loader.py": "no_packages.py",
    "sitecustomize.py": "quick_imports.py",
}
HOST_ONLY = {"cli", "hosting.py", "__main__.py"}
# Flags 1: there is no source to check this bytecode against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _zipped(sources: Iterable[tuple[str, bytes]], *, compiled: bool = True) -> bytes:
    # Stored, not deflated: the whole zip is packed, and kept unpacked on the device.
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, source in sorted(sources):
            if compiled and name.endswith(".py"):
                code = compile(source, name, "exec", optimize=2)
                archive.writestr(ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
            else:
                archive.writestr(ZipInfo(name), source)
    return packed.getvalue()


def pack_engine() -> bytes:
    package = Path(tripeaks.__file__).parent
    # Read as text, which evens out a checkout's line endings.
    return _zipped(
        (str(path.relative_to(package.parent)), path.read_text(encoding="utf-8").encode())
        for path in package.rglob("*")
        if path.suffix in (".py", ".txt") and HOST_ONLY.isdisjoint(path.relative_to(package).parts)
    )


def pack_library(only: str | None = None) -> bytes:
    """The whole library as source, or else the files that `imported.library_files` named."""
    with ZipFile(Path(os.__file__).parent) as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    sources |= {name: (STANDINS / standin).read_bytes() for name, standin in REPLACED.items()}
    names = only.split() if only else sources
    return _zipped(((name, sources[name]) for name in names), compiled=bool(only))
