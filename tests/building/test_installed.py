"""The package as others get it: installed in a clean environment, away from the checkout."""

import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from processes import running, stop

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    return subprocess.check_output(list(map(str, command)), cwd=cwd, text=True)


def built(kind, folder):
    run(sys.executable, "-m", "build", f"--{kind}", "--outdir", folder, ROOT, cwd=folder)
    return next(folder.glob("clover-*"))


def repository(folder):
    """The files as they are now, committed or not, in a repository of their own."""
    for name in ("pycore", "web"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = "-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false"
    for command in ("init -q", "add .", f"{author} commit -qm copy"):
        run("git", *command.split(), cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(
    "kind",
    ["wheel", *(pytest.param(kind, marks=pytest.mark.thorough) for kind in ("sdist", "git"))],
)
def test_an_installed_clover_solves_builds_and_serves(kind, tmp_path, site):
    (source := tmp_path / "source").mkdir()
    package = repository(source) if kind == "git" else built(kind, source)
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", "env"]
    run(*pip, "install", "--quiet", "--no-compile", package, cwd=tmp_path)
    clover = tmp_path / "env/bin/clover"

    assert list(tmp_path.glob("env/lib/*/site-packages/clover/py.typed"))
    assert run(clover, "solve", "clover-leaf", "36", cwd=tmp_path).startswith("lost")
    run(clover, "build", "site", cwd=tmp_path)
    assert (tmp_path / "site/sw.js").read_bytes() == site["sw.js"]

    command = [clover, "serve", "--no-open", "--port", "0"]
    with running(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        url = server.stdout.readline().split()[3]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            assert page.read() == site["index.html"]
        assert stop(server) == 130
