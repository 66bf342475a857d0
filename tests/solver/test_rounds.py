"""Games with redeals: the solver makes the most of the round, and never looks past it."""

from dataclasses import replace
from itertools import islice

import pytest

from clover import Result, Verdict, deal, solve
from clover.moves import REDEAL
from clover.solver import comes_out, find_knot, most_home
from clover.solver.rounds import best_homes
from clover.tasks import finish
from solver import exhaustive
from solver.tables import WITH_REDEALS, sample, table

each_game = pytest.mark.parametrize("game", WITH_REDEALS)


def is_won_by_hints(position):
    while (result := solve(position)).verdict == Verdict.REDEAL:
        position = position.after(result.line)
    return position.after(result.line).is_won


@each_game
def test_the_line_of_a_round_gets_the_most_home_and_then_redeals(game):
    rounds = [p for p in sample(game, 400, most_cards=18) if solve(p).verdict == Verdict.REDEAL]
    assert len(rounds) > 100
    for position in rounds:
        *moves, last = solve(position).line
        assert last == REDEAL not in moves
        assert sum(position.after(moves).home) == exhaustive.most_home(position)


@each_game
def test_a_round_that_cannot_be_won_is_lost_only_with_no_redeal_left(game):
    fans = "QC KC / KS"
    assert solve(table(game, fans)) == Result(Verdict.LOST)
    assert list(map(str, solve(table(game, fans, redeals=1)).line)) == ["KS>home", "redeal"]
    assert finish(find_knot(table(game, fans))).fans == (0,)
    assert finish(find_knot(table(game, fans, redeals=1))) is None


@each_game
def test_the_line_does_not_depend_on_what_the_redeal_will_bring(game):
    for position in (deal(game, number) for number in range(1, 21)):
        assert solve(position) == solve(replace(position, deal=position.deal + 1000))


@each_game
def test_the_best_foundations_agree_with_exhaustive_search(game):
    for position in sample(game, 200, most_cards=20, most_fans=8):
        assert set(finish(best_homes(position))) == exhaustive.best_homes(position), position


@pytest.mark.parametrize(
    ("game", "number"), [("la-belle-lucie", 14), ("la-belle-lucie", 794), ("trefoil", 899)]
)
def test_both_sides_of_a_tie_are_found(game, number):
    position = deal(game, number)
    found = finish(best_homes(position))
    assert len(found) == 2
    assert set(found) == exhaustive.best_homes(position)


@pytest.mark.parametrize(
    ("game", "count"), [("la-belle-lucie", 38), ("trefoil", 46), ("three-shuffles-and-a-draw", 86)]
)
def test_the_hints_win_the_deals_that_come_out(game, count):
    deals = (deal(game, number) for number in range(1, 201))
    good = [position for position in deals if finish(comes_out(position))]
    assert len(good) == count
    assert all(map(is_won_by_hints, good[:15]))


@pytest.mark.parametrize("number", [123, 361, 515, 794])
def test_a_deal_that_only_one_side_of_a_tie_wins_does_not_come_out(number):
    position = deal("la-belle-lucie", number)
    homes = finish(best_homes(position))
    outcomes = {finish(comes_out(replace(position, home=home).play(REDEAL))) for home in homes}
    assert outcomes == {True, False}
    assert not finish(comes_out(position))


@each_game
def test_no_move_raises_the_most_that_a_round_can_get_home(game):
    for position in (deal(game, number) for number in range(1, 11)):
        most = finish(most_home(position))
        children = (position.play(m) for m in position.legal_moves() if m != REDEAL)
        assert all(finish(most_home(child)) <= most for child in islice(children, 6))
