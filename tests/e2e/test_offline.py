"""Offline play, installing, and updates behind `max-age=600`."""

import pytest
from playwright.sync_api import expect

from clover.site import assemble, wheel
from e2e.layers import LAYERS, begin_puzzle

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
}"""


@pytest.fixture(scope="module")
def next_release():
    """The site with one change to its Python, which shows on the table."""
    sources = wheel.sources()
    sources["clover/rules.py"] = sources["clover/rules.py"].replace(b'"Clover Leaf"', b'"New Leaf"')
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wheel, "sources", sources.copy)
        return assemble.site_files()


def cached(player):
    return set(player.page.evaluate("caches.keys()"))


def plays_and_hints(player, name):
    player.open("clover-leaf/617")
    expect(player.page.locator("#game-name")).to_have_text(name)
    player.click("2C")
    player.press("Hint")
    player.expect_verdict("winnable")


def test_a_new_tab_plays_and_hints_with_the_server_stopped(arrive, host):
    first = arrive().open()
    first.wait("html[data-offline]")
    expect(first.message).to_contain_text("Get every card home")
    first.follow_line(1)
    expect(first.message).to_have_text("Clover is ready for offline play.")
    assert first.devtools.send("Page.getAppManifest")["errors"] == []
    faults = first.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    first.devtools.send("Network.clearBrowserCache")
    first.page.close()
    host.stop()
    second = arrive(beside=first)
    second.page.goto(f"{host.url}index.html?from=chat")
    second.wait("html[data-offline]")
    expect(second.message).to_be_empty()
    plays_and_hints(second, "Clover Leaf")


def test_an_update_waits_for_the_player_and_spares_the_runtime_and_the_neighbours(
    newcomer, host, next_release
):
    player = newcomer
    player.page.goto(f"{host.origin}/neighbour/")
    neighbours = {"theirs", "clover:/other/:1"}
    player.page.evaluate(
        "(names) => Promise.all(names.map((n) => caches.open(n)))", list(neighbours)
    )
    player.page.evaluate("localStorage.theirs = 'kept'")
    left = player.open().follow_line(2)
    player.wait("html[data-offline][data-quick]")
    assert [worker for worker in player.page.workers if "code-keeper" in worker.url]
    puzzle = begin_puzzle(player)
    old = cached(player)
    player.devtools.send("Network.clearBrowserCache")
    host.files, host.sent = next_release, []
    assert player.page.evaluate(UPDATE) == "activated"
    player.wait("html[data-update]")
    expect(player.page.locator("#game-name")).to_contain_text("Clover Leaf")
    assert old < cached(player)

    with player.page.expect_event("domcontentloaded"):
        player.menu("Update now")
    player.wait("html[data-offline][data-quick]")
    assert (player.stage, player.position) == ("puzzle", puzzle)
    player.press("Back")
    expect(player.page.locator("#game-name")).to_have_text("New Leaf")
    assert player.position == left
    assert not [name for name, _ in host.sent if name.startswith("runtime-")]
    assert len(cached(player)) == len(old) and neighbours < cached(player) != old
    assert player.page.evaluate("localStorage.theirs") == "kept"


@pytest.mark.thorough
@pytest.mark.parametrize("stage", [stage for stage in LAYERS if stage != "puzzle"])
def test_what_is_on_the_table_outlasts_an_update(newcomer, host, next_release, stage):
    newcomer.open().wait("html[data-offline]")
    host.files = next_release
    assert newcomer.page.evaluate(UPDATE) == "activated"
    expect(newcomer.page.locator("#update")).to_be_visible()
    left, release = LAYERS[stage](newcomer), newcomer.page.evaluate("clover.release")
    newcomer.reload()
    assert newcomer.page.evaluate("clover.release") != release
    assert (newcomer.stage, newcomer.position) == (stage, left)


@pytest.mark.thorough
@pytest.mark.parametrize("fault", ["truncated", "stale page"])
def test_half_an_update_leaves_the_old_release_working_offline(arrive, host, next_release, fault):
    first = arrive().open()
    first.wait("html[data-offline]")
    if fault == "truncated":
        host.files, host.faults["*/clover-*.whl"] = next_release, fault
    else:
        host.files = next_release | {"index.html": host.files["index.html"]}
    assert first.page.evaluate(UPDATE) == "redundant"
    first.devtools.send("Network.clearBrowserCache")
    first.page.close()
    host.stop()
    plays_and_hints(arrive(beside=first), "Clover Leaf")
