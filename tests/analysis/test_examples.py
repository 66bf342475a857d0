"""Games in which the coach once taught nothing, or said what could not be checked."""

import pytest

from analysis.words import played
from clover import Card, deal, explain, review
from clover.errors import IllegalMoveError
from clover.game.taps import tap_move
from positions import table


def test_the_reason_is_the_ring_and_the_core_is_its_cards():
    ((_, _, _, found),) = review("#clover-leaf/617/2Ch-6C1")
    assert (
        found.reason == "6♣ needs 5♣, which is under 8♦. 8♦ needs 7♦ or 9♦, and both are under 6♣."
    )
    assert set(map(str, found.core)) == {"6C", "7C", "5C", "8D", "7D", "9D"}


def test_in_writing_a_ring_with_no_room_names_a_card_of_every_fan():
    ((_, position, move, found),) = review("#alexander-the-great/21/QDh-JS4-4D1")
    named = found.reason.partition("They are ")[2]
    assert all(any(card.label in named for card in fan) for fan in position.play(move).fans)


def test_the_same_pair_the_other_way_is_advised_where_that_wins():
    moves = "QD>home 2S>home 3S>home QC>14 5D>6 7C>3 3H>8"
    found = explain(played(deal("clover-leaf", 594503), moves), "6S>10")
    assert str(found.remedy) == "Instead, 7♠ onto 6♠ keeps the win."
    assert str(found.lesson).startswith("Turn the run the other way. 6♠ was the blocker")


def test_a_wasted_draw_leads_to_the_right_one():
    before = played(deal("midnight-clover", 969622), "5S>3 4S>3 3S>3")
    found = explain(before, "2S>top")
    assert found.plan[-1].to == "top" and found.principle == "save-draw" and found.core


def test_a_second_draw_is_refused_because_the_draw_is_used():
    position, card = table("midnight-clover", "JC KC QC", draw="used"), Card.parse("JC")
    with pytest.raises(IllegalMoveError, match="the draw has been used"):
        tap_move(position, card)
    with pytest.raises(IllegalMoveError, match="Draw can bring it to the top"):
        tap_move(table("midnight-clover", "JC KC QC"), card)
