"""The odds of the last redeal, against every shuffle tried card by card."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from clover import GAMES, Card, Move, Suit, explain, review
from clover.analysis.odds import MOST_KEPT, keeps_odds, odds
from clover.analysis.shuffles import cards_out, chance
from clover.moves import REDEAL
from clover.tasks import finish
from positions import table
from solver import exhaustive
from solver.tables import from_fans, sample

LUCIE, MERCI = "la-belle-lucie", "three-shuffles-and-a-draw"
thorough = pytest.mark.thorough


def before_last_redeal(game, *fans):
    return replace(table(game, *fans), redeals=1, deal=5)


def with_out(game, counts):
    """So many cards of each suit are out, each in a fan of its own."""
    cards = [Card(Suit(suit), 13 - n) for suit, count in enumerate(counts) for n in range(count)]
    return before_last_redeal(game, *map(str, cards))


@cache
def brute_force(game, counts):
    redealt = with_out(game, counts).play(REDEAL)
    sizes = [len(fan) for fan in redealt.fans if fan]
    outcomes = []
    for order in map(iter, permutations(sum(redealt.fans, ()))):
        fans = [[next(order) for _ in range(size)] for size in sizes]
        outcomes.append(exhaustive.can_be_won(from_fans(GAMES[game], fans, redealt.can_draw)))
    return sum(outcomes) / len(outcomes)


@pytest.mark.parametrize("game", [LUCIE, MERCI])
@pytest.mark.parametrize(
    "counts",
    [(1,), (2,), (3,), (3, 1), (2, 2), (5,), (1, 2, 1, 1), (2, 4)]
    + [pytest.param(counts, marks=thorough) for counts in [(6,), (3, 3), (7,), (4, 3), (3, 2, 2)]],
)
def test_the_chance_is_the_share_of_all_shuffles_that_can_be_won(game, counts):
    assert finish(chance(with_out(game, counts))) == brute_force(game, counts)


@pytest.mark.parametrize("counts", [(7,), pytest.param((5, 3), marks=thorough)])
def test_with_three_fans_there_are_moves_to_choose_between(counts):
    assert finish(chance(with_out("trefoil", counts))) == brute_force("trefoil", counts)


def test_a_lone_king_is_better_kept_out():
    position = before_last_redeal(LUCIE, "JH QH KH", "KS")
    king = Card.parse("KS")
    assert finish(odds(position)) == (1 / 6, 13 / 24, (REDEAL,), (king,))
    assert explain(position, "redeal") is None
    assert review(position, ["redeal"]) == []


def test_a_redeal_at_worse_odds_or_with_another_to_come_is_still_a_mistake():
    assert explain(before_last_redeal(LUCIE, "QH KH", "JS", "QS", "KS", "KC"), "redeal")
    position = before_last_redeal(LUCIE, "JH QH KH", "KS")
    assert finish(odds(replace(position, redeals=2))) is None
    assert explain(replace(position, redeals=2), "redeal")


def test_a_move_that_costs_cards_and_no_odds_is_no_mistake():
    position = before_last_redeal(LUCIE, "JH QH KH", "TS QS", "JS", "KS")
    pin = Move.parse("JS>2")
    assert exhaustive.most_home(position.play(pin)) < exhaustive.most_home(position)
    assert finish(odds(position.play(pin))).best > finish(odds(position)).most
    assert explain(position, pin) is None


def test_taking_a_card_back_is_among_the_ways_to_better_odds():
    found = finish(odds(before_last_redeal(LUCIE, "QH JH", "9H KH KD", "TH")))
    assert list(map(str, found.line)) == ["QD>2", "redeal"]
    assert (found.most, found.best) == (23 / 120, 32 / 105)


def test_there_are_no_odds_where_the_round_can_be_won_or_too_many_cards_stay_out():
    assert finish(odds(before_last_redeal(LUCIE, "KH QH"))) is None
    eight = "6H 7H KH", "8H 9H TH", "JH", "QH"
    assert finish(odds(before_last_redeal(LUCIE, *eight))) is not None
    assert finish(odds(before_last_redeal(MERCI, *eight))) is None
    assert finish(odds(before_last_redeal(LUCIE, "5H " + eight[0], *eight[1:]))) is None


@pytest.mark.parametrize("game", [LUCIE, pytest.param(MERCI, marks=thorough)])
def test_the_line_reaches_the_best_odds_and_none_of_its_moves_is_a_mistake(game):
    better = 0
    for small in sample(game, 80, most_cards=6):
        fans = (" ".join(map(str, fan)) for fan in small.fans if fan)
        position = before_last_redeal(game, *fans)
        if (found := finish(odds(position))) is None:
            continue
        assert found == finish(odds(replace(position, deal=77)))
        stop = position.after(found.line[:-1])
        assert finish(chance(stop)) == found.best
        furthest = 52 - exhaustive.most_home(position) + MOST_KEPT
        for other in exhaustive.reachable(position, take_back=False):
            assert cards_out(other) > furthest or finish(chance(other)) <= found.best
        for move in found.line:
            assert finish(keeps_odds(position, move))
            position = position.play(move)
        better += bool(found.kept)
    assert better > 3
