"""The featured deal, the streak across games, the calendar, and the squares that are shared."""

import random
from datetime import date, datetime, timedelta, timezone

import pytest

from clover import GAMES, deal
from clover.game.featured import FIRST_DAY, edition, featured
from clover.game.game import Game
from clover.game.history import History
from clover.profile.records import calendar, reports
from clover.profile.records.calendar import Dailies, Mark
from clover.profile.records.results import Outcome, zone_of
from clover.profile.records.squares import squares
from clover.tasks import finish
from harness.tabs import LEAF, line_from
from kept.test_records import result

MONDAY = date(2026, 3, 2)


def march(day):
    return date(2026, 3, day)


def at(today, hours=0):
    return datetime(2026, 3, today, tzinfo=timezone(timedelta(hours=hours)))


def test_the_featured_deals_and_their_numbers_never_change():
    assert [featured(MONDAY + timedelta(count)).name for count in range(8)] == [
        *("Clover Leaf", "Midnight Clover", "Trefoil", "Fan", "La Belle Lucie", "Box Fan"),
        *("Alexander the Great", "Clover Leaf"),
    ]
    assert (edition(FIRST_DAY), edition(MONDAY)) == (1, 2253)
    titles = [str(Game.dealt(rules, 1, MONDAY).title) for rules in (LEAF, GAMES["fan"])]
    assert titles == ["Daily No. 2253", "Daily deal, 2 Mar 2026"]


def streak(wins, today, hours):
    """Each win is a day of March, on which it was won, and the hours east of UTC."""
    days = {march(day): result(59 + day, zone=zone * 60, day=march(day)) for day, zone in wins}
    return finish(calendar.streak_of({LEAF.id: days}, at(today, hours)))


def test_the_daily_streak_counts_dates():
    assert streak([(1, 0), (2, 0)], today=3, hours=0) == 2
    assert streak([(1, 0), (2, 0)], today=4, hours=0) == 0
    assert streak([(1, 0), (3, 0)], today=3, hours=0) == 1


def test_the_daily_streak_survives_summer_time_and_the_date_line():
    assert streak([(28, 0), (29, 1)], today=30, hours=1) == 2
    assert streak([(1, -8), (3, 11)], today=3, hours=11) == 2
    assert streak([(2, 11), (3, 11)], today=2, hours=-8) == 2
    assert streak([(27, 0), (29, 1)], today=29, hours=1) == 1


def test_a_day_counts_once_whichever_of_its_deals_were_won():
    results = {
        "fan": {march(1): result(60), march(2): result(61, "l"), march(3): result(62)},
        "trefoil": {march(2): result(61), march(3): result(62)},
    }
    assert finish(calendar.streak_of(results, at(3))) == 3


def streak_of_one_game(days, now):
    """What a player was shown when each game had a streak of its own."""
    count, later, later_zone = 0, now.date(), zone_of(now)
    for day, each in sorted(days.items(), reverse=True):
        if each.outcome is Outcome.WON and not each.late and day <= max(now.date(), each.ended_on):
            if (later - day).days > (2 if later_zone - each.zone >= 180 else 1):
                break
            count, later, later_zone = count + 1, day, each.zone
    return count


def test_no_streak_is_shorter_than_that_of_any_one_game():
    chance, longer = random.Random(1), 0

    def ending(day):
        zone, ended = 60 * chance.choice((-8, 0, 0, 11)), 59 + day - (chance.random() < 0.2)
        return result(ended, chance.choice("wwwwwl"), zone=zone, late=chance.random() < 0.1)

    for _ in range(2000):
        now, share = at(8, chance.choice((-8, 0, 11))), chance.random()
        results = {
            game: {march(day): ending(day) for day in range(1, 11) if chance.random() < share}
            for game in "abc"
        }
        best = max(streak_of_one_game(days, now) for days in results.values())
        found = finish(calendar.streak_of(results, now))
        assert found >= best
        longer += found > best
    assert longer > 500


@pytest.mark.parametrize(
    ("ended", "begun", "stamp", "note"),
    [
        ({}, (), Mark.WAITING, "Clover Leaf"),
        ({"fan": "l"}, (), Mark.NOT_WON, "Not won"),
        ({"fan": "l"}, [("trefoil", MONDAY)], Mark.BEGUN, "In play"),
        ({"fan": "w", LEAF.id: "l"}, [("trefoil", MONDAY)], Mark.WON, "4-day streak"),
    ],
)
def test_a_day_has_the_best_mark_of_its_deals_and_only_one_waits(ended, begun, stamp, note):
    results = {game: {MONDAY: result(61, ended[game])} if game in ended else {} for game in GAMES}
    dailies = Dailies(MONDAY, results, begun, 4)
    mark, said = reports.today(dailies)
    assert (mark, str(said), dailies.mark("box-fan", MONDAY)) == (
        stamp,
        f"No. 2253 · {note}",
        Mark.UNPLAYED,
    )


@pytest.mark.parametrize(("first", "blanks"), [(0, 1), (6, 2), (5, 3)])
def test_a_month_begins_on_its_weekday_and_has_all_its_days(first, blanks):
    days = [date(2028, 2, count + 1) for count in range(29)]
    assert calendar.month_of(days[9], first) == [None] * blanks + days
    assert calendar.week_of(days[0], first)[blanks] == days[0]


def test_the_calendar_runs_from_the_first_day_to_today():
    today = date(2026, 1, 9)
    assert calendar.neighbours(today, today) == (date(2025, 12, 31), None)
    assert calendar.neighbours(date(2025, 12, 31), today)[1] == today
    assert calendar.neighbours(FIRST_DAY, today)[0] is None


def test_the_squares_show_where_moves_were_undone_and_where_they_were_hinted():
    history = History(deal(LEAF, 617))
    line = line_from(history.start)
    for count, move in enumerate(line):
        if count == 0:
            history.add([next(each for each in history.position.legal_moves() if each != move)])
            history.undo()
        history.add([move], is_coached=count == len(line) - 1)
    assert "".join(squares(history)) == "🟨🟩🟩🟩🟩🟩🟩🟦"
