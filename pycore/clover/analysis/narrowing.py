"""A table without the empty fans that no card could use, so that the others are drawn large."""

from __future__ import annotations

from dataclasses import replace

from clover.cards import Suit
from clover.moves import Move
from clover.position import Fan, Position
from clover.rules import GAMES


def narrowed(position: Position) -> Position:
    """It is won or lost in the same ways. A table that is to be redealt must be widened first."""
    rules, used = position.rules, tuple(fan for fan in position.fans if fan)
    takers = sum(card.rank in rules.fan_starters for fan in used for card in fan[1:])
    if rules.builds_by_colour:
        # The last card of a full leaf may be taken back, to build on.
        takers += sum(position.wanted(suit) is None for suit in Suit)
    if not used or len(used) + takers >= len(position.fans):
        return position
    return with_fans(position, used + ((),) * takers)


def widened(position: Position) -> Position:
    """With all the fans of its game, as a link and the notation have them."""
    rules = GAMES[position.rules.id]
    missing = rules.fan_count - len(position.fans)
    return replace(position, rules=rules, fans=position.fans + ((),) * missing)


def carried(move: Move, wide: Position, narrow: Position) -> Move | None:
    """The same move on the narrowed table, if it has the fan."""
    if not isinstance(move.to, int):
        return move
    fan = wide.fans[move.to] if move.to in range(len(wide.fans)) else None
    return Move(move.card, narrow.fans.index(fan)) if fan in narrow.fans else None


def with_fans(position: Position, fans: tuple[Fan, ...]) -> Position:
    return replace(position, rules=replace(position.rules, fan_count=len(fans)), fans=fans)
