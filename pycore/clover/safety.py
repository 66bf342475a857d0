"""The moves that can be seen to do no harm, with no search."""

from __future__ import annotations

from clover.cards import Card, Suit
from clover.moves import HOME, Move
from clover.position import Position


def is_safe_at_home(position: Position, card: Card) -> bool:
    """Whether no win needs this card, which is next to go home, to build on.

    By colour, it is not enough that both of its children are home: one might have to be taken back
    onto it, to hold a card of the rank below.
    """
    if not position.rules.builds_by_colour:
        return True
    ordinal = position.rules.ordinal(card)
    return all(
        position.home[suit] >= ordinal - (2 if suit.is_red == card.suit.is_red else 1)
        for suit in Suit
    )


def is_reversible(position: Position, move: Move) -> bool:
    """Whether the card could go straight back to where it lies."""
    if move.card is None or position.spends_draw(move):
        return False
    if move.to == HOME and position.rules.firsts_stay and not position.rules.ordinal(move.card):
        return False
    source = position.fan_of(move.card)
    return source is None or position.accepts(position.fans[source][:-1], move.card)


def is_harmless(position: Position, move: Move) -> bool:
    if move.card and move.to == HOME and is_safe_at_home(position, move.card):
        return not position.spends_draw(move)
    return is_reversible(position, move)
