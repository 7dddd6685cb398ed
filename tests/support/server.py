"""A file server on 127.0.0.1 that counts what it sends, and can be made to misbehave."""

import mimetypes
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Literal, Self
from urllib.parse import quote, unquote, urlsplit

Fault = Literal["missing", "cut off", "altered", "stalled", "unreachable"]


class Server(ThreadingHTTPServer):
    """Serves each folder under its path prefix. It never compresses."""

    def __init__(self, folders: dict[str, Path]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folders = folders
        self.sent: list[tuple[str, int]] = []
        # By the start of a file's name.
        self.faults: dict[str, Fault] = {}
        self.content_type: Callable[[Path], str | None] = lambda file: mimetypes.guess_type(file)[0]
        self.headers: dict[str, str] = {}
        self.stopped = Event()
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def url(self, path: str = "/") -> str:
        return f"http://127.0.0.1:{self.server_port}{quote(path)}"

    def stop(self) -> None:
        self.stopped.set()
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        prefix = max(filter(path.startswith, self.server.folders), key=len, default=None)
        if prefix is None:
            return self.send_error(404)
        file = self.server.folders[prefix] / (path.removeprefix(prefix) or "index.html")
        faults = self.server.faults.items()
        fault = next((fault for start, fault in faults if file.name.startswith(start)), None)
        if fault == "unreachable":
            return None
        if fault == "missing" or not file.is_file():
            return self.send_error(404)
        with suppress(ConnectionError):
            self._send(file, fault)
        return None

    def _send(self, file: Path, fault: Fault | None) -> None:
        body = file.read_bytes()
        half = body[: len(body) // 2]
        body = {"cut off": half, "altered": half + bytes(len(body) - len(half))}.get(
            fault or "", body
        )
        self.send_response(200)
        self.send_header(
            "Content-Type", self.server.content_type(file) or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Last-Modified", self.date_time_string(file.stat().st_mtime))
        for header in self.server.headers.items():
            self.send_header(*header)
        self.end_headers()
        self.server.sent.append((file.name, len(body)))
        self.wfile.write(half if fault == "stalled" else body)
        if fault == "stalled":
            self.server.stopped.wait()

    def log_message(self, *_: object) -> None:
        pass
