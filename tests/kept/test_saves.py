import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, CloverError
from clover.game.game import Game
from clover.profile.saves import backup
from clover.profile.saves.vault import NOT_SAVING
from fuzz import mangled, with_wrong_field
from harness.device import LEAF, MemoryStorage, move, open_session, win
from harness.samples import BACKUPS, STORAGE, imported

STORED = STORAGE[1] | STORAGE[2]
BACKUP = BACKUPS[1]
OWN = "game/own/clover-leaf"


def test_damage_is_set_aside_and_the_good_moves_are_kept():
    storage = MemoryStorage()
    first, second, third = move(open_session(storage), 3)
    damaged = storage.data[OWN] = storage.data[OWN].replace(str(third), "KS>99")
    session = open_session(storage)
    assert session.game.history.moves() == [first, second]
    assert list(storage.items("set-aside/").values()) == [damaged]
    assert "damaged" in session.profile.vault.take_notices()[0]
    assert open_session(storage).profile.vault.take_notices() == []


def test_damage_stays_put_when_there_is_no_room_to_set_it_aside():
    storage = MemoryStorage({OWN: "{oops"})
    storage.room = 1
    move(open_session(storage))
    assert storage.data == {OWN: "{oops"}


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room():
    storage = MemoryStorage()
    storage.room = 0
    session = open_session(storage)
    win(session)
    assert session.records().won == 1
    assert session.profile.vault.take_notices() == [NOT_SAVING]
    storage.room = None
    session.show(Game.dealt(LEAF, 2))
    assert session.profile.vault.saving
    assert open_session(storage).records().won == 1


@given(key=st.sampled_from(sorted(STORED)), data=st.data())
def test_no_damage_stops_the_game_or_is_thrown_away(key, data):
    text = data.draw(
        mangled(STORED[key]) | with_wrong_field(json.loads(STORED[key])).map(json.dumps)
    )
    storage = MemoryStorage(STORED | {key: text})
    session = open_session(storage)
    profile = session.profile
    opened = len(profile.games()) + len(profile.results())
    assert opened >= sum(key.startswith(("game/", "result/")) for key in STORED) - 1
    backup.export(profile)
    if any("damaged" in notice for notice in session.profile.vault.take_notices()):
        assert text in storage.items("set-aside/").values()


def test_importing_twice_counts_nothing_twice():
    profile = imported(MemoryStorage(), BACKUP)
    assert not backup.plan(profile, backup.read(BACKUP))


def test_an_import_displaces_no_game_in_progress():
    storage = MemoryStorage()
    before = open_session(storage)
    move(before, 2)
    imported(storage, BACKUP)
    after = open_session(storage)
    assert after.game.position == before.game.position
    assert 1 in [game.number for game in after.others()]
    assert not backup.plan(after.profile, backup.read(BACKUP))


def test_an_import_brings_a_game_that_went_on_elsewhere_up_to_date():
    here = MemoryStorage()
    move(open_session(here))
    elsewhere = open_session(MemoryStorage(here.data))
    move(elsewhere, 2)
    imported(here, backup.export(elsewhere.profile).encode())
    assert open_session(here).game.position == elsewhere.game.position


def test_an_import_that_does_not_fit_changes_nothing():
    storage = MemoryStorage()
    open_session(storage).show(Game.dealt(GAMES["midnight-clover"], 3))
    before, storage.room = dict(storage.data), len(storage.data) + 3
    with pytest.raises(CloverError, match="full"):
        imported(storage, BACKUP)
    assert storage.data == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_by_an_editor_opens(encoding):
    assert len(backup.read(BACKUP.decode().encode(encoding)).results) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<html>", "not a Clover backup"),
        (BACKUP[:500], "cut short"),
        (b'["clover-backup",' + b"[" * 100_000, "not JSON"),
        (b'{"kind":"clover-backup","version":3}', "newer release"),
        (BACKUP.replace(b'"won"', b'"wan"'), r"result \d: 'outcome' cannot be 'wan'"),
        (BACKUP + b" " * 5_000_000, "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_names_its_fault(data, cause):
    with pytest.raises(CloverError, match=cause):
        backup.read(data)


@given(mangled(BACKUPS[2].decode()) | with_wrong_field(json.loads(BACKUPS[2])).map(json.dumps))
def test_any_backup_is_imported_cleanly_or_changes_nothing(text):
    storage = MemoryStorage()
    try:
        profile = imported(storage, text.encode())
    except CloverError:
        assert storage.data == {}
    else:
        assert profile.games() or profile.results()
        assert profile.vault.take_notices() == []
