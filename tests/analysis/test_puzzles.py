"""Puzzles: that each is what it claims, and which one comes next."""

from datetime import date
from functools import cache

import pytest

from clover import GAMES, Position, puzzle, solve
from clover.activities.actions import Action
from clover.analysis.principles import Principle, principles_of
from clover.game.links import Link
from clover.profile.practice import TOP_GRADE, Attempt, Slip, due, grade, most_missed
from clover.profile.saves.notes import SLIPS
from clover.analysis.simple_player import natural_move
from clover.activities.solving import next_puzzle
from analysis.reference import most_home
from analysis.seats import seat_after
from analysis.words import played
from play.seat import in_a_loop
from harness.tabs import DAY
from positions import first_mistake

games = pytest.mark.parametrize("game", GAMES)


@cache
def made(game, level):
    return [puzzle(game, level, seed) for seed in range(3)]


@games
@pytest.mark.parametrize("level", [1, TOP_GRADE])
def test_the_natural_move_loses_a_proved_win_and_has_a_principle(game, level):
    for position, trap, explanation in made(game, level):
        assert trap == natural_move(position)
        assert solve(position.play(trap)).verdict == "lost"
        rest = position.play(explanation.instead)
        assert played(rest, solve(rest).line).is_won
        assert explanation.cards and explanation.principle in principles_of(GAMES[game])
        assert Position.parse(str(position)) == position
        assert Link.parse(str(Link(position, None, is_puzzle=True))).start == position


@games
def test_a_card_by_card_search_agrees_that_the_trap_loses(game):
    position, trap, _ = made(game, 1)[0]
    assert most_home(position.play(trap)) < most_home(position) == 52


@games
def test_the_top_grade_has_more_cards_and_needs_more_builds(game):
    def sizes(level):
        lines = [solve(each.position).line for each in made(game, level)]
        homeward = sum(move.to == "home" for line in lines for move in line)
        return homeward, sum(map(len, lines)) - homeward

    (few_cards, few_builds), (cards, builds) = sizes(1), sizes(TOP_GRADE)
    assert cards > 2 * few_cards and builds > 1.5 * few_builds


def test_a_seed_gives_the_same_puzzle_and_another_seed_another():
    assert puzzle("fan", 1, 0) == made("fan", 1)[0]
    assert len({each.position for each in made("fan", 1)}) == 3


@pytest.mark.parametrize(
    ("outcomes", "expected"),
    [
        ("", 1),
        ("+", 1),
        ("++", 2),
        ("++++--", 2),
        ("----++", 2),
        ("+" * 40, 8),
        ("+" * 40 + "--", 7),
    ],
)
def test_the_grade_follows_success_in_that_game(outcomes, expected):
    attempts = [
        Attempt(f"{n:08x}", "fan", date(2026, 3, 1), n, sign == "+")
        for n, sign in enumerate(outcomes)
    ]
    assert (grade(attempts[::-1], "fan"), grade(attempts, "trefoil")) == (expected, 1)


def test_a_slip_comes_back_once_a_day_until_it_is_solved_cleanly():
    first, second, third = (date(2026, 3, day) for day in (1, 2, 3))
    slip = Slip("a", "fan", "a link", Principle.PARENT_FIRST, first)
    missed, solved = Attempt("a", "fan", second, 1, False), Attempt("a", "fan", second, 1, True)
    assert due([slip], [], first) == due([slip], [missed], second) == []
    assert due([slip], [], second) == due([slip], [missed], third) == [slip]
    assert due([slip], [solved], third) == due([slip._replace(link="")], [], third) == []


@games
@in_a_loop
async def test_a_players_own_losing_position_is_tomorrows_puzzle(game):
    number, moves = first_mistake(game)
    seat = seat_after(f"{game}/{number}", moves[:1])
    await seat.tutor.study(seat.game)
    (slip,) = seat.profile.notes.all(SLIPS)
    assert most_missed([slip]) == (slip.principle, 1)
    assert due([slip], [], seat.session.now().date()) == []
    seat.clock.seconds += DAY
    seat.desk.enter(await next_puzzle(seat.desk, seat.tutor.coach, GAMES["fan"]))
    start = seat.desk.position
    assert (start.fans, start.redeals) == (seat.game.history.start.fans, 0)
    assert "on 1 Mar 2026" in (await seat.idle()).text
    seat.desk.play(moves[0])
    assert (await seat.idle()).offers == (Action.WHY, Action.RETRY)
    seat.desk.leave()
    seat.clock.seconds += DAY
    seat.desk.enter(await next_puzzle(seat.desk, seat.tutor.coach, GAMES["fan"]))
    for move in solve(start).line:
        seat.desk.play(move)
    assert (await seat.idle()).text.startswith("Solved, first time.")
    seat.desk.leave()
    seat.clock.seconds += DAY
    assert (await next_puzzle(seat.desk, seat.tutor.coach, GAMES["fan"])).position != start
