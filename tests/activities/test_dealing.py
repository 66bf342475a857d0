"""What leaving, replaying and coming back mean for a game."""

import asyncio
from datetime import date

import pytest

from clover import GAMES, deal
from clover.activities import prompts as questions
from clover.profile.changes import Change
from clover.game.game import Game, Life
from clover.worker.questions import Oracle
from clover.game.links import Link
from clover.profile.records import reports as words
from clover.profile.records.results import Outcome
from clover.profile.records.calendar import Mark, mark
from clover.profile.settings import Deals
from harness.device import LEAF
from harness.tabs import DAY, Tab, line_from

MARCH_1 = date(2026, 3, 1)


def show_a_move(tab):
    tab.session.play_shown(line_from(tab.game.position)[0])


def give_up(tab):
    tab.follow(1)
    tab.session.give_up()


def marks(tab):
    today, dailies = tab.clock.now().date(), tab.session.records().dailies
    begun = tab.session.shelf.begun_dailies(LEAF)
    return [mark(date(2026, 3, day), today, dailies, begun) for day in range(1, today.day + 1)]


@pytest.mark.parametrize("settle", [show_a_move, give_up])
def test_the_clock_runs_on_after_a_result(settle):
    tab = Tab()
    settle(tab)
    tab.session.restart()
    tab.clock.seconds += 95
    tab.follow()
    victory = words.victory(tab.game, tab.profile.result(tab.game.id), None, None)
    assert (victory.title, victory.figures[-7:]) == ("All home", "in 1:35")
    assert tab.totals() == (1, 0, 0)


def test_the_clock_stops_while_something_else_is_on_the_table():
    tab = Tab()
    tab.follow(1)
    for is_away in (True, False):
        tab.session.set_away(is_away)
        tab.clock.seconds += 10
    assert tab.session.seconds == 10


@pytest.mark.parametrize("finish", [show_a_move, give_up, Tab.follow])
@pytest.mark.parametrize("way", ["replay", "number", "link", "bookmark"])
def test_a_finished_deal_counts_for_nothing_however_it_is_opened_again(finish, way):
    tab = Tab()
    finish(tab)
    tab.new()
    before = tab.profile.results()
    if way == "bookmark":
        tab = tab.reloaded("clover-leaf/617")
    elif way == "link":
        tab.open("clover-leaf/617")
    elif way == "number":
        tab.new(617)
    else:
        tab.dealing.replay(LEAF, 617)
    assert tab.game.title == "Replay of deal 617"
    tab.follow()
    assert tab.profile.results() == before


@pytest.mark.parametrize("link", ["clover-leaf/1", "clover-leaf/1/2Ch"])
def test_help_outlives_the_game_in_which_it_was_given(link):
    tab = Tab(link=link)
    tab.session.take_help(is_hint=True)
    tab.new(2)
    tab = tab.reloaded()
    tab.new(1)
    tab.follow()
    assert (tab.session.records().won, tab.session.records().unaided) == (1, 0)
    assert not tab.storage.items("helped/")


def test_a_daily_deal_that_was_met_by_its_number_counts_as_helped():
    tab = Tab()
    tab.new(asyncio.run(tab.desk.oracle.daily(LEAF, MARCH_1))[0])
    give_up(tab)
    tab.daily()
    tab.follow()
    records = tab.session.records()
    assert (records.daily_streak, records.unaided) == (1, 0)


def test_yesterdays_daily_deal_shows_its_date_and_waits_in_the_menu():
    tab = Tab()
    tab.daily()
    tab.follow(2)
    position, tab.clock.seconds = tab.game.position, DAY + 7200
    tab = tab.reloaded()
    assert tab.game.title == "Daily deal, 1 Mar 2026"
    tab.daily()
    assert (tab.game.title, marks(tab)) == ("Daily deal, 2 Mar 2026", [Mark.BEGUN, Mark.WAITING])
    (waiting,) = tab.session.others()
    tab.dealing.resume(waiting.id)
    assert (tab.game.position, tab.totals()) == (position, (0, 0, 0))


def test_a_late_day_is_marked_and_mends_no_streak():
    tab = Tab()
    for days in (0, 2):
        tab.clock.seconds = days * DAY
        tab.daily()
        tab.follow()
    tab.daily(date(2026, 3, 2))
    tab.follow()
    assert marks(tab) == [Mark.WON, Mark.LATE, Mark.WON]
    assert tab.session.records().daily_streak == 1


@pytest.mark.parametrize(("minutes", "expected"), [(30, Mark.WON), (90, Mark.LATE)])
def test_a_daily_deal_may_run_an_hour_past_midnight(minutes, expected):
    tab = Tab()
    tab.daily()
    tab.follow(1)
    tab.clock.seconds = DAY + 60 * minutes
    tab.follow()
    assert marks(tab)[0] is expected


def test_giving_up_an_earlier_days_deal_costs_no_streak():
    tab = Tab()
    tab.follow()
    tab.daily()
    tab.follow(1)
    tab.clock.seconds += 2 * DAY
    tab.session.give_up()
    assert (tab.totals(), marks(tab)[0]) == ((2, 1, 1), Mark.NOT_WON)


