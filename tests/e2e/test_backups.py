"""Export and Import."""

import pytest
from playwright.sync_api import expect

from clover import deal
from e2e.saved import SAMPLES, a_streak_of_one, store

HOLD_THE_MERGE = """() => {
    const {commit} = clover.database;
    const gate = new Promise((open) => (window.letItMerge = open));
    clover.database.commit = async (name, isStrict) => {
        if (isStrict) {
            clover.database.commit = commit;
            window.isMerging = true;
            await gate;
        }
        return commit(name, isStrict);
    };
}"""


def test_export_then_import_previews_merges_once_and_refuses_a_bad_file(seated, tmp_path):
    old = store(seated, a_streak_of_one()).show("midnight-clover/1")
    left = old.follow_line(2)
    old.menu("Settings")
    good = old.export(tmp_path / "backup.json")
    (bad := tmp_path / "bad.json").write_text(good.read_text().replace('"won"', '"<b>won</b>"'))
    (empty := tmp_path / "empty.json").touch()

    (new := seated).start_over()
    new.menu("Settings")
    status, before = new.page.locator("#backup-status"), new.games()
    new.choose_backup(empty)
    expect(status).to_contain_text("empty")
    new.choose_backup(bad)
    expect(status).to_contain_text("'outcome' cannot be '<b>won</b>'. Nothing has changed.")
    new.choose_backup(good)
    expect(new.page.locator("#ask-text")).to_contain_text("1 finished game and 1 in progress")
    assert (new.games(), new.results()) == (before, [])
    new.press("Merge")
    expect(status).to_have_text("Imported.")
    new.choose_backup(good)
    expect(status).to_contain_text("already here")
    new.press("Close")
    assert new.show("clover-leaf/1").records()["Won"] == "1"
    new.follow("midnight-clover/1")
    new.expect_position(left)


@pytest.mark.parametrize(
    ("answer", "theme"), [("Merge", "auto"), ("Merge, and take its settings", "dark")]
)
def test_an_old_backup_brings_its_settings_only_if_they_are_chosen(seated, answer, theme):
    seated.menu("Settings")
    seated.choose_backup(SAMPLES / "backup-v2.json")
    seated.press(answer)
    expect(seated.page.locator("#backup-status")).to_have_text("Imported.")
    expect(seated.page.locator("html")).to_have_attribute("data-theme", theme)
    assert len(seated.results()) == 3


def test_a_move_made_while_a_backup_is_being_merged_is_kept(seated, tmp_path):
    start = deal("clover-leaf", 617)
    seated.show("clover-leaf/617").play("2C>home", "2S>home")
    seated.menu("Settings")
    backup = seated.export(tmp_path / "backup.json")
    seated.start_over()
    seated.show("clover-leaf/617").play("7C>10")
    seated.menu("Settings")
    seated.choose_backup(backup)
    seated.page.evaluate(HOLD_THE_MERGE)
    seated.press("Merge")
    seated.until("() => window.isMerging")
    seated.keys("Escape", "Escape")
    expect(seated.dialog).to_have_count(0)
    seated.play("2C>home", "2S>home")
    seated.page.evaluate("isMerging = false, letItMerge()")
    expect(seated.notice).to_contain_text("Imported.")
    seated.expect_position(start.play("7C>10").play("2C>home").play("2S>home"))
    (game,) = seated.games().values()
    assert game["steps"].count("2S") == 2


def test_a_backup_larger_than_the_browsers_estimate_of_its_room_is_refused(seated):
    seated.page.evaluate(
        "() => { navigator.storage.estimate = async () => ({quota: 2000, usage: 1000}) }"
    )
    seated.menu("Settings")
    try:
        seated.choose_backup(SAMPLES / "backup-v2.json")
        expect(seated.page.locator("#backup-status")).to_contain_text("has room for 0 MB")
    finally:
        seated.page.evaluate("delete navigator.storage.estimate")
    assert seated.results() == []
