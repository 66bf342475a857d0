"""What older and newer releases stored, and what this one leaves for them."""

import json
from datetime import date

import pytest

from clover import GAMES, CloverError
from clover.game.game import Game
from clover.profile.saves import backup
from clover.profile.saves.formats import VERSION
from clover.profile.saves.notes import ATTEMPTS, HELPED, SLIPS, TOLD
from clover.profile.saves.profile import Profile
from clover.tasks import finish
from harness.device import MemoryStorage, move, open_session, win
from harness.samples import BACKUPS, STORAGE, VERSIONS, imported
from harness.tabs import Tab

OWN = "game/own/clover-leaf"


def games_of(profile):
    return {(slot.split("/")[1], game.rules.id): game for slot, game in profile.games().items()}


def check_version_1(profile):
    games = games_of(profile)
    own = games["own", "clover-leaf"]
    assert (own.number, own.history.cursor, len(own.history.ends()), own.undos) == (1, 6, 2, 3)
    assert (own.seconds, own.hints, own.helped, own.level) == (40, 2, True, None)
    assert not games["own", "midnight-clover"].position.can_draw
    assert games["daily", "clover-leaf"].day == date(2026, 3, 1)
    assert games["guest", "alexander-the-great"].number is None
    assert sorted(f.outcome for f in profile.results()) == ["left", "won"]
    assert {(f.undos, f.level, f.late) for f in profile.results()} == {(None, None, False)}
    assert (profile.settings.theme, profile.settings.four_colours) == ("dark", True)


def check_version_2(profile):
    games, notes = games_of(profile), profile.notes
    own, late = games["own", "clover-leaf"], games["guest", "trefoil"]
    assert (own.level, len(own.history.ends()), len(own.held)) == ("medium", 2, 2)
    assert (late.day, late.late, games["daily", "trefoil"].beat) == (date(2026, 2, 28), True, 80)
    assert (games["own", "trefoil"].number, games["own", "trefoil"].position.redeals) == (10**20, 1)
    assert games["own", "fan"].position.home == (0, 1, 0, 0)
    assert games["guest", "box-fan"].is_replay
    assert games["guest", "la-belle-lucie"].position.deal == 7
    results = sorted(profile.results(), key=lambda f: f.ended)
    assert [(f.game, f.outcome, f.level, f.late, f.undos) for f in results] == [
        ("clover-leaf", "won", None, False, 0),
        ("box-fan", "lost", "hard", False, 0),
        ("trefoil", "won", "easy", True, 0),
    ]
    assert [finish(profile.archive.reading(f.id)).history.move_count for f in results] == [
        68,
        1,
        55,
    ]
    assert notes.all(HELPED) == [("clover-leaf", 1, 1772323442000)]
    assert [(slip.game, slip.principle) for slip in notes.all(SLIPS)] == [("fan", "parent-first")]
    assert [(each.day, each.clean) for each in notes.all(ATTEMPTS)] == [(date(2026, 3, 1), False)]
    assert notes.all(TOLD) == ["fan"]
    assert (profile.settings.deals, profile.settings.large_print) == ("hard", True)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("way", ["storage", "backup", "exported again"])
def test_every_version_opens_whole(version, way):
    profile = Profile(MemoryStorage(STORAGE[version]))
    if way != "storage":
        data = BACKUPS[version] if way == "backup" else backup.export(profile).encode()
        profile = imported(MemoryStorage(), data)
    {1: check_version_1, 2: check_version_2}[version](profile)
    assert profile.vault.take_notices() == []


def test_version_1_is_rewritten_only_where_it_is_played_on():
    storage = MemoryStorage(STORAGE[1])
    session = open_session(storage)
    session.records()
    backup.export(session.profile)
    assert storage.data == STORAGE[1]
    session.show(session.profile.game(OWN))
    session.undo()
    rewritten = {key for key, text in storage.data.items() if json.loads(text)["version"] > 1}
    assert OWN in rewritten
    assert not any(key.startswith("result/") for key in rewritten)
    assert len(open_session(storage).game.history.ends()) == 2


