"""Puts the site together and writes it to a folder.

Apart from the entry points, every file lies in a folder named by the hash of its contents. So no
cache can mix two releases, and an unchanged runtime keeps its address.
"""

from __future__ import annotations

import json
import os
import shutil
from pathlib import Path

from clover.site import bytecode, page, runtime, wheel
from clover.site.art import leaf
from clover.site.tools import WEB, Files, SiteError, fingerprint, pack, read_tree

MARKER = ".clover-site"
"""Lists what a build put in its folder, which is all that a later build may remove."""

_UNNAMED = "(the hash of the site, this page included)"
_PLUGINS = ("error", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal")


def build(folder: str | os.PathLike[str], *, stock: bool = False) -> None:
    """Write the site. `stock` leaves out the start-up measures, for benchmarks to compare with."""
    target = Path(folder)
    try:
        old = _own_entries(target)
        files = site_files(stock)
        entries = sorted({name.partition("/")[0] for name in files})
        target.mkdir(parents=True, exist_ok=True)
        # Marked first, so that an interrupted build can be run again.
        (target / MARKER).write_text("\n".join(sorted({*entries, *old})))
        for path in (target / name for name in old):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        for name, data in files.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(data)
        (target / MARKER).write_text("\n".join(entries))
    except OSError as error:
        raise SiteError(f"cannot write {error.filename or target}: {error.strerror}") from None


def site_files(stock: bool = False) -> Files:
    runtime_name, files = _in_hashed_folder("runtime", runtime.files(stock))
    app, app_files = _in_hashed_folder("app", _app_files(runtime_name, stock))
    files |= app_files
    before_ready = [name for name in files if not name.endswith(("/worker.py", ".png", ".whl"))]
    settings = {
        "release": _UNNAMED,
        "app": app,
        "wheel": f"{app}/{wheel.NAME}",
        "core": f"{runtime_name}/pyscript/core.js",
        "preload": {} if stock else {name: len(files[name]) for name in before_ready},
    }
    python = {
        "interpreter": f"./{app}/interpreter.js",
        "files": {f"./{app}/page.zip": "./page.zip", f"./{app}/pyscript.zip": "./*"},
        "plugins": [f"!{name}" for name in _PLUGINS],
    }
    files["index.html"] = page.render(settings, python, app)
    files["manifest.webmanifest"] = _manifest(app)
    files |= runtime.licences()
    release_name = fingerprint(files)
    files["index.html"] = files["index.html"].replace(_UNNAMED.encode(), release_name.encode())
    release = {
        "name": release_name,
        "app": app,
        "runtime": runtime_name,
        "files": {name: page.integrity(data) for name, data in files.items()},
    }
    worker = (WEB / "js/sw.js").read_text(encoding="utf-8")
    files["sw.js"] = f"const RELEASE = {json.dumps(release, indent=2)};\n\n{worker}".encode()
    # Without this, GitHub Pages runs a published branch through Jekyll.
    return files | {".nojekyll": b""}


def _own_entries(target: Path) -> list[str]:
    if target.is_file():
        raise SiteError(f"{target} is a file, not a folder")
    present = [path.name for path in target.iterdir()] if target.exists() else []
    if present and MARKER not in present:
        raise SiteError(f"{target} is not empty and is not a Clover site; choose another folder")
    listed = (target / MARKER).read_text().splitlines() if present else []
    return [name for name in present if name in listed]


def _in_hashed_folder(kind: str, files: Files) -> tuple[str, Files]:
    folder = f"{kind}-{fingerprint(files)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _app_files(runtime_name: str, stock: bool) -> Files:
    core = wheel.sources()
    modules = core | read_tree(WEB, "ui/**/*.py")
    pyscript: Files = {}
    if not stock:
        # `pyscript.web` is by far the largest module, and is never imported.
        pyscript = {n: d for n, d in runtime.pyscript_sources().items() if n != "pyscript/web.py"}
        code = bytecode.compiled(modules | pyscript)
        core |= {bytecode.cache_path(name): code[name] for name in core}
        modules = {f"{name}c": code[name] for name in modules}
        pyscript = {bytecode.cache_path(name): code[name] for name in pyscript}
    interpreter = (WEB / "js/interpreter.js").read_text(encoding="utf-8")
    return read_tree(WEB, "*.py") | {
        wheel.NAME: wheel.make(core),
        "page.zip": pack(modules),
        "pyscript.zip": pack(pyscript),
        "interpreter.js": page.fill(interpreter, {"runtime": runtime_name}).encode(),
        **{f"icon-{size}.png": leaf.icon(size) for size in (192, 512)},
    }


def _manifest(app: str) -> bytes:
    icons = [
        {"src": f"{app}/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Clover",
        "short_name": "Clover",
        "description": "Three patience games with every card face up, and a hint that knows.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": leaf.BACKGROUND,
        "theme_color": leaf.BACKGROUND,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()
