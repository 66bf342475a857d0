"""A player with two devices."""

import json
from dataclasses import replace

import pytest

from clover.game.game import Life
from clover.profile.records.results import Outcome
from clover.words.saves import Backups
from harness.device import DAY, Clock, Device
from harness.tabs import Tab


@pytest.fixture
def devices():
    clock = Clock()
    return Tab(Device(clock=clock)), Tab(Device(clock=clock))


@pytest.fixture
def twins(devices):
    """Both hold the same game, two moves in."""
    a, b = devices
    a.follow(2)
    b.take(a.export())
    assert b.game.id == a.game.id
    return a, b


def choose(tab, **settings):
    tab.session.change_settings(replace(tab.profile.settings, **settings))
    tab.idle()


def test_moves_made_since_the_last_import_arrive(twins):
    a, b = twins
    a.follow(3)
    assert b.take(a.export()) == Backups.IMPORTED()
    assert (b.game.position, b.notices) == (a.game.position, [])
    assert b.take(a.export()) == Backups.NOTHING_NEW()


def test_an_older_backup_takes_nothing_back(twins):
    a, b = twins
    b.follow(3)
    assert b.take(a.export()) == Backups.NOTHING_NEW()


def test_moves_made_apart_become_two_branches(twins):
    a, b = twins
    a.follow(3)
    b.stray(-1)
    ends = {a.game.position, b.game.position}
    b.take(a.export())
    history = b.game.history
    assert {history.steps[end].position for end in history.ends()} == ends
    assert b.game.position == a.game.position


def test_an_import_displaces_no_game_in_progress(devices):
    a, b = devices
    b.follow(2)
    a.do("new")
    a.follow(3)
    position = b.game.position
    b.take(a.export())
    b = Tab(b.device)
    assert b.game.position == position
    numbers = [game.number for game in b.others()]
    b.do("switch", "clover-leaf")
    assert (b.game.position, numbers) == (position, [1])


def test_a_deal_begun_on_both_becomes_one_game(devices):
    a, b = devices
    a.follow(3)
    b.stray(-1)
    for giver, taker in (devices, devices[::-1]):
        taker.take(data := giver.export())
        assert taker.take(data) == Backups.NOTHING_NEW()
        assert (len(taker.game.history.ends()), taker.others()) == (2, [])


def test_a_win_arrives_with_its_moves_and_leaves_the_table(twins):
    a, b = twins
    b.stray(-1)
    a.follow()
    b.take(a.export())
    assert (b.totals(), b.game.life) == ((1, 1, 1), Life.UNSTARTED)
    kept = b.finished(a.game.id)
    assert (kept.position.is_won, len(kept.history.ends())) == (True, 2)


@pytest.mark.parametrize("ending", ["win", "resign", "new"])
@pytest.mark.parametrize("has_gone_on", [False, True])
def test_a_deal_that_has_ended_elsewhere_is_not_the_live_game(twins, ending, has_gone_on):
    a, b = twins
    a.follow() if ending == "win" else a.do(ending)
    if has_gone_on:
        a.do("new" if ending == "new" else "next")
        a.follow(1)
    for _ in range(2):
        b.take(a.export())
        assert (b.game.number != 617, b.game.origin, b.others()) == (True, "own", [])
        assert (b.game.id == a.game.id) == has_gone_on


@pytest.mark.parametrize("link", ["clover-leaf/1", "clover-leaf/1/2Ch"])
def test_a_guest_won_elsewhere_leaves_the_table(devices, link):
    a, b = devices
    a.open(link)
    a.follow(2)
    b.take(a.export())
    b.open(link)
    a.follow()
    b.take(a.export())
    assert (b.game.number, b.others()) == (617, [])
    assert not a.game.counts or b.finished(a.game.id).position.is_won


def test_a_shared_game_that_is_being_tried_again_elsewhere_stays_on_the_table(devices):
    a, b = devices
    a.open("clover-leaf/617/2Ch")
    b.take(a.export())
    b.open("clover-leaf/617/2Ch")
    a.do("resign")
    a.do("retry")
    a.follow(2)
    b.take(a.export())
    assert (b.game.position, b.take(a.export())) == (a.game.position, Backups.NOTHING_NEW())


@pytest.mark.parametrize("is_one_game", [False, True])
def test_a_daily_deal_won_on_both_counts_once_and_stays_on_the_table(devices, is_one_game):
    a, b = devices
    a.do("daily")
    a.follow(2)
    if is_one_game:
        b.take(a.export())
    b.do("daily")
    a.follow()
    b.follow()
    won = b.game.id
    b.take(a.export())
    assert (b.totals(), b.game.id, b.game.life) == ((1, 1, 1), won, Life.WON)