def test_nothing_is_written_as_version_1():
    """The first release leaves a later version alone, and removes a game that it does not know."""
    tab = Tab()
    tab.take(BACKUPS[1])
    tab.take(BACKUPS[2])
    tab.open("trefoil/4")
    tab.session.take_help()
    tab.follow()
    kinds = {key.partition("/")[0] for key in tab.storage.data}
    assert kinds == {key.partition("/")[0] for key in STORAGE[2]}
    texts = [*tab.storage.data.values(), tab.export()]
    assert {json.loads(text)["version"] for text in texts} == {VERSION}


def test_a_newer_release_is_left_untouched():
    newer = dict.fromkeys((OWN, "settings", "last", "result/a"), f'{{"version":{VERSION + 1}}}')
    storage = MemoryStorage(newer)
    session = open_session(storage)
    win(session)
    session.profile.save_settings(session.profile.settings)
    assert session.records().won == 1
    assert newer.items() <= storage.data.items()
    assert not session.profile.vault.saving
    assert "newer release" in session.profile.vault.take_notices()[0]


@pytest.mark.parametrize("version", VERSIONS)
def test_the_documents_of_an_unknown_game_are_left_untouched(version):
    unknown = {}
    for key, text in STORAGE[version].items():
        game = json.loads(text).get("game", "clover-leaf")
        if game in text:
            unknown[key.replace(game, "shamrocks")] = text.replace(game, "shamrocks")
    storage = MemoryStorage(unknown)
    session = open_session(storage)
    win(session)
    assert (session.others(), session.records().played) == ([], 1)
    backup.export(session.profile)
    unknown.pop("last", None)
    assert unknown.items() <= storage.data.items()
    (notice,) = session.profile.vault.take_notices()
    assert "newer release" in notice
    assert session.profile.vault.saving


def test_a_backup_with_an_unknown_game_is_refused_by_name():
    with pytest.raises(CloverError, match="'shamrocks', a game from a newer release"):
        backup.read(BACKUPS[2].replace(b'"box-fan"', b'"shamrocks"'))


NEEDED = {
    "game": {"game", "number", "start"},
    "moves": {"game", "number"},
    "result": {"id", "game", "number", "outcome", "ended"},
    "helped": {"game", "number"},
    "slips": {"id", "game", "principle", "day"},
    "puzzles": {"puzzle", "game", "day"},
    "settings": set(),
}


def without(key, *names):
    document = json.loads(STORAGE[2][key])
    return json.dumps({name: value for name, value in document.items() if name not in names})


@pytest.mark.parametrize("key", [key for key in STORAGE[2] if key.partition("/")[0] in NEEDED])
def test_a_missing_field_is_no_damage_where_it_has_a_default(key):
    needed = NEEDED[key.partition("/")[0]] | {"version"}
    for name in json.loads(STORAGE[2][key]).keys() - needed:
        # Without its steps, a game's cursor has nothing to point at.
        gone = (name, "cursor", "tip") if name == "steps" else (name,)
        stored = {key: without(key, *gone)}
        profile = Profile(storage := MemoryStorage(stored))
        backup.export(profile)
        assert (name, profile.vault.take_notices(), storage.data) == (name, [], stored)


def test_a_game_with_no_more_than_its_moves_is_played_on_in_its_slot():
    text = '{"version":1,"game":"clover-leaf","number":"617","steps":"2C>home"}'
    storage = MemoryStorage({OWN: text})
    move(open_session(storage))
    assert list(storage.items("game/")) == [OWN]
    game = open_session(storage).game
    assert (game.history.move_count, game.origin, game.helped) == (2, "own", True)


@pytest.mark.parametrize("name", ["seconds", "moves", "helped"])
def test_a_win_that_lacks_a_figure_counts_but_sets_no_record(name):
    key = "result/5a5fbffdb170"
    records = open_session(MemoryStorage({key: without(key, name)})).records()
    assert (records.won, records.best_seconds, records.fewest_moves) == (1, None, None)


def test_a_tab_that_missed_the_update_writes_over_nothing_newer():
    storage = MemoryStorage()
    session = open_session(storage)
    keys = "settings", "last", "helped/clover-leaf/617"
    newer = dict.fromkeys(keys, f'{{"version":{VERSION + 1}}}')
    storage.data |= newer
    session.change_settings(session.profile.settings)
    win(session)
    session.show(Game.dealt(GAMES["fan"], 2))
    assert newer.items() <= storage.data.items()
