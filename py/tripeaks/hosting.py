"""Serving a built site on this machine."""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tripeaks.errors import TriPeaksError

# Browsers keep saves by port, so a busy one is an error and not a reason to pick another.
DEFAULT_PORT = 8328


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:  # type: ignore[override]
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed in mid-download.
            super().handle()


def serve_site(site: Path, port: int, *, open_browser: bool) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(QuietHandler, directory=site))
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", error)
        raise TriPeaksError(f"Can't use port {port}: {cause}. Pick another with --port.") from None
    with server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"TriPeaks is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
