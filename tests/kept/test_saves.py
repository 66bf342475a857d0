"""Damaged storage, and damaged backups."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clover import CloverError
from clover.words.saves import Backups
from fuzz import mangled, with_wrong_field
from harness.device import Device
from harness.tabs import Tab
from kept.samples import BACKUPS, STORAGE, games_of, imported, told

OLD, ROWS = STORAGE[2], STORAGE[3]["indexedDB"]
BACKUP = BACKUPS[1]


def damaged(text):
    return mangled(text) | with_wrong_field(json.loads(text)).map(json.dumps)


def test_damage_is_set_aside_and_the_good_moves_are_kept():
    first = Tab()
    first.follow(3)
    device, moves = first.device, first.game.history.moves()
    ((key, text),) = device.texts("game/").items()
    device.database.put({key: (text := text.replace(str(moves[2]), "KS>99"))})
    tab = Tab(device)
    assert tab.game.history.moves() == moves[:2]
    assert list(device.texts("set-aside/").values()) == [text]
    assert "damaged" in told(tab)[0]
    assert told(Tab(device)) == []
    assert list(json.loads(tab.export())["set_aside"].values()) == [text]


def test_a_game_with_a_damaged_id_is_still_the_players_own():
    first = Tab()
    first.follow(3)
    first.open("fan/2")
    own = first.session.shelf.spines()[0]
    key = f"game/{own.id}"
    first.device.database.put({key: first.device.texts()[key].replace(own.id, "?")})
    tab = Tab(first.device)
    tab.do("switch", "clover-leaf")
    assert (tab.game.number, tab.game.history.move_count) == (617, 3)


def test_a_damaged_copy_that_meets_a_whole_one_is_set_aside():
    tab = imported(BACKUPS[2])
    key, whole = next(iter(tab.device.texts("moves/").items()))
    tab.device.database.put({key: (text := whole.replace(">home", ">99", 1))})
    tab.take(BACKUPS[2])
    assert (tab.device.texts()[key], *tab.device.texts("set-aside/").values()) == (whole, text)


def test_damage_stays_put_when_there_is_no_room_to_set_it_aside():
    device = Device()
    device.database.put({"game/a": "{oops"})
    device.database.is_full = device.journal.is_full = True
    Tab(device).follow(1)
    assert device.texts() == {"game/a": "{oops"}


@pytest.mark.parametrize("stored", [OLD, ROWS], ids=["version 2", "version 3"])
@settings(max_examples=25)
@given(data=st.data())
def test_no_damage_stops_the_game_or_is_thrown_away(stored, data):
    key = data.draw(st.sampled_from(sorted(stored)))
    texts = stored | {key: data.draw(damaged(stored[key]))}
    device = Device(texts if stored is OLD else {})
    device.database.put({} if stored is OLD else texts)
    tab = Tab(device)
    games = [tab.run(tab.session.shelf.find(spine.id)) for spine in tab.session.shelf.spines()]
    opened = sum(map(bool, games)) + len(tab.profile.ledger.all())
    assert opened >= sum(key.startswith(("game/", "result/")) for key in stored) - 1
    for result in tab.profile.ledger.all():
        tab.finished(result.id)
    assert imported(tab.export()).totals() == Tab(device, "clover-leaf").totals()
    if any("damaged" in notice for notice in told(tab)):
        assert texts[key] in device.texts("set-aside/").values()


@pytest.mark.parametrize("version", BACKUPS)
def test_importing_twice_changes_nothing(version):
    tab = imported(BACKUPS[version])
    tab.run(tab.house.settle())
    assert tab.take(BACKUPS[version]) == Backups.NOTHING_NEW()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_by_an_editor_opens(encoding):
    text = json.dumps(json.loads(BACKUP), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert len(imported(text.encode(encoding)).profile.ledger.all()) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *((blank, "it is empty") for blank in (b"", b"\xef\xbb\xbf", b" \r\n")),
        (b"<html>", "not a Clover backup"),
        (BACKUP[:500], "cut short"),
        (b'["clover-backup",' + b"[" * 100_000, "not JSON"),
        (b'{"kind":"clover-backup","games":' + b"[" * 100_000 + b"}", "not JSON"),
        (b'{"kind":"clover-backup","version":4}', "newer release"),
        (b'{"kind":"clover-backup","version":3}', "list of 'games' is missing"),
        (BACKUP.replace(b'"won"', b'"wan"'), r"entry \d of 'results': 'outcome' cannot be 'wan'"),
        (BACKUP.replace(b"2H>top", b"2H>99"), r"entry \d of 'games': 'steps'"),
        (BACKUPS[2].replace(b'"box-fan"', b'"shamrocks"'), "'shamrocks', a game from a newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_names_its_fault(data, cause):
    with pytest.raises(CloverError, match=cause):
        Tab().take(data)


@settings(max_examples=30)
@given(damaged(BACKUPS[3].decode()))
def test_any_backup_is_imported_cleanly_or_changes_nothing(text):
    tab = Tab()
    before = tab.device.texts()
    try:
        tab.take(text.encode())
    except CloverError:
        assert tab.device.texts() == before
    else:
        assert games_of(tab) and tab.profile.ledger.all()
        assert told(tab) == []
