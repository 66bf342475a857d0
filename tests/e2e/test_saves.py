"""Nothing a player has stored is lost: kills, other tabs, old releases, damage, full storage."""

import contextlib
import json

import pytest
from playwright.sync_api import Error, expect

from clover import deal
from clover.profile.saves.legacy import is_old
from e2e import chromium, database
from e2e.player import Player
from e2e.saved import a_streak_of_one, of_version, one_move_from_winning, store, store_locally

START = deal("clover-leaf", 617)

# Safari's way: the connection is gone, and for a while no other can be had.
LOSABLE = """{
    const {transaction} = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        if (window.drops > 0 && drops--) this.close();
        return transaction.apply(this, given);
    };
}"""
# As another site on the same origin might.
FILL_THE_QUOTA = """async () => {
    const request = indexedDB.open("neighbour");
    request.onupgradeneeded = () => request.result.createObjectStore("all", {autoIncrement: true});
    await new Promise((done) => (request.onsuccess = done));
    let fault;
    for (let size = 65536; size; size >>= Boolean(fault)) {
        const transaction = request.result.transaction("all", "readwrite");
        transaction.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
        await new Promise((done) => (transaction.oncomplete = transaction.onabort = done));
        fault = transaction.error;
    }
    return fault.name;
}"""


def kill(player):
    """End the page's process, so that no unload event can run."""
    player.page.evaluate("0")
    with player.page.expect_event("crash"), contextlib.suppress(Error):
        player.page.goto("chrome://crash")
    player.page.close()


def test_a_killed_page_loses_no_move_and_a_win_in_mid_finish_counts_once(visit):
    data, last = one_move_from_winning()
    first = store(visit(motion=True), data).open()
    # Only the journal will have the move.
    first.page.evaluate("() => { clover.database.commit = () => new Promise(() => {}) }")
    first.press("Undo")
    left = first.position
    kill(first)
    second = visit().open()
    assert second.position == left
    second.press("Redo")
    second.play(last)
    kill(second)
    third = visit().open()
    assert third.position.is_won
    assert third.records().items() >= {"Played": "1", "Won": "1"}.items()


def test_a_move_one_second_old_outlives_the_killing_of_the_whole_browser(browser, host, tmp_path):
    def launch():
        context = browser.browser_type.launch_persistent_context(
            tmp_path, reduced_motion="reduce", **chromium.options(chromium.UNOPTIMISED)
        )
        return Player(context, host)

    player = launch().open("clover-leaf/617")
    player.wait("html[data-quick]")
    left = player.follow_line(16)
    # The second is the promise itself, and no wait for something to happen.
    player.page.wait_for_timeout(1000)
    assert player.problems == []
    with player.context.expect_event("close"):
        chromium.kill(player.context.browser)
    with (player := launch()).context:
        assert player.open().position == left
        assert player.problems == []


def test_two_tabs_follow_one_game_and_keep_both_wins(visit):
    data, last = one_move_from_winning()
    one = store(visit(), data).open()
    two = visit().open()
    assert two.records()["Won"] == "0"
    one.press("Undo")
    expect(two.notice).to_contain_text("another tab")
    assert two.position == one.position
    two.press("OK")
    two.follow("clover-leaf/1")
    two.expect_position(deal("clover-leaf", 1))
    one.press("Redo")
    one.play(last)
    two.win_by_hints()
    for tab in (one, two):
        assert len(tab.results()) == 2
        database.tell(tab.page)
        assert tab.records()["Won"] == "2"
        expect(tab.page.locator("#unfinished")).to_be_hidden()


@pytest.mark.thorough
def test_a_game_too_long_to_cross_as_text_is_linked_stored_and_reopened(player):
    player.open().follow("clover-leaf/617/2Ch-2Sh-QHh" + "-QH11-QHh" * 6000)
    expect(player.page.locator("#move-count")).to_have_text("12,003 moves")
    player.click("7C")
    expect(player.page.locator("#move-count")).to_have_text("12,004 moves")
    left = player.position
    assert player.reload().position == left


def kept_locally(player):
    keys = player.page.evaluate("Object.keys(localStorage)")
    return [key for key in keys if is_old(key.removeprefix("clover:"))]


def moved_whole(player, old):
    """Every finished game and note is in the database as it was, and has left `localStorage`."""
    player.until_stored(lambda _: not kept_locally(player))
    stored = player.stored()
    for key, text in old.items():
        if key.startswith("game/"):
            game = json.loads(text)
            kept = stored.get(f"game/{game['id']}") or stored.get(f"moves/{game['id']}")
            assert not game["steps"] or json.loads(kept)["steps"] == game["steps"]
        elif '"outcome":"left"' in text:
            # The solver goes on to say whether it could have been won.
            assert json.loads(stored[key])["ended"] == json.loads(text)["ended"]
        elif "/" in key:
            assert stored[key] == text
    expect(player.notice).to_be_hidden()


