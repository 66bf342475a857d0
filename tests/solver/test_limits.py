"""Rules for which the solver's arguments do not hold are refused, with the field at fault."""

from dataclasses import replace

import pytest

from clover import GAMES, Suit, deal, solve
from clover.cards import ACE, KING, QUEEN
from clover.errors import UnsupportedRulesError
from clover.solver import comes_out, decide, find_knot, most_home
from clover.tasks import finish

REFUSED = [
    ("box-fan", "builds_both_ways", True),
    ("fan", "descending", frozenset({Suit.HEARTS})),
    ("box-fan", "descending", frozenset({Suit.HEARTS})),
    ("clover-leaf", "fan_starters", (KING,)),
    ("fan", "fan_starters", (ACE,)),
    ("fan", "fan_starters", (QUEEN, KING)),
    ("clover-leaf", "has_draw", True),
    ("box-fan", "has_draw", True),
    ("clover-leaf", "redeals", 1),
    ("box-fan", "redeals", 1),
    ("midnight-clover", "redeals", 1),
    ("midnight-clover", "draw_plays", True),
]


@pytest.mark.parametrize(("game", "field", "value"), REFUSED)
def test_the_refusal_names_the_game_and_the_field(game, field, value):
    position = deal(replace(GAMES[game], name="Odd Fan", **{field: value}), 1)
    with pytest.raises(UnsupportedRulesError, match=f"Odd Fan: .*{field}"):
        solve(position)
    for ask in (decide, find_knot, most_home, comes_out):
        with pytest.raises(UnsupportedRulesError):
            finish(ask(position))
