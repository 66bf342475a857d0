"""The moves of finished games."""

import json

from clover.game.game import Game
from clover.profile.saves import archive
from clover.profile.saves.vault import NOT_SAVING, StorageError
from clover.tasks import finish
from harness.device import LEAF, MemoryStorage
from harness.tabs import Tab


class SmallStorage(MemoryStorage):
    """Counts characters, as a browser does."""

    quota = float("inf")

    def set(self, key, text):
        if sum(map(len, (self.data | {key: text}).values())) > self.quota:
            raise StorageError("full")
        super().set(key, text)


def win_some(tab, count):
    """Gives their ids, oldest first."""
    ids = []
    for _ in range(count):
        tab.follow()
        ids.append(tab.game.id)
        tab.new()
    return ids


def test_a_finished_game_is_kept_with_its_undone_moves_and_those_played_after():
    tab = Tab()
    tab.stray()
    tab.session.undo()
    tab.session.give_up()
    tab.stray(1)
    game = tab.game
    tab.new()
    assert (
        finish(tab.reloaded().profile.archive.reading(game.id)).history.steps == game.history.steps
    )


def test_the_oldest_moves_go_first_and_no_result_with_them():
    tab = Tab()
    ids = win_some(tab, 3)
    newest = tab.storage.data[f"moves/{ids[-1]}"]
    for count in range(archive.BUDGET // len(newest) - 1):
        tab.storage.set(f"moves/{count:012x}", newest)
    tab.profile.archive.trim()
    size = sum(map(len, tab.storage.items("moves/").values()))
    assert archive.BUDGET - 2 * len(newest) < size <= archive.BUDGET
    assert [tab.profile.archive.has(each) for each in ids[::2]] == [False, True]
    assert tab.reloaded().totals() == (3, 3, 3)


def test_an_import_keeps_to_the_budget_and_has_nothing_to_add_a_second_time(monkeypatch):
    here, there = Tab(), Tab()
    ids = win_some(there, 3)
    budget = sum(len(there.storage.data[f"moves/{each}"]) for each in ids[1:])
    monkeypatch.setattr(archive.within_budget, "__defaults__", (budget,))
    here.take(there.export())
    assert [here.profile.archive.has(each) for each in ids] == [False, True, True]
    assert here.totals() == (3, 3, 3)
    here.take(there.export())
    assert len(here.asked) == 1


def test_a_game_too_long_to_keep_still_has_its_result(monkeypatch):
    monkeypatch.setattr(archive, "LONGEST", 100)
    tab = Tab()
    (won,) = win_some(tab, 1)
    assert (tab.profile.archive.has(won), tab.totals()) == (False, (1, 1, 1))


def test_in_full_storage_old_moves_give_way_to_the_game_in_hand():
    tab = Tab(SmallStorage())
    ids = win_some(tab, 4)
    tab.storage.quota = sum(map(len, tab.storage.data.values()))
    tab.follow(5)
    assert [tab.profile.archive.has(each) for each in (ids[0], ids[-1])] == [False, True]
    assert tab.profile.vault.take_notices() == []
    assert (tab.reloaded().game.position, tab.totals()) == (tab.game.position, (4, 4, 4))


def test_a_newer_releases_moves_never_give_way():
    tab = Tab(SmallStorage())
    newer = dict.fromkeys(("moves/a", f"moves/{tab.game.id}"), json.dumps({"version": 3}))
    tab.storage.data |= newer
    tab.follow()
    tab.storage.quota = 0
    tab.session.show(Game.dealt(LEAF, 2))
    assert tab.storage.items("moves/") == newer
    assert NOT_SAVING in tab.profile.vault.take_notices()
