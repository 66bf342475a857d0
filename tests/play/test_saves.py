import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, CloverError
from clover.play.game import Game
from clover.play.saves import backup
from clover.play.saves.profile import Profile
from clover.play.saves.vault import NOT_SAVING
from fuzz import mangled, with_wrong_field
from play.helpers import LEAF, MemoryStorage, move, open_session, win

# Written by the first release of each format. Never edit one; add the next beside it.
SAMPLES = Path(__file__).parent.parent / "samples"
STORED = json.loads((SAMPLES / "storage-v1.json").read_text())
BACKUP = (SAMPLES / "backup-v1.json").read_bytes()
OWN = "game/own/clover-leaf"


def imported(storage, data=BACKUP):
    profile = Profile(storage)
    backup.apply(profile, backup.plan(profile, backup.read(data)))
    return profile


def check_sample(profile):
    games = {slot.split("/")[1] + " " + g.rules.id: g for slot, g in profile.games().items()}
    own = games["own clover-leaf"]
    assert (own.number, own.history.cursor, len(own.history.ends()), own.undos) == (1, 6, 2, 3)
    assert (own.seconds, own.hints, own.helped) == (40, 2, True)
    assert not games["own midnight-clover"].position.can_draw
    assert games["daily clover-leaf"].day == date(2026, 3, 1)
    assert games["guest alexander-the-great"].number is None
    assert sorted(f.outcome for f in profile.finishes()) == ["left", "won"]
    assert (profile.settings.theme, profile.settings.four_colours) == ("dark", True)
    assert profile.vault.take_notices() == []


def test_version_1_storage_opens_whole():
    check_sample(Profile(MemoryStorage(STORED)))


def test_a_version_1_backup_opens_whole():
    check_sample(imported(MemoryStorage()))


def test_export_then_import_loses_nothing():
    check_sample(imported(MemoryStorage(), backup.export(Profile(MemoryStorage(STORED))).encode()))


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


def test_a_newer_release_is_left_untouched():
    newer = dict.fromkeys((OWN, "settings", "last", "result/a"), '{"version":2}')
    storage = MemoryStorage(newer)
    session = open_session(storage)
    win(session)
    session.profile.save_settings(session.profile.settings)
    assert session.records().won == 1
    assert newer.items() <= storage.data.items()
    assert not session.profile.vault.saving
    assert "newer release" in session.profile.vault.take_notices()[0]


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
    assert len(session.profile.games()) + len(session.profile.finishes()) >= 5
    if any("damaged" in notice for notice in session.profile.vault.take_notices()):
        assert text in storage.items("set-aside/").values()


def test_importing_twice_counts_nothing_twice():
    profile = imported(MemoryStorage())
    assert not backup.plan(profile, backup.read(BACKUP))


def test_an_import_displaces_no_game_in_progress():
    storage = MemoryStorage()
    before = open_session(storage)
    move(before, 2)
    imported(storage)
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
        imported(storage)
    assert storage.data == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_by_an_editor_opens(encoding):
    assert len(backup.read(BACKUP.decode().encode(encoding)).finishes) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<html>", "not a Clover backup"),
        (BACKUP[:500], "cut short"),
        (b'["clover-backup",' + b"[" * 100_000, "not JSON"),
        (b'{"kind":"clover-backup","version":2}', "newer release"),
        (BACKUP.replace(b'"won"', b'"wan"'), r"result \d: 'outcome' cannot be 'wan'"),
        (BACKUP + b" " * 5_000_000, "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_names_its_fault(data, cause):
    with pytest.raises(CloverError, match=cause):
        backup.read(data)


@given(mangled(BACKUP.decode()) | with_wrong_field(json.loads(BACKUP)).map(json.dumps))
def test_any_backup_is_imported_cleanly_or_changes_nothing(text):
    storage = MemoryStorage()
    try:
        profile = imported(storage, text.encode())
    except CloverError:
        assert storage.data == {}
    else:
        assert profile.games() or profile.finishes()
        assert profile.vault.take_notices() == []
