"""The solver's Web Worker. It answers the questions in `clover.worker`, several at a time."""

import asyncio
import gc
import sys

import pyodide_js
from pyscript import config, sync

_jobs: dict[int, asyncio.Future[str]] = {}


async def install() -> bool:
    """True if the interpreter was restored from its image, and so had the package already."""
    if "clover" in sys.modules:
        return True
    await pyodide_js.loadPackage("micropip", messageCallback=lambda _: None)
    import micropip

    await micropip.install(config["wheel"])
    import clover.worker.questions  # noqa: F401

    # micropip leaves many objects behind, which every full collection would look through.
    gc.freeze()
    return False


async def ask(job: int, question: str) -> str:
    from clover.worker.line import answer

    _jobs[job] = asyncio.ensure_future(answer(question))
    try:
        return await _jobs[job]
    except asyncio.CancelledError:
        return ""
    finally:
        del _jobs[job]


def drop(job: int) -> None:
    if job in _jobs:
        _jobs[job].cancel()


sync.install = install
sync.ask = ask
sync.drop = drop
sync.ping = lambda: True
