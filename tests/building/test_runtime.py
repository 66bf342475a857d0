"""The interpreter as the site carries it, run under Node."""

import json
import subprocess

from clover.site import runtime
from clover.site.tools import node_tool

RUN = """
import {loadPyodide} from "./pyodide.mjs";
const pyodide = await loadPyodide({indexURL: `${process.cwd()}/`});
console.log(pyodide.runPython(process.argv[1]));
"""
FILES = """
import json, sys, zipimport
zipped = {
    name: module for name, module in sys.modules.items()
    if isinstance(getattr(module, "__loader__", None), zipimport.zipimporter)
    and module.__spec__.name == name
}
json.dumps([
    zipimport.zipimporter.get_filename.__module__,
    {name: module.__file__ for name, module in zipped.items()},
    {name: zipimport._get_module_code(each.__loader__, name)[2] for name, each in zipped.items()},
])
"""


def test_a_zipped_module_is_unpacked_once_and_has_the_file_that_python_would_give_it(tmp_path):
    for name, data in runtime.files().items():
        (tmp_path / name.rpartition("/")[2]).write_bytes(data)
    (tmp_path / "pyodide-lock.json").write_text(runtime.lock())
    command = [node_tool("node"), "--input-type=module", "-e", RUN, FILES]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    named_by, ours, pythons = json.loads(done.stdout)
    assert named_by == "sitecustomize"
    assert {"asyncio", "asyncio.tasks", "inspect"} <= ours.keys()
    assert ours == pythons
