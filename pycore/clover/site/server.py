"""Serves the site on this computer only."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import tempfile
import threading
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, ClassVar

from clover.site.assemble import build
from clover.site.tools import SiteError

DEFAULT_PORT = 8617
"""A browser keeps saved games by port, so the default is fixed and out of other tools' way."""


class Handler(SimpleHTTPRequestHandler):
    # Some systems register wrong types for these, and browsers then refuse the files.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def handle(self) -> None:
        # A tab that closes in mid-download is no error.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    # The page asks for its whole runtime at once.
    request_queue_size = 64
    # On Windows this option would let two servers share a busy port.
    allow_reuse_address = os.name != "nt"


def serve(port: int | None = None, open_browser: bool = True) -> None:
    """Build the site and serve it until interrupted. With no port given, a busy one is passed."""
    with tempfile.TemporaryDirectory(prefix="clover-") as folder, _bind(folder, port) as server:
        build(folder)
        url = f"http://127.0.0.1:{server.server_port}/"
        if port is None and server.server_port != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is busy. Games saved there do not show on another port.")
        print(f"Clover is at {url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def _bind(folder: str, port: int | None) -> Server:
    handler = functools.partial(Handler, directory=folder)
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else [port]:
        try:
            return Server(("127.0.0.1", candidate), handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SiteError(f"cannot use port {candidate}: {error.strerror}") from None
    raise SiteError(f"port {port or DEFAULT_PORT} is busy; choose another with --port")
