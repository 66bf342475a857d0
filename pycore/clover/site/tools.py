"""What every step of the build needs: outside programs, the per-user cache, hashes and zips."""

from __future__ import annotations

import hashlib
import io
import os
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from clover.errors import CloverError

Files = dict[str, bytes]
"""Contents by relative path."""

PACKAGE = Path(__file__).parent.parent
# An installed wheel carries web/ inside the package; a checkout has it at the top.
WEB = PACKAGE / "web" if (PACKAGE / "web").is_dir() else PACKAGE.parent.parent / "web"


class SiteError(CloverError):
    """The site cannot be built or served."""


def node_tool(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SiteError(f"{name} was not found; building the site needs Node.js 20 or later")
    return path


def run(command: list[str], purpose: str, folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower()]
        cause = (errors or lines or [f"exit status {done.returncode}"])[0]
        raise SiteError(f"could not {purpose}: {cause[:200]}")


def cached(name: str, make: Callable[[Path], bytes], sound: Callable[[bytes], bool]) -> bytes:
    """A file from the per-user cache. If absent or unsound, it is made in a scratch folder."""
    root = Path(os.environ.get("CLOVER_CACHE") or platformdirs.user_cache_dir("clover"))
    path = root / name
    if path.is_file() and sound(data := path.read_bytes()):
        return data
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root) as scratch:
        data = make(Path(scratch))
        if not sound(data):
            raise SiteError(f"{name} does not match its pinned hash, and was not used")
        # A rename, so that a build running beside this one never reads half a file.
        (Path(scratch) / "whole").write_bytes(data)
        (Path(scratch) / "whole").replace(path)
    return data


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def read_tree(folder: Path, pattern: str, prefix: str = "") -> Files:
    paths = sorted(folder.glob(pattern))
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pack(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates in it: the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def unpack(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
