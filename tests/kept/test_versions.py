"""What older and newer releases stored, and what this one leaves for them."""

import json
from dataclasses import replace
from datetime import date

import pytest

from clover import GAMES
from clover.profile.saves import legacy
from clover.profile.saves.fields import VERSION
from clover.profile.saves.notes import ATTEMPTS, HELPED, SLIPS, TOLD
from harness.device import Device
from harness.kills import killed_while_opening
from harness.tabs import LEAF, Tab
from kept.samples import BACKUPS, STORAGE, VERSIONS, device_of, games_of, imported, told

OWN = "game/own/clover-leaf"
NEWER = f'{{"version":{VERSION + 1}}}'


def results_of(tab):
    return sorted(tab.profile.ledger.all(), key=lambda result: result.ended)


def pasted(games, game):
    (found,) = (each for address, each in games.items() if address.startswith(f"{game}/fans-"))
    return found


def check_version_1(tab):
    games, settings = games_of(tab), tab.profile.settings
    own = games["clover-leaf/1"]
    assert (own.origin, own.history.cursor, len(own.history.ends()), own.undos) == ("own", 6, 2, 3)
    assert (own.seconds, own.hints, own.helped, own.level) == (40, 2, True, None)
    assert not games[f"midnight-clover/{10**20}"].position.can_draw
    assert games["clover-leaf/5"].day == date(2026, 3, 1)
    assert pasted(games, "alexander-the-great").history.move_count == 1
    assert [(r.number, r.outcome == "won") for r in results_of(tab)] == [(617, True), (2, False)]
    assert {(r.undos, r.level, r.late) for r in results_of(tab)} == {(None, None, False)}
    assert (settings.theme, settings.four_colours) == ("dark", True)


def check_version_2(tab):
    games, notes, results = games_of(tab), tab.profile.notes, results_of(tab)
    own, late = games["clover-leaf/1"], games["trefoil/12"]
    assert (own.level, len(own.history.ends()), len(own.held)) == ("medium", 2, 2)
    assert (late.day, late.late, games["trefoil/13"].beat) == (date(2026, 2, 28), True, 80)
    assert games[f"trefoil/{10**20}"].position.redeals == 1
    assert games["fan/2"].position.home == (0, 1, 0, 0)
    assert tab.session.shelf.at("box-fan/1").is_replay
    assert pasted(games, "la-belle-lucie").position.deal == 7
    assert [(r.game, r.outcome, r.level, r.late, r.undos) for r in results] == [
        ("clover-leaf", "won", None, False, 0),
        ("box-fan", "lost", "hard", False, 0),
        ("trefoil", "won", "easy", True, 0),
    ]
    assert [tab.finished(r.id).history.move_count for r in results] == [68, 1, 55]
    assert notes.all(HELPED) == [("clover-leaf", 1, 1772323442000)]
    assert [(slip.game, slip.principle) for slip in notes.all(SLIPS)] == [("fan", "parent-first")]
    assert [(each.day, each.clean) for each in notes.all(ATTEMPTS)] == [(date(2026, 3, 1), False)]
    assert notes.all(TOLD) == ["fan"]
    assert (tab.profile.settings.deals, tab.profile.settings.large_print) == ("hard", True)


def check_version_3(tab):
    games, notes, results = games_of(tab), tab.profile.notes, results_of(tab)
    own, daily, replay = games["clover-leaf/1"], games["fan/9541"], games["clover-leaf/617"]
    assert (own.origin, own.history.cursor, own.history.tip, own.seconds) == ("own", 2, 3, 40)
    assert (daily.day, daily.beat, daily.level) == (date(2026, 3, 1), 80, "medium")
    assert (replay.is_replay, replay.history.move_count) == (True, 2)
    assert pasted(games, "midnight-clover").history.move_count == 1
    assert [(r.game, r.outcome, r.level, r.late, r.undos) for r in results] == [
        ("clover-leaf", "won", None, False, 1),
        ("trefoil", "won", "hard", True, 0),
        ("box-fan", "passed", None, False, 0),
    ]
    finished = [tab.run(tab.session.shelf.find(r.id)) for r in results]
    assert [game.history.move_count for game in finished] == [68, 60, 2]
    assert notes.all(HELPED) == [("clover-leaf", 1, 1772327000126)]
    assert ("clover-leaf", "other-way") in [(s.game, s.principle) for s in notes.all(SLIPS)]
    assert ([each.clean for each in notes.all(ATTEMPTS)], len(notes.all(TOLD))) == ([False], 5)
    assert tab.run(tab.profile.rating("trefoil"))[1:3] == (2, 991)
    assert tab.profile.settings.deals_of("fan") == "hard"
    assert (tab.profile.settings.theme, tab.profile.settings.large_print) == ("dark", True)


