"""PyScript, Pyodide and micropip, cut down to what the page uses."""

from __future__ import annotations

import json
import re
from fnmatch import fnmatch
from pathlib import Path

from clover.site import bytecode, linking
from clover.site.downloads import MICROPIP, PYODIDE, PYSCRIPT, from_npm, from_pip, wheel_name
from clover.site.tools import WEB, Files, pack, read_tree, unpack

# PyScript fetches this one plugin even when it is switched off.
_PYSCRIPT_FILES = re.compile(r"dist/(core|(core|error)-[\w-]+)\.js")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED = Path(__file__).with_name("unused-modules.txt")


def files(stock: bool = False) -> Files:
    """The runtime's files. `stock` keeps Pyodide and its standard library as they are shipped."""
    pyodide = from_npm(PYODIDE)
    found = {
        name.replace("dist/", "pyscript/"): data
        for name, data in from_npm(PYSCRIPT).items()
        if _PYSCRIPT_FILES.fullmatch(name)
    }
    library = pyodide["python_stdlib.zip"]
    if not stock:
        pyodide |= _unlinked(pyodide, found)
    return (
        found
        | {f"pyodide/{name}": pyodide[name] for name in _PYODIDE_FILES}
        | {
            "pyodide/python_stdlib.zip": library if stock else _quick_library(library),
            f"pyodide/{wheel_name(MICROPIP)}": from_pip(MICROPIP),
        }
    )


def lock() -> str:
    """Pyodide's list of packages, with micropip alone, under the hash of the wheel from pip."""
    stock = json.loads(from_npm(PYODIDE)["pyodide-lock.json"])
    micropip = stock["packages"]["micropip"] | {"sha256": MICROPIP.digest}
    return json.dumps({"info": stock["info"], "packages": {"micropip": micropip}})


def pyscript_sources() -> Files:
    """The `pyscript` package, which PyScript writes out and imports at every start."""
    module = from_npm(PYSCRIPT)["src/stdlib/pyscript.js"].decode()
    sources = json.loads(module[module.index("{") : module.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": text.encode() for name, text in sources.items()}


def licences() -> Files:
    found = read_tree(Path(__file__).with_name("licences"), "*.txt", "licences/")
    index = found["licences/index.txt"].decode().format(pyodide=PYODIDE.version)
    found["licences/index.txt"] = index.encode()
    found["licences/pyodide-edits.txt"] = Path(linking.__file__).read_bytes()
    found["licences/removed-modules.txt"] = _UNUSED.read_bytes()
    found["licences/apache-2.0.txt"] = from_npm(PYSCRIPT)["LICENSE"]
    info = f"micropip-{MICROPIP.version}.dist-info"
    found["licences/mpl-2.0.txt"] = unpack(from_pip(MICROPIP))[f"{info}/licenses/LICENSE"]
    return found


def _unlinked(pyodide: Files, pyscript: Files) -> Files:
    library = unpack(pyodide["python_stdlib.zip"])
    python = [data for name, data in library.items() if name.startswith(("pyodide/", "_pyodide/"))]
    callers = b"\n".join([pyodide["pyodide.mjs"], *pyscript.values(), *python]).decode()
    script, wasm = pyodide["pyodide.asm.mjs"].decode(), pyodide["pyodide.asm.wasm"]
    script, wasm = linking.unlinked(script, wasm, callers)
    return {"pyodide.asm.mjs": script.encode(), "pyodide.asm.wasm": wasm}


def _quick_library(stock: bytes) -> bytes:
    listing = _UNUSED.read_text(encoding="utf-8")
    unused = re.sub("#.*", "", listing).split()
    kept = {
        name: data
        for name, data in unpack(stock).items()
        if not any(fnmatch(name, f"{pattern}[./]*") for pattern in unused)
    } | read_tree(WEB / "runtime", "*.py")
    others = {name: data for name, data in kept.items() if not name.endswith(".py")}
    return pack(others | {f"{name}c": data for name, data in bytecode.compiled(kept).items()})
