"""Compiles Python ahead of time, which is most of what makes the page start quickly.

Bytecode belongs to one version of Python, so Pyodide itself does the work, under Node.
"""

from __future__ import annotations

import json
import zipfile
import zlib
from functools import cache
from pathlib import Path, PurePosixPath

from clover.site.downloads import PYODIDE, from_npm
from clover.site.tools import Files, cached, fingerprint, node_tool, pack, run, unpack

_SCRIPT = Path(__file__).with_name("compile.mjs")


def compiled(files: Files) -> Files:
    """The bytecode of each `.py` file, under the name of its source."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    script = _SCRIPT.read_bytes()

    def make(scratch: Path) -> bytes:
        inputs = from_npm(PYODIDE) | {"sources.zip": pack(sources), _SCRIPT.name: script}
        for name, data in inputs.items():
            (scratch / name).write_bytes(data)
        run([node_tool("node"), _SCRIPT.name], "compile Python under Node.js 20 or later", scratch)
        return pack(unpack((scratch / "bytecode.zip").read_bytes()))

    def whole(data: bytes) -> bool:
        try:
            return unpack(data).keys() == sources.keys()
        except (zipfile.BadZipFile, zlib.error):
            return False

    key = fingerprint(sources | {PYODIDE.version: script})
    return unpack(cached(f"bytecode-{key}.zip", make, whole))


def cache_path(source: str) -> str:
    """Where an import of this source looks for its bytecode."""
    path = PurePosixPath(source)
    return f"{path.parent}/__pycache__/{path.stem}.{_tag()}.pyc"


@cache
def _tag() -> str:
    version = json.loads(from_npm(PYODIDE)["pyodide-lock.json"])["info"]["python"]
    return "cpython-{}{}".format(*version.split("."))