CHECKS = {1: check_version_1, 2: check_version_2, 3: check_version_3}


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("way", ["storage", "next visit", "backup", "exported again"])
def test_every_version_opens_whole(version, way):
    tab = Tab(device_of(version))
    if way == "next visit":
        tab = Tab(tab.device)
    elif way != "storage":
        tab = imported(BACKUPS[version] if way == "backup" else tab.export())
    CHECKS[version](tab)
    assert (told(tab), tab.device.journal.data) == ([], {})


@pytest.mark.parametrize(
    ("version", "last"), [(1, "74a106ee65f3"), (2, "7fe79ace3100"), (3, "2f7f8a431bfd")]
)
def test_a_migration_that_is_killed_anywhere_loses_nothing(version, last):
    for device in killed_while_opening(device_of(version)):
        tab = Tab(device)
        CHECKS[version](tab)
        assert (tab.game.id, told(tab), device.journal.data) == (last, [], {})


def test_an_old_entry_goes_only_once_its_copy_is_on_the_disk():
    device = device_of(2)
    device.database.is_full = True
    check_version_2(tab := Tab(device))
    assert STORAGE[2].items() <= device.journal.data.items()
    device.database.is_full = False
    tab.hear()
    assert device.journal.data == {}
    assert device.texts().keys() <= device.database.strict


def test_an_origin_that_is_full_is_freed_by_the_migration():
    device = device_of(2)
    device.journal.is_full = True
    check_version_2(Tab(device))
    assert device.journal.data == {}


def old(key, **changes):
    return json.dumps(json.loads(STORAGE[2][key]) | changes)


@pytest.mark.parametrize("is_open", [False, True])
def test_what_an_old_tab_writes_later_is_merged_in(is_open):
    tab = Tab(device := device_of(2), "clover-leaf/1")
    tab.play("KD>home")
    device.journal.data |= {
        OWN: old(OWN, steps="2C>home QD>home 6D>4 @1 KD>2", cursor=3, tip=3),
        "result/a": old("result/5a5fbffdb170", id="a", number="9"),
        "moves/a": old("moves/5a5fbffdb170", id="a"),
    }
    tab.hear() if is_open else (tab := tab.reloaded())
    assert tab.game.history.journal == "2C>home QD>home @1 KD>2 KD>home @2 6D>4"
    assert (tab.totals(), tab.finished("a").position.is_won) == ((2, 2, 2), True)
    assert device.journal.data == {}


def test_a_deal_that_an_old_tab_gives_up_is_no_longer_the_live_one():
    tab = Tab(device := device_of(2))
    name = json.loads(STORAGE[2][OWN])["id"]
    device.journal.data |= {
        f"result/{name}": old("result/5a5fbffdb170", id=name, number="1", outcome="left"),
        OWN: old(
            OWN, id="b", number="2", address="clover-leaf/2", steps="2C>home", cursor=0, tip=0
        ),
    }
    tab.hear()
    assert [s.number for s in tab.session.shelf.spines() if s.game == LEAF.id and not s.closed] == [
        2
    ]
    assert len(tab.finished(name).history.ends()) == 2


def test_an_old_tab_cannot_undo_a_setting():
    tab = Tab(device := device_of(2))
    tab.session.change_settings(replace(tab.profile.settings, theme="light", sound=False))
    chosen = tab.profile.settings
    for text in (STORAGE[2]["settings"], old("settings", large_print=False), '{"version":1}'):
        device.journal.data["settings"] = text
        tab.hear()
        assert tab.profile.settings == Tab(device).profile.settings == chosen
    device.journal.data["settings"] = old("settings", four_colours=True)
    tab.hear()
    assert tab.profile.settings == replace(chosen, four_colours=True)


