import ast
import re
import socket
import sys

import pytest

from clover.site import SiteError, assemble, build, downloads, serve
from clover.site.tools import WEB, read_tree, unpack
from clover.site.wheel import NAME as WHEEL


def named(site, ending):
    return next(data for name, data in site.items() if name.endswith(ending))


@pytest.fixture
def quick_build(site, monkeypatch):
    monkeypatch.setattr(assemble, "site_files", lambda stock: site)


def test_the_same_sources_give_the_same_site(site):
    assert assemble.site_files() == site


def test_a_rebuild_replaces_its_own_files_only(quick_build, site, tmp_path):
    build(tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "app-old").mkdir()
    with (tmp_path / assemble.MARKER).open("a") as marker:
        marker.write("\napp-old\n..")
    build(tmp_path)
    assert (tmp_path / "CNAME").read_text() == "mine"
    assert not (tmp_path / "app-old").exists()
    assert all((tmp_path / name).read_bytes() == data for name, data in site.items())


def test_a_foreign_folder_is_refused(quick_build, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SiteError, match="not a Clover site"):
        build(tmp_path)
    with pytest.raises(SiteError, match="not a folder"):
        build(tmp_path / "index.html")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_missing_node_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CLOVER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SiteError, match=r"needs Node\.js 20"):
        build(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'npm error code ENOTFOUND' >&2; echo more >&2; exit 1", "with npm: npm error code"),
        ("echo tampered > pyodide.tgz", "does not match its pinned hash"),
    ],
)
def test_a_failed_download_is_one_line_and_is_not_kept(tmp_path, monkeypatch, script, cause):
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("CLOVER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match=cause) as caught:
        downloads.from_npm(downloads.PYODIDE)
    assert "\n" not in str(caught.value)
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(SiteError, match="is busy"):
        serve(busy.getsockname()[1], open_browser=False)


def test_the_browsers_wheel_has_no_dependencies_and_no_tools(site):
    wheel = unpack(named(site, WHEEL))
    assert "clover/solver/__init__.py" in wheel
    assert b"Requires-Dist" not in named(wheel, "METADATA")
    assert not [name for name in wheel if name.startswith(("clover/site", "clover/cli"))]


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_browser_code_imports_only_what_the_site_carries(site):
    wheel = unpack(named(site, WHEEL))
    sources = read_tree(WEB, "**/*.py") | {n: d for n, d in wheel.items() if n.endswith(".py")}
    used = {name.partition(".")[0] for source in sources.values() for name in imports(source)}
    ours = {"clover", "ui", "pyscript", "pyodide", "pyodide_js", "micropip"}
    assert used - ours <= sys.stdlib_module_names

    def modules(library):
        return {re.split(r"[./]", name)[0] for name in unpack(library)}

    stock = modules(downloads.from_npm(downloads.PYODIDE)["python_stdlib.zip"])
    assert used & (stock - modules(named(site, "python_stdlib.zip"))) <= {"abc", "codecs", "os"}


def test_imports_point_one_way(site):
    layers = {"solver": 1, "play": 2, "site": 3, "cli": 3}
    for name, source in unpack(named(site, WHEEL)).items():
        if name.endswith(".py") and name != "clover/__init__.py":
            inner = (module.split(".")[1] for module in imports(source) if "clover." in module)
            highest = max((layers.get(part, 0) for part in inner), default=0)
            assert highest <= layers.get(name.split("/")[1], 0), name


def test_every_licence_named_is_carried(site):
    names = set(re.findall(r"[\w.-]+\.txt", site["licences/index.txt"].decode()))
    assert len(names) == 5
    assert all(len(site[f"licences/{name}"]) > 500 for name in names)
