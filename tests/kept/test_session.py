import asyncio
import itertools
from datetime import date

import pytest

from clover import GAMES, deal
from clover.profile.changes import Change
from clover.game.game import Game, Origin
from clover.worker.questions import Oracle
from clover.game.links import Link
from clover.profile.session import OtherTabError
from clover.profile.settings import Settings
from harness.device import LEAF, Clock, KilledError, MemoryStorage, move, open_session, win
from positions import table


def totals(session):
    records = session.records()
    return records.played, records.won, records.streak


def test_undoing_a_win_and_winning_again_counts_once():
    session = open_session()
    win(session)
    session.undo()
    win(session)
    assert totals(session) == (1, 1, 1)


@pytest.mark.parametrize(
    ("game", "number"), [(game, 13 if game != "box-fan" else 1) for game in GAMES]
)
def test_every_game_is_won_stored_and_opened_again(game, number):
    storage = MemoryStorage()
    session = open_session(storage)
    session.show(Game.dealt(GAMES[game], number))
    win(session)
    again = open_session(storage)
    assert again.game.history.steps == session.game.history.steps
    assert totals(again) == (1, 1, 1)


def test_a_helped_win_keeps_the_streak_but_sets_no_best():
    session = open_session()
    session.take_help()
    win(session)
    records = session.records()
    assert (records.streak, records.unaided, records.fewest_moves) == (1, 0, None)


@pytest.mark.parametrize(("number", "streak"), [(1, 0), (36, 1)])
def test_leaving_a_deal_ends_the_streak_unless_it_was_never_winnable(number, streak):
    session = open_session()
    win(session)
    session.show(Game.dealt(LEAF, number))
    session.play(session.game.position.legal_moves()[0])
    session.show(Game.dealt(LEAF, 2))
    asyncio.run(session.settle_left_deals(Oracle()))
    assert totals(session) == (2, 1, streak)


def test_an_unstarted_deal_is_left_for_free():
    session = open_session()
    session.show(Game.dealt(LEAF, 2))
    assert totals(session) == (0, 0, 0)


def test_a_win_after_giving_up_is_not_a_win():
    session = open_session()
    move(session)
    session.give_up()
    win(session)
    assert totals(session) == (1, 0, 0)


def test_pasted_and_shared_games_count_for_nothing():
    session = open_session()
    for link in (Link(table("clover-leaf", "QC KC"), None), Link.parse("clover-leaf/617/2Ch")):
        session.show(session.game_at(link))
        win(session)
    assert totals(session) == (0, 0, 0)


def test_links_and_other_games_displace_nothing():
    storage = MemoryStorage()
    own = open_session(storage)
    move(own, 3)
    for link in ("clover-leaf/1", "clover-leaf/2"):
        move(open_session(storage, Link.parse(link)))
    session = open_session(storage)
    assert session.game.number == 2
    assert [game.number for game in session.others()] == [1]
    session.show(Game.dealt(GAMES["midnight-clover"], 5))
    session.show(Game.dealt(LEAF, 9, date(2026, 3, 1)))
    assert session.game_at(Link.parse("clover-leaf/617")).position == own.game.position
    assert session.slot_game(Origin.OWN, GAMES["midnight-clover"]).number == 5
    assert totals(session) == (0, 0, 0)


def test_giving_up_a_linked_deal_costs_no_streak_and_frees_its_slot():
    session = open_session()
    win(session)
    session.show(session.game_at(Link(deal(LEAF, 1), 1)))
    move(session)
    session.give_up()
    session.show(Game.dealt(LEAF, 2))
    assert totals(session) == (2, 1, 1)
    assert list(session.profile.games()) == ["game/own/clover-leaf"]


def test_the_clock_runs_from_the_first_move_while_the_page_is_in_view():
    clock, storage = Clock(), MemoryStorage()
    session = open_session(storage, clock=clock)
    clock.seconds += 100
    move(session)
    clock.seconds += 7
    session.set_visible(False)
    clock.seconds += 100
    session.set_visible(True)
    assert open_session(storage).seconds == 7
    clock.seconds += 2
    win(session)
    clock.seconds += 100
    assert session.seconds == session.records().best_seconds == 9


def test_a_win_is_recorded_once_wherever_the_page_dies():
    before = open_session()
    line = win(open_session())
    move(before, len(line) - 1)
    for writes in itertools.count():
        storage = MemoryStorage(before.profile.vault.storage.data)
        session = open_session(storage)
        storage.writes_left = writes
        try:
            session.play(line[-1])
            break
        except KilledError:
            storage.writes_left = None
        revived = open_session(storage)
        win(revived)
        revived.show(Game.dealt(LEAF, 2))
        assert totals(revived) == (1, 1, 1)
    assert writes >= 2


def test_a_stale_tab_follows_and_does_not_overwrite():
    storage = MemoryStorage()
    one, two = open_session(storage), open_session(storage)
    (first,) = move(one)
    move(one)
    two.set_visible(False)
    with pytest.raises(OtherTabError):
        two.play(first)
    assert two.game.position == one.game.position == open_session(storage).game.position


def test_two_tabs_keep_both_wins():
    storage = MemoryStorage()
    one, two = open_session(storage), open_session(storage, Link.parse("clover-leaf/1"))
    assert totals(one) == totals(two) == (0, 0, 0)
    win(one)
    win(two)
    assert totals(open_session(storage)) == (2, 2, 2)


def test_a_tab_that_was_frozen_takes_up_the_settings_that_it_missed():
    storage, heard = MemoryStorage(), []
    frozen, other = open_session(storage), open_session(storage)
    frozen.listeners.append(lambda changed: heard.append(changed.kind))
    other.change_settings(Settings(sound=True))
    for _ in range(2):
        frozen.set_visible(True)
    assert frozen.profile.settings.sound
    assert heard == [Change.SETTINGS | Change.ELSEWHERE]
