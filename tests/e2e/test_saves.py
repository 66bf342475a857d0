"""Nothing a player has stored is lost: kills, other tabs, damage, full storage, backups."""

import contextlib

from playwright.sync_api import Error, expect

from clover import deal
from e2e.saved import a_streak_of_one, of_version, one_move_from_winning, store, store_locally

OWN = "game/own/clover-leaf"


def kill(player):
    """End the page's process, so that no unload event can run."""
    player.stored()
    with player.page.expect_event("crash"), contextlib.suppress(Error):
        player.page.goto("chrome://crash")
    player.page.close()


def test_a_kill_loses_no_move_and_a_win_in_mid_finish_counts_once(visit):
    data, last = one_move_from_winning()
    first = store(visit(motion=True), data).open()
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
    one.until("() => Object.keys(localStorage).filter((key) => /result/.test(key)).length === 2")
    expect(one.page.locator("[data-action=resume]")).to_have_count(0)
    assert one.records()["Won"] == two.records()["Won"] == "2"


def test_a_game_too_long_to_cross_as_text_is_linked_stored_and_reopened(player):
    player.open().follow("clover-leaf/617/2Ch-2Sh-QHh" + "-QH11-QHh" * 6000)
    expect(player.page.locator("#move-count")).to_have_text("12,003 moves")
    player.click("7C")
    expect(player.page.locator("#move-count")).to_have_text("12,004 moves")
    left = player.position
    assert player.reload().position == left


def test_version_1_data_opens(player):
    store_locally(player, of_version(1)).open()
    assert player.position == deal("clover-leaf", 1).play("2C>home").play("QD>home").play("2D>10")
    assert player.records()["Won"] == "1"
    expect(player.notice).to_be_hidden()


def test_damage_is_set_aside_and_told_and_the_rest_is_kept(player):
    data = a_streak_of_one()
    store(player, data | {OWN: data[OWN][:60], "snapshot": '{"scene":5}'}).open()
    expect(player.notice).to_contain_text("damaged and set aside")
    assert list(player.stored("set-aside/").values()) == [data[OWN][:60]]
    assert player.records()["Streak"] == "1"


def test_a_newer_releases_data_is_untouched(player):
    store(player, {OWN: '{"version":3}'}).open()
    expect(player.notice).to_contain_text("newer release")
    player.press("OK")
    player.follow_line(1)
    assert player.stored(OWN) == {OWN: '{"version":3}'}


def test_with_storage_full_the_game_plays_on_and_catches_up(player):
    store(player, {}).page.evaluate(
        """() => { for (let size = 1 << 23, key = 0; size; key++) {
            try { localStorage[key] = "x".repeat(size) } catch { size >>= 1 }
        } }"""
    )
    player.open("clover-leaf/617")
    expect(player.notice).to_contain_text("not saving")
    player.press("OK")
    player.click("2C")
    expect(player.page.locator("#unsaved")).to_be_visible()
    player.page.evaluate("localStorage.clear()")
    player.click("2S")
    expect(player.page.locator("#unsaved")).to_be_hidden()
    assert player.reload().position == deal("clover-leaf", 617).play("2C>home").play("2S>home")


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


def test_persistent_storage_is_asked_for_once_there_is_a_game(player):
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    assert player.open().page.evaluate("window.asked") is None
    player.follow_line(1)
    player.until("() => window.asked")


def test_export_then_import_previews_merges_once_and_refuses_a_bad_file(seated, tmp_path):
    old = store(seated, a_streak_of_one()).show("midnight-clover/1")
    left = old.follow_line(2)
    old.menu("Settings")
    with old.page.expect_download() as download:
        old.press("Export")
    download.value.save_as(good := tmp_path / "backup.json")
    (bad := tmp_path / "bad.json").write_text(good.read_text().replace('"won"', '"<b>won</b>"'))

    (empty := tmp_path / "empty.json").touch()

    (new := seated).start_over()
    new.menu("Settings")

    def choose(path):
        with new.page.expect_file_chooser() as chooser:
            new.press("Import")
        chooser.value.set_files(path)

    status, before = new.page.locator("#backup-status"), new.stored("game/")
    choose(empty)
    expect(status).to_contain_text("empty")
    choose(bad)
    expect(status).to_contain_text("'outcome' cannot be '<b>won</b>'. Nothing has changed.")
    choose(good)
    expect(new.page.locator("#ask-text")).to_contain_text("1 finished game and 1 in progress")
    assert (new.stored("game/"), new.results()) == (before, [])
    new.press("Merge")
    expect(status).to_have_text("Imported.")
    choose(good)
    expect(status).to_contain_text("already here")
    new.press("Close")
    assert new.show("clover-leaf/1").records()["Won"] == "1"
    new.follow("midnight-clover/1")
    new.expect_position(left)