def test_version_1_opens_whole(player):
    store_locally(player, old := of_version(1)).open()
    assert player.position == deal("clover-leaf", 1).play("2C>home").play("QD>home").play("2D>10")
    assert player.records()["Won"] == "1"
    moved_whole(player, old)


def test_version_2_opens_whole_and_what_an_old_tab_writes_later_is_merged_in(visit):
    old = of_version(2)
    late = {key: old.pop(key) for key in list(old) if key.endswith("/5a5fbffdb170")}
    player = store_locally(visit(), old).open()
    html = player.page.locator("html")
    expect(html).to_have_attribute("data-game", "la-belle-lucie")
    expect(html).to_have_attribute("data-theme", "dark")
    expect(html).to_have_attribute("data-print", "large")
    moved_whole(player, old)
    player.set("Theme", "Light")
    store_locally(visit(), late | {"settings": old["settings"]})
    player.until_stored(lambda texts: late.keys() <= texts.keys())
    moved_whole(player, late)
    expect(html).to_have_attribute("data-theme", "light")
    assert player.switch("clover-leaf").records()["Won"] == "1"


def test_damage_is_set_aside_and_told_a_newer_releases_data_is_untouched_and_the_rest_is_kept(
    player,
):
    data = a_streak_of_one()
    key = next(key for key in data if key.startswith("game/"))
    newer = {"game/future": '{"version":99}'}
    store(player, data | {key: data[key][:60]} | newer)
    store_locally(player, {"snapshot": '{"scene":5}'}).open()
    told = []
    for _ in range(2):
        expect(player.notice).to_be_visible()
        told.append(player.notice.inner_text())
        player.press("OK")
    assert "damaged and set aside" in "".join(told) and "newer release" in "".join(told)
    assert list(player.stored("set-aside/").values()) == [data[key][:60]]
    assert player.records()["Streak"] == "1"
    player.follow_line(1)
    assert player.stored("game/future") == newer


def test_a_full_local_storage_costs_nothing(player):
    player.step_out()
    player.page.evaluate(
        """() => { for (let size = 1 << 23, key = 0; size; key++) {
            try { localStorage[key] = "x".repeat(size) } catch { size >>= 1 }
        } }"""
    )
    player.open("clover-leaf/617").click("2C")
    player.until_stored(lambda texts: "2C" in "".join(texts.values()))
    expect(player.notice).to_be_hidden()
    assert player.reload().position == START.play("2C>home")


def test_past_a_real_quota_it_says_so_drops_nothing_offers_export_and_catches_up(
    newcomer, tmp_path
):
    def set_quota(**size):
        origin = {"origin": newcomer.host.origin}
        newcomer.devtools.send("Storage.overrideQuotaForOrigin", origin | size)

    # First of all, since Chromium remembers for a while how much room there was.
    set_quota(quotaSize=500_000)
    player = store(newcomer, data := a_streak_of_one())
    assert player.page.evaluate(FILL_THE_QUOTA) == "QuotaExceededError"
    player.open("clover-leaf/1").play("2C>home")
    expect(player.page.locator("#unsaved")).to_be_visible()
    expect(player.notice).to_contain_text("not saving")
    backup = json.loads(player.export(tmp_path / "backup.json").read_text())
    assert len(backup["results"]) == len(backup["moves"]) == 1
    assert any(game["number"] == "1" and game["steps"] for game in backup["games"])
    player.menu("Settings")
    player.choose_backup(tmp_path / "backup.json")
    # Had it been read, the answer would be that it is all here already.
    expect(player.page.locator("#backup-status")).to_contain_text("storage is full")
    player.press("Close")
    assert database.read(player.page) == data
    set_quota()
    player.play("QD>home")
    expect(player.page.locator("#unsaved")).to_be_hidden()
    assert player.stored("moves/") == {k: text for k, text in data.items() if "moves/" in k}
    assert player.reload().position == deal("clover-leaf", 1).play("2C>home").play("QD>home")


def test_a_dropped_connection_is_opened_again_and_meanwhile_the_journal_keeps_the_move(player):
    player.page.add_init_script(LOSABLE)
    player.open("clover-leaf/617").stored()
    player.page.evaluate("drops = 1")
    player.click("2C")
    player.until(database.IS_COMMITTED)
    assert player.page.evaluate("drops") == 0
    expect(player.notice).to_be_hidden()
    player.page.evaluate("drops = Infinity")
    player.click("2S")
    expect(player.page.locator("#unsaved")).to_be_visible()
    assert player.reload().position == START.play("2C>home").play("2S>home")
    (game,) = player.games().values()
    assert "2S" in game["steps"]


def test_with_storage_refused_the_game_plays_and_hints(player):
    player.page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
            configurable: true, get() { throw new DOMException("refused", "SecurityError") }})"""
    )
    player.open()
    expect(player.notice).to_contain_text("not saving")
    player.win_by_hints()
    assert player.records()["Won"] == "1"
    player.page.close()
