"""The browser's wheel: every floor beneath the page, with no dependencies."""

from __future__ import annotations

import base64
import hashlib

from clover import __version__
from clover.site.tools import PACKAGE, Files, pack, read_tree

NAME = f"clover-{__version__}-py3-none-any.whl"
_LEFT_OUT = ("__main__.py", "library.py", "cli", "site", "web")


def sources() -> Files:
    found = read_tree(PACKAGE, "**/*.py", "clover/")
    return {name: data for name, data in found.items() if name.split("/")[1] not in _LEFT_OUT}


def make(files: Files) -> bytes:
    info = f"clover-{__version__}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: clover\nVersion: {__version__}\n"
    files = files | {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    return pack(files | {f"{info}/RECORD": "".join([*record, f"{info}/RECORD,,\n"]).encode()})


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
