"""Puts the site together and writes it to a folder.

Apart from the entry points, every file lies in a folder named by the hash of its contents. So no
cache can mix two releases, and an unchanged runtime keeps its address.
"""

from __future__ import annotations

import json
import os
from pathlib import Path, PurePosixPath

from clover.errors import quote
from clover.site import bytecode, page, pictures, runtime, wheel
from clover.site.art import leaf
from clover.site.languages import catalogues, offering
from clover.site.languages.compiling import Translation, file_of
from clover.site.tools import WEB, Files, SiteError, fingerprint, pack, read_tree

MARKER = ".clover-site"
"""Lists the files that a build wrote, which are all that a later build may remove."""

_UNNAMED = "(the hash of the site, this page included)"
_AFTER_READY = ("/worker.py", "/image.py", "/image-maker.js", "/code-keeper.js", ".png", ".whl")
_MODULES = ("interpreter.js", "apple.js", "image.js", "image-maker.js", "code-keeper.js")
_PLUGINS = ("error", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal")


def build(folder: str | os.PathLike[str], *, stock: bool = False, url: str | None = None) -> None:
    """Write the site. `url` is where it will be, which chat apps need to find its picture.

    `stock` leaves out the start-up measures, for benchmarks to compare with.
    """
    target = Path(folder)
    try:
        old = _own_files(target)
        files = site_files(stock, url) if url else site_files(stock)
        target.mkdir(parents=True, exist_ok=True)
        # Marked first, so that an interrupted build can be run again.
        (target / MARKER).write_text("\n".join(sorted({*files, *old})))
        for name in old:
            (target / name).unlink()
            for folder in PurePosixPath(name).parents[:-1]:
                if not any((target / folder).iterdir()):
                    (target / folder).rmdir()
        for name, data in files.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(data)
        (target / MARKER).write_text("\n".join(sorted(files)))
    except OSError as error:
        raise SiteError(f"cannot write {error.filename or target}: {error.strerror}") from None


def site_files(stock: bool = False, url: str = "") -> Files:
    if url and not url.startswith(("https://", "http://")):
        raise SiteError(f"{quote(url, 60)} is not an address that begins with https://")
    runtime_name, files = _in_hashed_folder("runtime", runtime.files(stock))
    translations = {tag: Translation(each) for tag, each in catalogues.read_all().items()}
    words = {
        offering.file_name(tag): file_of(each, page.messages())
        for tag, each in translations.items()
    }
    app, app_files = _in_hashed_folder("app", _app_files(runtime_name, stock) | words)
    files |= app_files
    before_ready = [name for name in files if not name.endswith((*_AFTER_READY, *words))]
    settings = {
        "release": _UNNAMED,
        "app": app,
        "wheel": f"{app}/{wheel.NAME}",
        "core": f"{runtime_name}/pyscript/core.js",
        "preload": {} if stock else {name: len(files[name]) for name in before_ready},
    }
    python = {
        "interpreter": f"./{app}/interpreter.js",
        "files": {f"./{app}/page.zip": "./page.zip"},
        "plugins": [f"!{name}" for name in _PLUGINS],
    }
    files["index.html"] = page.render(
        settings, python, app, url and url.rstrip("/") + "/", translations
    )
    files["manifest.webmanifest"] = _manifest(app, "en", page.DESCRIPTION)
    for tag, language in translations.items():
        description = language.page.get(page.DESCRIPTION, page.DESCRIPTION)
        files[offering.manifest_name(tag)] = _manifest(app, tag, description)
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
    files[".nojekyll"] = b""
    # Only shops and chat apps look at these, so they are no part of what is kept offline.
    return files | pictures.files()


def _own_files(target: Path) -> list[str]:
    if target.is_file():
        raise SiteError(f"{target} is a file, not a folder")
    present = [path.name for path in target.iterdir()] if target.exists() else []
    if present and MARKER not in present:
        raise SiteError(f"{target} is not empty and is not a Clover site; choose another folder")
    listed = (target / MARKER).read_text().splitlines() if present else []
    inside = (name for name in listed if target.resolve() in (target / name).resolve().parents)
    return [name for name in inside if (target / name).is_file()]


def _in_hashed_folder(kind: str, files: Files) -> tuple[str, Files]:
    folder = f"{kind}-{fingerprint(files)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _app_files(runtime_name: str, stock: bool) -> Files:
    core = wheel.sources()
    # `pyscript.web` is by far the largest module, and is never imported.
    pyscript = {n: d for n, d in runtime.pyscript_sources().items() if n != "pyscript/web.py"}
    modules = core | pyscript | read_tree(WEB, "ui/**/*.py")
    if not stock:
        code = bytecode.compiled(modules)
        core |= {bytecode.cache_path(name): code[name] for name in core}
        modules = {f"{name}c": data for name, data in code.items()}
    scripts = {name: (WEB / "js" / name).read_text(encoding="utf-8") for name in _MODULES}
    blanks = {"runtime": runtime_name, "lock": runtime.lock()}
    return read_tree(WEB, "*.py") | {
        wheel.NAME: wheel.make(core),
        "page.zip": pack(modules),
        **{name: page.fill(js, blanks).encode() for name, js in scripts.items()},
        **{f"icon-{size}.png": leaf.icon(size) for size in (192, 512)},
    }


def _manifest(app: str, tag: str, description: str) -> bytes:
    icons = [
        {"src": f"{app}/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Clover",
        "short_name": "Clover",
        "lang": tag,
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": leaf.BACKGROUND,
        "theme_color": leaf.BACKGROUND,
        "icons": icons,
        "screenshots": pictures.screenshots(),
    }
    return json.dumps(manifest, indent=2).encode()
