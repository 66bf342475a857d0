"""Where a tap sends a card. It looks at the table only, never at the solver."""

from __future__ import annotations

from clover.analysis.options import waits
from clover.cards import Card
from clover.errors import IllegalMoveError
from clover.game.runs import run_targets
from clover.messages import Message
from clover.moves import HOME, Move
from clover.position import Position
from clover.words.moves import Refusal

_LOOK = 0.9
"""Seconds after which a press on a card only shows where it could go."""


def is_look(seconds: float, card: Card | None, looked_at: Card | None) -> bool:
    """A second long press on the same card is a slow finger's tap."""
    return seconds >= _LOOK and card != looked_at


def tap_move(position: Position, card: Card, hint: Move | None = None) -> Move:
    """The move that a tap on the card makes, or `IllegalMoveError` saying why it has none."""
    if hint and hint.card == card:
        return hint
    source = position.fan_of(card)
    if source is None:
        wanted = position.wanted(card.suit)
        raise IllegalMoveError(
            Refusal.LEAF_WANTS(card=wanted) if wanted else Refusal.LEAF_IS_FULL()
        )
    if not position.is_free(card):
        raise IllegalMoveError(why_covered(position, card))
    targets = [move.to for move in position.moves_of(card)]
    if HOME in targets:
        return Move(card, HOME)
    fans = [target for target in targets if isinstance(target, int)]
    if builds := [index for index in fans if position.fans[index]]:
        return Move(card, max(builds, key=lambda index: waits(position, position.fans[index])))
    if fans and len(position.fans[source]) > 1:
        return Move(card, fans[0])
    raise IllegalMoveError(_needs(position, card))


def draw_move(position: Position, card: Card) -> Move:
    """The move that drawing the card makes, or `IllegalMoveError` saying why it has none."""
    if cause := position.objection_to_drawing():
        raise IllegalMoveError(cause)
    if not position.is_buried(card):
        raise IllegalMoveError(Refusal.NOT_BURIED(card=card))
    if moves := position.moves_of(card):
        return moves[0]  # home comes first
    if parents := position.rules.parents(card):
        raise IllegalMoveError(Refusal.DRAWN_NEEDS(card=card, parents=parents))
    raise IllegalMoveError(Refusal.DRAWN_WAITS(card=card))


def why_covered(position: Position, card: Card) -> Message:
    if run_targets(position, card):
        return Refusal.COVERED_BY_RUN(card=card)
    if not position.can_draw:
        return (Refusal.COVERED_DRAWN if position.rules.has_draw else Refusal.COVERED)(card=card)
    if not position.may_draw:
        return Refusal.COVERED_UNTIL_LAST(card=card)
    if not position.rules.draw_plays:
        return Refusal.COVERED_DRAW(card=card)
    return (Refusal.COVERED_DRAW_PLAYS if position.moves_of(card) else Refusal.COVERED)(card=card)


def _needs(position: Position, card: Card) -> Message:
    under = position.beneath(card)
    parents = tuple(parent for parent in position.rules.parents(card) if parent != under)
    starts = under and card.rank in position.rules.fan_starters
    if parents:
        return (Refusal.NEEDS_OR_EMPTY if starts else Refusal.NEEDS)(card=card, parents=parents)
    return (Refusal.NEEDS_EMPTY if starts else Refusal.WAITS)(card=card)
