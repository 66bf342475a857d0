"""Nothing is dropped to make room, and a storage that fails does not stop the game."""

import json
from datetime import date

import pytest

from clover.analysis.principles import Principle
from clover.profile import practice
from clover.profile.saves import backup, store
from clover.profile.saves.notes import ATTEMPTS, SLIPS
from clover.words.saves import Backups, Storing
from harness.device import DAY, Device
from harness.tabs import LEAF, Tab, refusal
from kept.samples import BACKUPS, imported, told


def with_wins(count):
    """A device on which so many deals were won, each with its moves."""
    tab, device = Tab(), Device()
    tab.follow()
    (result,), (moves,) = tab.device.documents("result/"), tab.device.documents("moves/")
    for number in range(1000, 1000 + count):
        name = f"{number:012x}"
        result = result | {"id": name, "number": str(number), "ended": number}
        device.database.put({f"result/{name}": json.dumps(result)})
        device.database.put({f"moves/{name}": json.dumps(moves | {"id": name})})
    return device


def test_a_finished_game_is_kept_with_its_undone_moves_and_those_played_after():
    tab = Tab()
    tab.stray()
    tab.do("undo")
    tab.session.give_up()
    tab.stray(1)
    game = tab.game
    tab.do("new")
    assert tab.reloaded().finished(game.id).history.steps == game.history.steps


def test_years_of_games_keep_their_moves_through_play_export_and_import():
    count = 2 * store.PAGE + 1
    tab = Tab(with_wins(count))
    tab.follow()
    for each in (tab, imported(tab.export())):
        assert each.totals() == (count + 1,) * 3
        assert len(each.device.texts("moves/")) == count + 1
        assert each.finished(f"{1000:012x}").position.is_won


def test_a_start_reads_no_result_and_no_finished_game():
    tab = Tab(with_wins(3))
    fresh = store.Store(tab.device.journal, tab.device.database, tab.spawn)
    tab.run(fresh.open())
    assert [len(fresh.keys(kind)) for kind in ("game", "result", "moves")] == [1, 0, 0]


def test_games_long_finished_are_not_read_at_every_start_and_can_still_be_reviewed():
    device, ids = Device(), []
    for number in (1, 2, 3):
        tab = Tab(device, f"clover-leaf/{number}")
        tab.follow()
        ids.append(tab.game.id)
    device.clock.seconds += 3 * DAY
    later = Tab(device)
    assert list(device.texts("game/")) == [f"game/{later.game.id}"]
    assert all(later.finished(each).position.is_won for each in ids)
    assert tab.reloaded().game.id == ids[-1]


def test_no_number_of_puzzle_tries_brings_back_a_solved_mistake_or_lowers_a_grade():
    tab, day = Tab(), date(2026, 2, 1)
    notes = tab.profile.notes
    notes.add(SLIPS, practice.Slip("a", LEAF.id, "a link", next(iter(Principle)), day))
    for ended, puzzle in enumerate("abcd"):
        notes.add(ATTEMPTS, practice.Attempt(puzzle, LEAF.id, day, ended, True))
    for ended in range(10, 710):
        notes.add(ATTEMPTS, practice.Attempt(f"x{ended}", "fan", day, ended, False))
        notes.add(SLIPS, practice.Slip(f"x{ended}", "fan", "", next(iter(Principle)), day))
    for each in (tab.reloaded(), imported(tab.export())):
        slips, attempts = map(each.profile.notes.all, (SLIPS, ATTEMPTS))
        assert (len(slips), len(attempts)) == (701, 704)
        assert practice.due(slips, attempts, date(2026, 3, 1)) == []
        assert practice.grade(attempts, LEAF.id) == 3


def test_with_the_journal_full_all_is_saved_and_nothing_gives_way():
    tab = Tab(device := with_wins(3))
    device.journal.is_full, before = True, device.texts("moves/")
    tab.follow(5)
    assert (told(tab), device.texts("moves/")) == ([], before)
    assert Tab(device).game.position == tab.game.position


@pytest.mark.parametrize("fault", ["is_full", "is_away"])
@pytest.mark.parametrize("is_journal_full", [False, True])
def test_play_goes_on_unsaved_and_is_saved_once_it_can_be(fault, is_journal_full):
    tab = Tab(device := with_wins(2))
    before, device.journal.is_full = device.texts(), is_journal_full
    setattr(device.database, fault, True)
    tab.follow()
    assert (tab.totals(), device.texts()) == ((3, 3, 3), before)
    assert (told(tab), tab.profile.vault.is_saving) == ([str(Storing.NOT_SAVING())], False)
    assert imported(tab.export()).finished(tab.game.id).position.is_won
    setattr(device.database, fault, False)
    tab.do("next")
    assert (tab.profile.vault.is_saving, device.journalled()) == (True, [])
    assert (Tab(device).totals(), len(device.texts("moves/"))) == ((3, 3, 3), 3)


def test_what_a_full_database_refused_is_there_at_the_next_visit():
    tab = Tab()
    tab.device.database.is_full = True
    tab.follow(5)
    tab.kill()
    assert Tab(tab.device).game.position == tab.game.position


def test_a_visit_on_which_the_database_never_opened_overwrites_nothing():
    before = Tab(device := with_wins(2))
    before.follow(4)
    device.database.is_away = True
    tab = Tab(device)
    tab.stray(-1)
    ends = {before.game.position, tab.game.position}
    device.database.is_away = False
    tab.hear()
    history = Tab(device).game.history
    assert {history.steps[end].position for end in history.ends()} == ends
    assert (tab.totals(), len(device.texts("game/"))) == ((2, 2, 2), 1)


def test_an_export_says_so_if_it_could_not_read_everything():
    tab = Tab(with_wins(2))
    tab.device.database.is_away = True
    assert imported(tab.export()).totals() == (2, 2, 2)
    assert told(tab) == [str(Backups.PARTIAL())]


def test_when_the_browser_erases_the_database_the_game_in_hand_goes_on():
    tab = Tab(device := with_wins(2))
    tab.follow(2)
    device.database.erase()
    tab.hear()
    tab.follow()
    assert tab.totals() == Tab(device).totals() == (1, 1, 1)


@pytest.mark.parametrize("fault", ["is_full", "is_away"])
def test_an_import_that_cannot_be_stored_changes_nothing(fault):
    tab = Tab()
    before = tab.device.texts()
    setattr(tab.device.database, fault, True)
    assert "full or switched off" in refusal(lambda: tab.take(BACKUPS[2]))
    assert (tab.device.texts(), tab.totals(), tab.others()) == (before, (0, 0, 0), [])


def test_a_backup_that_cannot_fit_is_refused_by_its_size_alone():
    head = BACKUPS[2][:100]
    assert refusal(lambda: backup.check_head(head, 30 * 10**6, 40 * 10**6)) is None
    said = refusal(lambda: backup.check_head(head, 30 * 10**6, 2 * 10**6))
    assert said == "it needs 30 MB, and this browser has room for 2 MB"
