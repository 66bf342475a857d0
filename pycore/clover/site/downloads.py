"""The pinned packages that the site is made from, fetched through npm and pip."""

from __future__ import annotations

import base64
import hashlib
import io
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from clover.site.tools import Files, cached, node_tool, run


class Pin(NamedTuple):
    name: str
    version: str
    digest: str


PYSCRIPT = Pin(
    "@pyscript/core",
    "0.7.31",
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
PYODIDE = Pin(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
MICROPIP = Pin(
    "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)


def from_npm(pin: Pin) -> Files:
    """The files of a package whose tarball has the pinned SHA-512, in npm's base 64."""

    def download(scratch: Path) -> bytes:
        command = [node_tool("npm"), "pack", f"{pin.name}@{pin.version}", "--ignore-scripts"]
        run([*command, "--fetch-retries=1"], f"download {pin.name} with npm", scratch)
        return next(scratch.glob("*.tgz")).read_bytes()

    data = cached(
        f"{pin.name.lstrip('@').replace('/', '-')}-{pin.version}.tgz",
        download,
        lambda data: base64.b64encode(hashlib.sha512(data).digest()).decode() == pin.digest,
    )
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        files = ((entry.name, archive.extractfile(entry)) for entry in archive)
        return {name.removeprefix("package/"): file.read() for name, file in files if file}


def wheel_name(pin: Pin) -> str:
    return f"{pin.name}-{pin.version}-py3-none-any.whl"


def from_pip(pin: Pin) -> bytes:
    """A wheel with the pinned SHA-256."""

    def download(scratch: Path) -> bytes:
        command = [sys.executable, "-m", "pip", "download", f"{pin.name}=={pin.version}"]
        options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--retries=1"]
        run([*command, *options], f"download {pin.name} with pip", scratch)
        return (scratch / wheel_name(pin)).read_bytes()

    return cached(
        wheel_name(pin), download, lambda data: hashlib.sha256(data).hexdigest() == pin.digest
    )
