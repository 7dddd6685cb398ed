"""Serving a built site on this machine, and copying it out for a host."""

import filecmp
import shutil
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tripeaks.game import TriPeaksError

# Browsers keep saves by port, so a busy one is an error and not a reason to pick another.
DEFAULT_PORT = 8328
# Not the system's: the registry of Windows can call a script text/plain, which no worker may be.
_TYPES = {
    ".bin": "application/octet-stream",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}


class _Server(ThreadingHTTPServer):
    # Elsewhere this only allows a quick restart. On Windows it binds a port that is in use.
    allow_reuse_address = sys.platform != "win32"


class _QuietHandler(SimpleHTTPRequestHandler):
    extensions_map = _TYPES

    def log_message(self, *_: object) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed in mid-download.
            super().handle()


def serve_site(site: Path, port: int, *, open_browser: bool) -> None:
    try:
        server = _Server(("127.0.0.1", port), partial(_QuietHandler, directory=site))
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", error)
        raise TriPeaksError(f"Can't use port {port}: {cause}. Pick another with --port.") from None
    with server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"TriPeaks is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()


def packaged_site() -> Path:
    site = Path(__file__).parent / "site"
    if not site.is_dir():
        raise TriPeaksError("This copy has no built site. In a checkout, use `python3 build.py`.")
    return site


def export_site(site: Path, folder: Path) -> None:
    """Copy the site, unless the folder holds anything but files of this very site."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for present in sorted(folder.iterdir()):
            ours = site / present.name
            if not (ours.is_file() and present.is_file() and filecmp.cmp(ours, present, False)):
                raise TriPeaksError(
                    f"{folder} has other files in it, such as {present.name}. "
                    "Nothing was written: name a new or empty folder."
                )
        for file in site.iterdir():
            shutil.copyfile(file, folder / file.name)
    except OSError as error:
        raise TriPeaksError(f"Can't write to {folder}: {error.strerror}.") from None
