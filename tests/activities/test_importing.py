"""A player with two devices."""

import json

import pytest

from clover import CloverError
from clover.game.game import Life
from clover.activities.importing import IMPORTED, NOTHING_NEW
from clover.profile.records.results import Outcome
from clover.profile.saves import backup
from clover.tasks import finish
from harness.device import Clock
from harness.tabs import DAY, Tab


@pytest.fixture
def devices():
    clock = Clock()
    return Tab(clock=clock), Tab(clock=clock)


@pytest.fixture
def twins(devices):
    """Both hold the same game, two moves in."""
    a, b = devices
    a.follow(2)
    b.take(a.export())
    assert b.game.id == a.game.id
    return a, b


def kept(tab, game):
    return finish(tab.profile.archive.reading(game.id))


def test_moves_made_since_the_last_import_arrive(twins):
    a, b = twins
    a.follow(3)
    assert b.take(a.export()) == IMPORTED
    assert b.game.position == a.game.position
    assert b.take(a.export()) == NOTHING_NEW


def test_moves_made_apart_become_two_branches(twins):
    a, b = twins
    a.follow(3)
    b.stray(-1)
    ends = {a.game.position, b.game.position}
    b.take(a.export())
    history = b.game.history
    assert {history.steps[end].position for end in history.ends()} == ends
    assert b.game.position == a.game.position


def test_a_win_arrives_with_its_moves_and_leaves_the_table(twins):
    a, b = twins
    b.stray(-1)
    a.follow()
    b.take(a.export())
    assert b.totals() == (1, 1, 1)
    assert b.game.life is Life.UNSTARTED
    assert kept(b, a.game).position.is_won
    assert len(kept(b, a.game).history.ends()) == 2


def test_the_deal_after_that_win_takes_its_place(twins):
    a, b = twins
    a.follow()
    a.new()
    a.follow(1)
    b.take(a.export())
    assert (b.game.id, b.game.origin, b.session.others()) == (a.game.id, "own", [])


@pytest.mark.parametrize("link", ["clover-leaf/1", "clover-leaf/1/2Ch"])
def test_a_guest_won_elsewhere_leaves_the_table(devices, link):
    a, b = devices
    a.open(link)
    a.follow(2)
    b.take(a.export())
    b.open(link)
    a.follow()
    b.take(a.export())
    assert (b.game.number, b.session.others()) == (617, [])
    assert not a.game.counts or kept(b, a.game).position.is_won


@pytest.mark.parametrize("is_one_game", [False, True])
def test_a_daily_deal_won_on_both_counts_once_and_stays_on_the_table(devices, is_one_game):
    a, b = devices
    a.daily()
    a.follow(2)
    if is_one_game:
        b.take(a.export())
    b.daily()
    a.follow()
    b.follow()
    won = b.game.id
    b.take(a.export())
    assert b.totals() == (1, 1, 1)
    assert (b.game.id, b.game.life) == (won, Life.WON)


def test_an_earlier_daily_deal_does_not_displace_todays_win(devices):
    a, b = devices
    a.daily()
    a.follow(2)
    a.clock.seconds += DAY
    b.daily()
    b.follow()
    b.take(a.export())
    assert b.reloaded().game.life is Life.WON
    assert [game.title for game in b.session.others()] == ["Daily deal, 1 Mar 2026"]


def test_an_import_does_not_erase_help(twins):
    a, b = twins
    b.session.take_help()
    a.follow(3)
    b.take(a.export())
    b.follow()
    assert b.session.records().unaided == 0


@pytest.mark.parametrize(("hint_comes_first", "unaided"), [(True, 0), (False, 1)])
def test_a_hint_on_one_device_tells_on_a_later_win_on_the_other(twins, hint_comes_first, unaided):
    a, b = twins
    for act in (a.session.take_help, b.follow)[:: 1 if hint_comes_first else -1]:
        act()
    from_a, from_b = a.export(), b.export()
    a.take(from_b)
    b.take(from_a)
    assert a.session.records().unaided == b.session.records().unaided == unaided


@pytest.mark.parametrize("is_one_game", [False, True])
def test_a_win_after_giving_up_elsewhere_is_kept_but_not_unaided(devices, is_one_game):
    a, b = devices
    a.follow(2)
    if is_one_game:
        b.take(a.export())
    a.session.give_up()
    b.follow()
    a.take(b.export())
    assert (*a.totals(), a.session.records().unaided) == (1, 1, 1, 0)


def test_a_result_that_comes_without_its_moves_settles_the_game(twins):
    a, b = twins
    a.session.give_up()
    a.new()
    b.open("clover-leaf/1")
    b.take(json.dumps(json.loads(a.export()) | {"moves": []}).encode())
    b.new()
    assert [question.title for question in b.asked[-1:]] == ["Import this backup?"]
    assert [result.outcome for result in b.profile.results()] == [Outcome.LEFT]


def test_cancel_changes_nothing(devices):
    a, b = devices
    a.follow()
    before, b.choice = dict(b.storage.data), 0
    assert b.take(a.export()) == ""
    assert "1 finished game and 0 in progress" in b.asked[0].text
    assert b.storage.data == before


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b" \r\n"])
def test_an_empty_file_is_named_as_such(data):
    with pytest.raises(CloverError, match="it is empty"):
        Tab().take(data)


def test_an_oversize_file_is_refused_before_any_work():
    with pytest.raises(CloverError, match="over 5 MB"):
        next(backup.reading(b"{" * (backup.MAX_BYTES + 1)))
