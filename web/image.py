"""Run on the device, before the interpreter's image is stored: imports all that is pure Python.

`ui` and `pyscript` hold on to the page, so they are only unpacked, and run at every start.
"""

import gc
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

# What PyScript and `ui` import in their turn.
_OTHERS = "asyncio base64 html inspect pathlib traceback warnings"
_PYC_HEADER = 16


class Unpacked(Loader):
    """Finds and runs modules whose code is in memory already."""

    def __init__(self) -> None:
        self.code: dict[str, CodeType] = {}
        self.packages: set[str] = set()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        # The worker has no page.zip, and takes `pyscript` as PyScript writes it out.
        if name not in self.code or "page.zip" not in sys.path:
            return None
        return ModuleSpec(name, self, is_package=name in self.packages)

    def exec_module(self, module: ModuleType) -> None:
        exec(self.code[module.__name__], module.__dict__)


def take_in(archive: zipfile.ZipFile) -> None:
    unpacked = Unpacked()
    for path in archive.namelist():
        name = path.partition(".")[0].removesuffix("/__init__").replace("/", ".")
        if path.startswith("clover/"):
            import_module(name)
        elif path.endswith(".pyc"):
            unpacked.code[name] = marshal.loads(archive.read(path)[_PYC_HEADER:])
            unpacked.packages.add(name.rpartition(".")[0])
    sys.meta_path.insert(0, unpacked)


for other in _OTHERS.split():
    import_module(other)
sys.path.insert(0, "page.zip")
with zipfile.ZipFile("page.zip") as modules:
    take_in(modules)
sys.path.remove("page.zip")
gc.collect()
gc.freeze()
