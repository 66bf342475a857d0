"""Times a task in processor time: in CPython, or in the site's Pyodide under Node."""

import base64
import inspect
import pickle
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from clover.site import wheel
from clover.site.downloads import PYODIDE, from_npm
from clover.site.tools import node_tool, pack

Clock = Callable[..., tuple[object, float, float]]
"""Runs a function's task. Gives its answer, its seconds, and the longest between two pauses."""

_SCRIPT = """
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ indexURL: `${process.cwd()}/` });
pyodide.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip");
pyodide.globals.set("seconds", () => {
  const { user, system } = process.threadCpuUsage?.() ?? process.cpuUsage();
  return (user + system) / 1e6;
});
const answer = pyodide.runPython(readFileSync("answer.py", "utf8"));
for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));
"""
_ANSWER = """
import base64, pickle

def answer(line):
    function, arguments = pickle.loads(base64.b64decode(line))
    return base64.b64encode(pickle.dumps(_run(function(*arguments), seconds))).decode()

answer
"""


def _run(task, seconds):
    started = last = seconds()
    longest = 0
    while True:
        try:
            next(task)
        except StopIteration as stop:
            return stop.value, seconds() - started, max(longest, seconds() - last)
        longest = max(longest, (now := seconds()) - last)
        last = now


def in_cpython(function, *arguments):
    return _run(function(*arguments), time.process_time)


@contextmanager
def in_pyodide() -> Iterator[Clock]:
    files = from_npm(PYODIDE) | {
        "sources.zip": pack(wheel.sources()),
        "answer.py": (inspect.getsource(_run) + _ANSWER).encode(),
        "clock.mjs": _SCRIPT.encode(),
    }
    command, pipe = [node_tool("node"), "clock.mjs"], subprocess.PIPE
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe) as node:

            def clock(function, *arguments):
                node.stdin.write(base64.b64encode(pickle.dumps((function, arguments))) + b"\n")
                node.stdin.flush()
                return pickle.loads(base64.b64decode(node.stdout.readline()))

            yield clock
