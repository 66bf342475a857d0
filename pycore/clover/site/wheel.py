"""The browser's wheel: the engine, the solver and `play`, with no dependencies."""

from __future__ import annotations

import base64
import hashlib

from clover import __version__
from clover.site.tools import PACKAGE, Files, pack, read_tree

NAME = f"clover-{__version__}-py3-none-any.whl"


def sources() -> Files:
    patterns = ("*.py", "solver/**/*.py", "play/**/*.py")
    found = (read_tree(PACKAGE, pattern, "clover/").items() for pattern in patterns)
    return {name: data for items in found for name, data in items if "__main__" not in name}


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
