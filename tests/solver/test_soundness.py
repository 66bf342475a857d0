"""The solver against exhaustive search. A wrong "lost" is the worst fault that it can have."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from clover import GAMES, Verdict, solve
from clover.moves import REDEAL
from clover.solver import by_colour, decide, most_home
from clover.solver.by_colour.best_first import BestFirst, Plan
from clover.solver.by_colour.levels import DECK
from clover.solver.layout import Layout
from clover.tasks import finish
from solver import exhaustive
from solver.tables import each_game, last_round, random_play, sample

IN_SUIT = [game for game, rules in GAMES.items() if not rules.builds_by_colour]


def check(position, **options):
    """Gives whether the position can be won."""
    most = exhaustive.most_home(position, **options)
    truth = Verdict.WINNABLE if most == 52 else Verdict.REDEAL if position.redeals else Verdict.LOST
    assert solve(position).verdict == truth, position
    assert finish(decide(position)) == truth, position
    assert finish(most_home(position)) == most, position
    return most == 52


@each_game
def test_the_reference_makes_the_engines_moves(game):
    for position in (p for number in range(1, 5) for p in random_play(game, number)):
        moves = [move for move in position.legal_moves() if move != REDEAL]
        found = exhaustive.next_looks(position.rules, exhaustive.look_of(position), take_back=True)
        assert Counter(found) == Counter(exhaustive.look_of(position.play(m)) for m in moves)


@each_game
def test_verdicts_and_the_most_home_agree_with_exhaustive_search(game):
    won = sum(map(check, sample(game, 400, most_cards=18)))
    assert 25 < won < 375


@pytest.mark.parametrize("seeds", [600, pytest.param(10_000, marks=pytest.mark.thorough)])
def test_last_rounds_with_the_merci_agree_with_exhaustive_search(seeds):
    tables = sample("three-shuffles-and-a-draw", seeds, most_cards=16, most_fans=7)
    won = sum(check(replace(last_round(position), can_draw=True)) for position in tables)
    assert seeds / 4 < won < seeds * 3 / 4


@pytest.mark.parametrize("game", IN_SUIT)
def test_in_suit_taking_cards_back_never_gets_more_home(game):
    for position in sample(game, 100, most_cards=7, most_fans=2):
        check(position, take_back=True)


def test_by_colour_the_wins_that_need_a_card_taken_back_are_found():
    tables = (p for p in sample("box-fan", 700) if not exhaustive.can_be_won(p, take_back=False))
    assert sum(check(position) for position in tables) > 10


def test_a_sketch_is_lost_only_if_the_game_is():
    chance, lost = random.Random(0), 0
    for position in sample("box-fan", 600, most_cards=18):
        runs = by_colour.Runs(Layout.of(position))
        sketch = by_colour.Sketch(runs, DECK & (chance.getrandbits(64) | chance.getrandbits(64)))
        search = BestFirst(sketch, Plan(), chance)
        assert finish(search.run(10_000))
        if search.win is None:
            lost += 1
            assert not exhaustive.can_be_won(position), position
    assert lost > 100


def test_sketches_alone_give_the_right_verdicts(monkeypatch):
    """A small table falls to the first plain try, unless there is none."""
    for name, value in {
        "_TRIES": (),
        "_FIRST_ALLOWANCE": 3,
        "_KERNEL_SHARE": 1,
        "_SLACK": 0,
    }.items():
        monkeypatch.setattr(by_colour.search, name, value)
    # Only about one table in a hundred can be won and yet has a kernel that grows too hard.
    assert sum(map(check, sample("box-fan", 400, most_cards=13))) > 50