def test_a_link_is_a_daily_deal_only_if_it_is_that_days():
    tab = Tab()
    number, _ = asyncio.run(tab.desk.oracle.daily(LEAF, MARCH_1))
    tab.open(f"clover-leaf/{number}?day=2026-03-01&beat=70")
    assert (tab.game.day, tab.game.beat) == (MARCH_1, 70)
    tab.open("clover-leaf/1?day=2026-03-01")
    assert (tab.game.number, tab.game.day) == (1, None)


def test_a_deal_left_while_the_solver_was_down_is_settled_later_and_named():
    async def down(question):
        return "null"

    tab = Tab()
    tab.follow()
    tab.new(36)
    tab.stray()
    tab.new()
    assert tab.asked[0].text.endswith("unless it could never have been won.")
    assert asyncio.run(tab.session.settle_left_deals(Oracle(down))) == []
    assert tab.totals() == (2, 1, 0)
    (spared,) = tab.settle()
    assert questions.spared(spared).startswith("Clover Leaf 36 could never be won")
    assert (tab.totals(), tab.settle()) == ((2, 1, 1), [])


@pytest.mark.parametrize(("number", "outcome"), [(1, Outcome.LOST), (4, Outcome.UNWINNABLE)])
def test_with_redeals_a_left_deal_is_judged_by_best_play(number, outcome):
    tab = Tab()
    tab.session.show(Game.dealt(GAMES["trefoil"], number))
    give_up(tab)
    tab.settle()
    assert [result.outcome for result in tab.profile.results()] == [outcome]


def test_keep_playing_keeps_the_game():
    tab = Tab()
    tab.follow(1)
    tab.choice = 0
    tab.new()
    assert (tab.game.number, tab.game.life, tab.totals()) == (617, Life.IN_PLAY, (0, 0, 0))


def test_a_pasted_position_waits_though_it_was_never_played():
    address = str(Link(deal(LEAF, 5), None))
    tab = Tab(link=address)
    tab.new()
    assert [game.address for game in tab.reloaded().session.others()] == [address]


def test_a_shared_game_restarts_where_it_was_taken_up_and_is_not_lost():
    tab = Tab(link="clover-leaf/617/2Ch-2Sh")
    given = tab.game.position
    tab.follow(2)
    tab.session.restart()
    tab.new()
    assert [game.position for game in tab.session.others()] == [given]


def test_the_menu_shows_what_another_tab_has_changed():
    one = Tab()
    two, heard = Tab(one.storage, link="clover-leaf/1"), []
    one.session.listeners.append(heard.append)
    two.follow(1)
    one.session.refresh(two.session.slot)
    assert heard[0].kind & Change.SHELF
    assert [game.number for game in one.session.others()] == [1]
    two.follow()
    assert one.session.others() == []


def test_a_tab_that_was_frozen_learns_of_the_results_that_it_missed():
    one = Tab()
    assert one.totals() == (0, 0, 0)
    Tab(one.storage, link="clover-leaf/1").follow()
    one.session.set_visible(True)
    assert one.totals() == (1, 1, 1)


def test_a_stale_tab_does_not_give_up_the_deal_that_another_has_begun():
    one = Tab()
    two = Tab(one.storage)
    two.new()
    two.follow(1)
    one.open("clover-leaf/617")
    assert (one.profile.results(), two.session.follow_other_tab()) == ([], False)


def test_a_stale_tab_does_not_overwrite_the_moves_of_a_win():
    one = Tab(link="clover-leaf/1")
    one.follow(1)
    two, key = Tab(one.storage), f"moves/{one.game.id}"
    two.follow()
    journal = two.game.history.journal
    two.new()
    one.session.follow_other_tab()
    one.new()
    assert journal in one.storage.data[key]


def test_new_deal_pressed_twice_deals_once():
    async def slowly(rules, kind):
        await asyncio.sleep(0)
        return next(numbers), kind

    async def press_twice():
        await asyncio.gather(tab.dealing.new(), tab.dealing.new())

    tab, numbers = Tab(), iter(range(1, 9))
    tab.desk.oracle.rated = slowly
    asyncio.run(press_twice())
    assert tab.game.number == 1


def test_only_a_deal_offered_as_winnable_shows_its_level():
    tab = Tab()
    tab.desk.oracle = Oracle()
    asyncio.run(tab.dealing.set_level(Deals.HARD))
    assert tab.game.level is Deals.HARD
    asyncio.run(tab.dealing.set_level(Deals.ANY))
    assert tab.game.level is None
    tab.new(617)
    assert tab.game.level is None


def test_a_win_is_left_behind_on_the_next_day():
    tab = Tab()
    tab.follow()
    for days, is_won in ((0, True), (1, False)):
        tab.clock.seconds = days * DAY
        asyncio.run(tab.dealing.switch(LEAF))
        assert tab.game.position.is_won == is_won


def test_listeners_are_told_what_changed():
    tab, heard = Tab(), []
    tab.session.listeners.append(heard.append)
    tab.stray(1)
    tab.session.undo()
    tab.session.take_help()
    tab.session.give_up()
    tab.new()
    assert [changed.kind for changed in heard] == [
        *(Change.MOVE, Change.TRAVEL, Change.FIGURES),
        *(Change.FIGURES | Change.RESULT, Change.GAME),
    ]
    assert heard[1].said == "Undone: 2♣ home."