def test_nothing_is_written_where_an_old_release_would_read_it():
    tab = Tab()
    tab.device.database.is_away = True
    tab.session.change_settings(replace(tab.profile.settings, sound=True))
    tab.do("hint")
    tab.follow()
    assert tab.device.journalled()
    assert not any(map(legacy.is_old, tab.device.journal.data))


def test_the_latest_sample_has_every_kind_of_document_that_is_written():
    tab = Tab(device_of(VERSION))
    tab.do("switch", "clover-leaf")
    tab.follow()
    kinds = {key.partition("/")[0] for key in STORAGE[VERSION]["indexedDB"]}
    assert {key.partition("/")[0] for key in tab.device.texts()} <= kinds
    assert {document["version"] for document in tab.device.documents("")} == {VERSION}


def test_a_newer_release_is_left_untouched():
    device = Device()
    newer = dict.fromkeys(("game/a", "setting/sound", "last", "result/a", "moves/a"), NEWER)
    device.database.put(newer)
    tab = Tab(device)
    tab.follow()
    tab.session.change_settings(replace(tab.profile.settings, sound=True))
    assert (tab.totals(), tab.finished("a")) == ((1, 1, 1), None)
    assert newer.items() <= device.texts().items()
    assert not tab.profile.vault.is_saving
    assert "newer release" in told(tab)[0]


@pytest.mark.parametrize("has_heard", [False, True])
def test_a_tab_that_missed_the_update_writes_over_nothing_newer(has_heard):
    tab = Tab()
    keys = "setting/sound", "last", "helped/clover-leaf/617", f"game/{tab.game.id}"
    newer = dict.fromkeys((*keys, f"moves/{tab.game.id}"), NEWER)
    tab.device.database.put(newer)
    if has_heard:
        tab.hear()
    tab.session.change_settings(replace(tab.profile.settings, sound=True))
    tab.session.take_help()
    tab.follow()
    tab.do("next")
    assert newer.items() <= tab.device.texts().items()


@pytest.mark.parametrize("version", VERSIONS)
def test_the_documents_of_an_unknown_game_are_left_untouched(version):
    def renamed(texts):
        games = {key: json.loads(text).get("game") for key, text in texts.items()}
        return {
            key.replace(game, "shamrocks"): texts[key].replace(game, "shamrocks")
            for key, game in games.items()
            if game in GAMES
        }

    unknown = renamed(STORAGE[version].get("indexedDB", STORAGE[version]))
    device = Device(unknown if version < 3 else {})
    device.database.put({} if version < 3 else unknown)
    tab = Tab(device)
    tab.follow()
    assert (tab.others(), imported(tab.export()).totals()) == ([], (1, 1, 1))
    assert set(unknown.values()) <= set(device.texts().values())
    (notice,) = told(tab)
    assert "newer release" in notice
    assert tab.profile.vault.is_saving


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
        tab = Tab(Device({key: without(key, *gone)}))
        games_of(tab)
        tab.finished(key.removeprefix("moves/"))
        assert (name, told(tab), tab.device.texts("set-aside/")) == (name, [], {})


def test_a_game_with_no_more_than_its_moves_is_played_on_as_the_players_own():
    text = '{"version":1,"game":"clover-leaf","number":"617","steps":"2C>home"}'
    Tab(device := Device({OWN: text})).follow(1)
    assert len(device.texts("game/")) == 1
    game = Tab(device).game
    assert (game.history.move_count, game.origin, game.helped) == (2, "own", True)


@pytest.mark.parametrize("name", ["seconds", "moves", "helped"])
def test_a_win_that_lacks_a_figure_counts_but_sets_no_record(name):
    key = "result/5a5fbffdb170"
    records = Tab(Device({key: without(key, name)})).records()
    assert (records.won, records.best_seconds, records.fewest_moves) == (1, None, None)
