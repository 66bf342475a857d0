"""The solver against exhaustive search. A wrong "lost" is the worst fault that it can have."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clover import GAMES, Verdict, solve
from clover.solver import decide
from clover.tasks import finish
from solver.exhaustive import can_be_won
from solver.tables import small_positions


def check(position, **options):
    truth = Verdict.WINNABLE if can_be_won(position, **options) else Verdict.LOST
    assert solve(position).verdict == truth
    assert finish(decide(position)) == truth


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=700)
@given(data=st.data())
def test_verdicts_agree_with_exhaustive_search(game, data):
    check(data.draw(small_positions(game)))


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=150)
@given(data=st.data())
def test_taking_cards_back_never_saves_a_lost_position(game, data):
    check(data.draw(small_positions(game, most_cards=7, most_fans=2)), take_back=True)
