"""The browser's code can import only what the site carries."""

import ast
import re
import sys
from fnmatch import fnmatch

from clover.site import wheel
from clover.site.tools import PACKAGE, WEB, read_tree

_FROZEN = "abc", "codecs", "io", "os", "zipimport"


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_no_module_that_is_left_out_is_imported():
    unused = re.sub("#.*", "", (PACKAGE / "site/unused-modules.txt").read_text()).split()
    sources = wheel.sources() | read_tree(WEB, "**/*.py")
    names = {name for source in sources.values() for name in imported(source)}
    roots = {name.partition(".")[0] for name in names}
    assert roots - sys.stdlib_module_names == {
        "clover",
        "ui",
        "micropip",
        "pyodide",
        "pyodide_js",
        "pyscript",
    }
    paths = {name.replace(".", "/") + "/" for name in names - {*_FROZEN}}
    assert [path for path in paths if any(fnmatch(path, f"{each}/*") for each in unused)] == []
