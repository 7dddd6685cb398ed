"""What a slow step of the build made, kept for as long as its inputs are unchanged."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.shell import CACHE, ROOT

# Every step depends on the build itself, and on the tools that it pins.
_THE_BUILD = "py/builder/**/*.py", "py/builder/*.js", "package-lock.json", "pyproject.toml"
_KEPT_OF_EACH = 8


def made_by(step: Callable[[Path], None], *inputs: str) -> Path:
    """The folder that the step fills, from the files that match these patterns."""
    digest = sha256()
    for file in sorted({file for each in (*_THE_BUILD, *inputs) for file in ROOT.glob(each)}):
        if file.is_file():
            digest.update(bytes(file.relative_to(ROOT)) + sha256(file.read_bytes()).digest())
    shelf = CACHE / "steps" / step.__name__
    folder = shelf / digest.hexdigest()[:20]
    if not folder.exists():
        shelf.mkdir(parents=True, exist_ok=True)
        for old in sorted(shelf.iterdir(), key=lambda each: each.stat().st_mtime)[:-_KEPT_OF_EACH]:
            shutil.rmtree(old, ignore_errors=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            (made := Path(scratch) / "made").mkdir()
            step(made)
            # Only finished work takes the name. Another build may have got there first.
            with suppress(OSError):
                made.rename(folder)
    folder.touch()
    return folder
