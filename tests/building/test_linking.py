import json
import subprocess

import pytest

from clover.site import SiteError
from clover.site.downloads import PYODIDE, from_npm
from clover.site.linking import unlinked

EXPORTS = """const module = new WebAssembly.Module(require("fs").readFileSync(0));
console.log(JSON.stringify(WebAssembly.Module.exports(module).map(({name}) => name)))"""


@pytest.fixture(scope="module")
def stock():
    files = from_npm(PYODIDE)
    return files["pyodide.asm.mjs"].decode(), files["pyodide.asm.wasm"]


def exports(wasm):
    found = subprocess.run(["node", "-e", EXPORTS], input=wasm, capture_output=True, check=True)
    return set(json.loads(found.stdout))


def test_an_export_stays_only_if_something_names_it(stock):
    unasked, asked = (exports(unlinked(*stock, callers)[1]) for callers in ("", "_PyList_Sort()"))
    assert asked - unasked == {"PyList_Sort"}
    assert "malloc" in unasked
    assert len(unasked) < len(exports(stock[1])) / 10


def test_a_script_that_has_changed_is_refused(stock):
    script, wasm = stock
    with pytest.raises(SiteError, match="Pyodide's script has changed: 0 matches of updateGOT"):
        unlinked(script.replace("updateGOT(origExports)", "updateGOT(others)"), wasm, "")
