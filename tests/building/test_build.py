import io
import json
import re
import socket

import pytest
from PIL import Image

from clover import GAMES
from clover.analysis.principles import principles_of
from clover.site import SiteError, assemble, build, downloads, figures, page, serve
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
    build(tmp_path := tmp_path / "site")
    mine = ["CNAME", "pictures/holiday.jpg", "licences/mine.txt", "../beside.txt"]
    (tmp_path / "app-old").mkdir()
    for name in (*mine, "app-old/main.py"):
        (tmp_path / name).write_text("mine")
    with (tmp_path / assemble.MARKER).open("a") as marker:
        # An older marker named whole folders.
        marker.write("\napp-old/main.py\npictures\n..\n../beside.txt")
    build(tmp_path)
    assert [(tmp_path / name).read_text() for name in mine] == ["mine"] * len(mine)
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


def test_a_misspelt_action_fails_the_build():
    page.check_actions('<button data-action="hint">')
    with pytest.raises(SiteError, match="do not exist: hnit"):
        page.check_actions('<button data-action="hnit">')


def test_chat_apps_and_shops_find_their_pictures(site):
    html = assemble.site_files(url="https://example.org/clover")["index.html"].decode()
    assert '<meta property="og:image" content="https://example.org/clover/preview.jpg">' in html
    assert Image.open(io.BytesIO(site["preview.jpg"])).size == (1200, 630)
    listed = json.loads(site["manifest.webmanifest"])["screenshots"]
    assert {each["form_factor"] for each in listed} == {"wide", "narrow"}
    assert all(each["src"] in site for each in listed)
    with pytest.raises(SiteError, match="begins with https://"):
        assemble.site_files(url="example.org")


def test_the_floor_asks_for_what_the_styles_use_and_they_use_nothing_newer():
    styles = b"".join(read_tree(WEB, "css/*.css").values()).decode()
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)
    floor = (WEB / "js/floor.js").read_text()
    for used, asked in ((":has(", ":has("), ("@container", "container-type: size"), ("dvh", "dvh")):
        assert used in styles and asked in floor
    newer = (
        r"&|light-dark\(|color-mix\(|oklch\(|\b(?:sin|cos|round)\(|@scope|@starting-style|\dlh\b"
    )
    assert re.findall(newer, styles) == []


@pytest.mark.parametrize("game", GAMES)
def test_each_picture_in_how_to_play_shows_its_own_principle(game):
    for principle in principles_of(GAMES[game]):
        assert figures.example(GAMES[game], principle).explanation.principle is principle


def test_every_licence_named_is_carried(site):
    names = set(re.findall(r"[\w.-]+\.txt", site["licences/index.txt"].decode()))
    assert len(names) == 7
    assert all(len(site[f"licences/{name}"]) > 500 for name in names)


def test_the_edits_to_pyodide_are_carried_with_their_licence_and_its_version(site):
    assert f"Pyodide {downloads.PYODIDE.version}" in site["licences/index.txt"].decode()
    assert b"def unlinked" in site["licences/pyodide-edits.txt"]
    assert b"Mozilla Public" in site["licences/pyodide-edits.txt"]


def test_the_wheels_bytecode_has_the_interpreters_own_tag(site):
    (tag,) = {name.split(".")[-2] for name in unpack(named(site, WHEEL)) if name.endswith(".pyc")}
    assert f"{tag}\0".encode() in named(site, "pyodide.asm.wasm")
