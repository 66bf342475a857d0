"""Whether a deal is a day's follows from its number and the date, however it was opened."""

from datetime import date
from functools import cache

import pytest

from clover import daily_deal
from clover.profile.records import reports
from clover.profile.records.calendar import Mark
from clover.words.games import Greeting, Title
from clover.words.records import Win
from harness.device import DAY, Device
from harness.tabs import LEAF, Tab


@cache
def link(day):
    """The plain link to the deal of that day of March. The clock starts on the 1st."""
    return f"clover-leaf/{daily_deal(LEAF, date(2026, 3, day))}"


def tab_on(day, link="", device=None):
    device = device or Device()
    device.clock.seconds = (day - 1) * DAY + DAY // 2
    return Tab(device, link)


def marks(tab):
    dailies = tab.dailies()
    return [dailies.stamp(date(2026, 3, day)) for day in range(1, dailies.today.day + 1)]


def victory(tab):
    return reports.victory(tab.game, tab.profile.ledger.get(tab.game.id), None, tab.records())


def test_the_link_that_copy_gives_is_the_daily_deal_and_counts_once():
    giver = Tab()
    giver.do("daily")
    giver.do("copy-deal")
    tab = Tab(link=giver.sent[0].partition("#")[2])
    assert (tab.game.title, tab.game.level) == (giver.game.title, giver.game.level)
    tab.follow()
    won = tab.game.id
    tab.do("next")
    tab.do("daily")
    assert (tab.game.id, victory(tab).manner) == (won, (Win.CLEAN(),))
    assert (tab.totals(), tab.dailies().streak) == ((1, 1, 1), 1)


def test_the_menu_and_a_link_lead_to_one_game():
    tab = Tab()
    tab.do("daily")
    tab.follow(2)
    again = Tab(tab.device, link(1))
    assert (again.game.id, again.questions) == (tab.game.id, [])


def test_a_link_is_a_daily_deal_only_if_it_is_that_days():
    tab = Tab(link=f"{link(1)}?day=2026-02-20&beat=70")
    assert (tab.game.day, tab.game.beat) == (date(2026, 3, 1), 70)
    tab.open("clover-leaf/1?day=2026-03-01")
    assert (tab.game.number, tab.game.day) == (1, None)


@pytest.mark.parametrize(
    ("day", "note", "is_known"), [(31, "", True), (32, "", False), (32, "?day=2026-03-01", True)]
)
def test_a_number_alone_is_known_for_a_month(day, note, is_known):
    assert (tab_on(day, link(1) + note).game.day is not None) == is_known


@pytest.mark.parametrize("why", ["too old", "no solver"])
def test_a_win_by_number_alone_becomes_its_days(why):
    tab = tab_on(40 if why == "too old" else 1)
    tab.has_solver = why != "no solver"
    tab.open(link(1))
    tab.follow()
    tab.has_solver = True
    tab.do("daily", "clover-leaf/2026-03-01")
    (result,) = tab.records().dailies.values()
    assert (result.late, result.helped, tab.totals()) == (why == "too old", False, (1, 1, 1))


def test_a_daily_deal_that_was_met_long_before_its_day_counts_as_helped():
    tab = Tab(link=link(9))
    tab.follow(1)
    tab.do("resign")
    tab = tab_on(9, device=tab.device)
    tab.do("daily")
    tab.follow()
    assert (tab.dailies().streak, tab.records().unaided) == (1, 0)


@pytest.mark.parametrize("way", ["reload", "back"])
def test_an_unstarted_daily_deal_keeps_its_day(way):
    tab = Tab()
    tab.do("daily")
    other = Tab(tab.device)
    other.do("switch", LEAF.id)
    if way == "back":
        tab.hear()
        tab.open("clover-leaf/617")
        tab.open(link(1))
    assert str(tab.reloaded().game.title) == "Daily deal, 1 Mar 2026"


def test_yesterdays_daily_deal_shows_its_date_and_waits():
    tab = Tab(link=link(1))
    tab.follow(2)
    position, tab = tab.game.position, tab_on(2, device=tab.device)
    assert str(tab.game.title) == "Daily deal, 1 Mar 2026"
    tab.do("daily")
    assert (tab.game.day.day, marks(tab)) == (2, [Mark.BEGUN, Mark.WAITING])
    tab.do("resume", *(game.id for game in tab.others()))
    assert (tab.game.position, tab.totals()) == (position, (0, 0, 0))


def test_a_late_day_is_marked_and_mends_no_streak():
    device = Device()
    for today, day in ((1, 1), (3, 3), (3, 2)):
        (tab := tab_on(today, link(day), device)).follow()
    assert marks(tab) == [Mark.WON, Mark.LATE, Mark.WON]
    assert (tab.dailies().streak, victory(tab).honours[0]) == (1, Win.LATE())


@pytest.mark.parametrize(
    ("moves", "minutes", "expected"), [(1, 30, Mark.WON), (1, 90, Mark.LATE), (0, 30, Mark.LATE)]
)
def test_only_a_deal_begun_on_its_day_may_run_an_hour_past_midnight(moves, minutes, expected):
    tab = Tab(link=link(1))
    tab.follow(moves)
    tab.clock.seconds = DAY + 60 * minutes
    tab.follow()
    is_late = expected is Mark.LATE
    assert (marks(tab)[0], tab.dailies().streak) == (expected, int(not is_late))
    assert (Win.LATE() in victory(tab).honours) == is_late


@pytest.mark.parametrize(("wins_today", "streaks"), [(True, [1, 2, 2, 0]), (False, [0, 1, 1, 0])])
def test_tomorrows_deal_joins_the_streak_when_its_day_comes(wins_today, streaks):
    device = Device()
    for day in (2, 1)[: 1 + wins_today]:
        tab_on(1, link(day), device).follow()
    assert [tab_on(day, device=device).dailies().streak for day in (1, 2, 3, 4)] == streaks
    tab = tab_on(2, device=device)
    tab.do("daily")
    assert tab.game.position.is_won


def test_giving_up_an_earlier_days_deal_costs_no_streak():
    tab = Tab()
    tab.follow()
    tab.do("daily")
    tab.follow(1)
    tab.clock.seconds += 2 * DAY
    tab.do("resign")
    assert (tab.totals(), marks(tab)[0]) == ((2, 1, 1), Mark.NOT_WON)


def test_a_friends_score_hides_neither_late_nor_does_not_count():
    to_beat = Greeting.TO_BEAT(count=70)
    tab = tab_on(2, f"{link(1)}?beat=70")
    assert (tab.desk.advice.thoughts, tab.desk.top.heading.note) == (
        (Greeting.LATE(), to_beat),
        Title.LATE(),
    )
    tab.follow()
    tab = tab_on(3, f"{link(1)}?beat=70", tab.device)
    assert (tab.desk.advice.thoughts, tab.desk.top.heading.note) == (
        (Greeting.REPLAY(), to_beat),
        Title.NO_COUNT(),
    )


@pytest.mark.parametrize("moves", [0, 2, 1000])
def test_the_win_shows_the_score_of_the_latest_friend(moves):
    tab = Tab(link=f"{link(1)}?beat=70")
    tab.follow(moves)
    tab = Tab(tab.device, f"{link(1)}?beat=60")
    tab.follow()
    assert victory(tab.reloaded()).figures[-1] == Win.FRIEND_TOOK(count=60)
