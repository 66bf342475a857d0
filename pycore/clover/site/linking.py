# This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of
# the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.
"""Cuts out of Pyodide what serves only to link compiled packages, which Clover never loads.

Stock Pyodide exports 8,500 C symbols and wraps 260 OpenGL functions, at every start.
"""

from __future__ import annotations

import re
from collections.abc import Collection

from clover.site.tools import SiteError

_ASSIGNMENTS = re.compile(r"(?<=function assignWasmExports\(wasmExports\)\{).*?(?=\})")
_DECLARATIONS = re.compile(r"(?<=var )_set_method_docstring,[\w,]+")
_EDITS = {
    # Gives every export an address, for packages to find it by.
    "updateGOT(origExports);": "",
    # Lists every function that has an address, so that none is given two.
    "updateTableMap(0,wasmTable.length)": "",
    # OpenGL's functions become null pointers.
    "if(entry.value==-1){": 'if(symName.startsWith("emscripten_gl"))entry.value=0;'
    "if(entry.value==-1){",
    # A function in brackets is compiled as it arrives, and not later on the page's own thread.
    "async function _createPyodideModule(": "export default(async function(",
    "export default _createPyodideModule;": ");",
}
_EXPORT_SECTION = 7


def unlinked(script: str, wasm: bytes, callers: str) -> tuple[str, bytes]:
    """`pyodide.asm.mjs` and its wasm, with only the exports that it or `callers` name."""
    assignments, declarations = _only(_ASSIGNMENTS, script), _only(_DECLARATIONS, script)
    rest = script.replace(assignments, "").replace(declarations, "")
    named = set(re.findall(r"\w+", rest + callers))
    kept = [each for each in assignments.split(";") if each.partition("=")[0] in named]
    variables = [name for name in declarations.split(",") if name in named]
    script = script.replace(assignments, ";".join(kept)).replace(declarations, ",".join(variables))
    for old, new in _EDITS.items():
        script = script.replace(_only(re.compile(re.escape(old)), script), new)
    exports = re.findall(r'(?:wasmExports\["|wasmExports\.|resolveGlobalSymbol\(")(\w+)', script)
    return script, _with_exports(wasm, {*exports, "__main_argc_argv"})


def _only(pattern: re.Pattern[str], script: str) -> str:
    found: list[str] = pattern.findall(script)
    if len(found) != 1:
        raise SiteError(f"Pyodide's script has changed: {len(found)} matches of {pattern.pattern}")
    return found[0]


def _with_exports(wasm: bytes, wanted: Collection[str]) -> bytes:
    start = 8
    while wasm[start] != _EXPORT_SECTION:
        start = sum(_number(wasm, start + 1))
    count, at = _number(wasm, _number(wasm, start + 1)[1])
    kept = []
    for _ in range(count):
        # An export is a name, a byte for its kind, and an index.
        length, name = _number(wasm, at)
        end = _number(wasm, name + length + 1)[1]
        if wasm[name : name + length].decode() in wanted:
            kept.append(wasm[at:end])
        at = end
    section = _encoded(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _encoded(len(section)) + section + wasm[at:]


def _number(wasm: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends."""
    if wasm[at] < 128:
        return wasm[at], at + 1
    higher, end = _number(wasm, at + 1)
    return wasm[at] - 128 + 128 * higher, end


def _encoded(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _encoded(number >> 7)