@pytest.mark.parametrize("is_one_game", [False, True])
@pytest.mark.parametrize("times", [(50, 200), (200, 50)])
def test_two_wins_of_one_deal_count_once_with_the_better_time(devices, is_one_game, times):
    a, b = devices
    a.follow(1)
    b.take(a.export()) if is_one_game else b.follow(1)
    for tab in devices:
        tab.close()
    for tab, seconds in zip(devices, times, strict=True):
        tab.session.set_visible(True)
        tab.clock.seconds += seconds
        tab.follow()
    from_a, from_b = a.export(), b.export()
    a.take(from_b)
    b.take(from_a)
    assert a.records() == b.records()
    assert (a.totals(), a.records().unaided, a.records().best_seconds) == ((1, 1, 1), 1, 50)


def test_an_unstarted_daily_deal_gives_way_to_one_in_play(devices):
    a, b = devices
    a.do("daily")
    a.follow(2)
    b.do("daily")
    b.take(a.export())
    assert (b.game.position, b.others()) == (a.game.position, [])
    b.do("daily")
    assert b.game.position == a.game.position


def test_an_earlier_daily_deal_does_not_displace_todays_win(devices):
    a, b = devices
    a.do("daily")
    a.follow(2)
    a.clock.seconds += DAY
    b.do("daily")
    b.follow()
    b.take(a.export())
    assert b.reloaded().game.life is Life.WON
    assert [str(game.title) for game in b.others()] == ["Daily deal, 1 Mar 2026"]


def test_an_import_does_not_erase_help(twins):
    a, b = twins
    b.do("hint")
    a.follow(3)
    b.take(a.export())
    b.follow()
    assert b.records().unaided == 0


@pytest.mark.parametrize(("hint_comes_first", "unaided"), [(True, 0), (False, 1)])
def test_a_hint_on_one_device_tells_on_a_later_win_on_the_other(twins, hint_comes_first, unaided):
    a, b = twins
    for act in (lambda: a.do("hint"), b.follow)[:: 1 if hint_comes_first else -1]:
        act()
    from_a, from_b = a.export(), b.export()
    a.take(from_b)
    b.take(from_a)
    assert a.records().unaided == b.records().unaided == unaided


@pytest.mark.parametrize("is_one_game", [False, True])
def test_a_win_after_giving_up_elsewhere_is_kept_but_not_unaided(devices, is_one_game):
    a, b = devices
    a.follow(2)
    if is_one_game:
        b.take(a.export())
    a.do("resign")
    b.follow()
    a.take(b.export())
    assert (*a.totals(), a.records().unaided) == (1, 1, 1, 0)


def test_a_result_that_comes_without_its_moves_settles_the_game(twins):
    a, b = twins
    a.do("new")
    b.open("clover-leaf/3")
    b.take(json.dumps(json.loads(a.export()) | {"moves": []}).encode())
    b.do("new")
    assert b.asked[-1].title == Backups.ASK()
    (result,) = b.profile.ledger.all()
    assert (result.outcome, b.finished(result.id).history.move_count) == (Outcome.LOST, 2)


def test_cancel_changes_nothing(devices):
    a, b = devices
    a.follow()
    choose(a, sound=True)
    before, b.choice = b.device.texts(), 0
    assert b.take(a.export()) is None
    assert "1 finished game and 0 in progress" in str(b.asked[0].text[0])
    assert b.device.texts() == before


def test_a_move_made_while_the_question_is_open_is_kept(twins):
    a, b = twins
    a.follow(3)

    async def ask(prompt):
        b.session.play(b.game.position.legal_moves()[-1])
        return 1

    b.ask = ask
    b.take(a.export())
    assert len(Tab(b.device).game.history.ends()) == 2


@pytest.mark.parametrize("answer", [Backups.MERGE(), Backups.MERGE_SETTINGS()], ids=str)
def test_settings_change_only_if_the_player_says_so_and_never_watch_me(devices, answer):
    a, b = devices
    a.open("clover-leaf/3")
    a.follow(1)
    choose(a, watch=True, theme="dark")
    choose(b, large_print=True)
    b.follow(1)
    mine, b.choice = b.profile.settings, 0
    b.take(a.export())
    b.choice = b.asked[0].choices.index(answer)
    b.take(a.export())
    b.follow(1)
    theirs = replace(a.profile.settings, watch=False)
    assert Tab(b.device).profile.settings == (mine if answer == Backups.MERGE() else theirs)
    assert (b.game.number, b.game.helped) == (617, False)


def test_an_import_leaves_a_puzzle_on_the_table(twins):
    a, b = twins
    a.follow(2)
    b.do("puzzle")
    b.take(a.export())
    assert b.desk.top.name == "puzzle"
    b.do("leave")
    assert b.desk.position == a.game.position
