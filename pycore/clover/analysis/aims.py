"""What a hint is for: the later moves of its line that could not be made without it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from clover.analysis.intents import Intent, intents_of
from clover.analysis.labels import label
from clover.cards import Card
from clover.messages import Message
from clover.moves import HOME, REDEAL, TOP, Move
from clover.position import Position
from clover.words.coach import Hint, Nudge

_HORIZON = 12
"""An aim further off than this many moves would not help."""


def hint_for(position: Position, line: Sequence[Move]) -> Message:
    card, target = line[0]
    if card is None:
        return Hint.REDEAL()
    if target != TOP and position.spends_draw(line[0]):
        return _use_of_played_draw(position, card, line)
    use = _use_of_draw if target == TOP else _use_of_move
    return use(position, card, line) or Hint.PLAIN(move=label(position, line[0]))


def nudge_for(position: Position, line: Sequence[Move]) -> Message:
    """Where to look, without the move."""
    card, target = line[0]
    if card is None:
        return Nudge.REDEAL()
    if position.spends_draw(line[0]):
        return Nudge.DRAW()
    if target == HOME:
        return Nudge.HOME()
    if (source := position.fan_of(card)) is None:
        return Nudge.BACK()
    return Nudge.FAN(card=position.fans[source][0])


def aim(start: Position, line: Sequence[Move]) -> Card | None:
    """The first card that soon goes home, and that would stay covered without the first move."""
    for intent, without in _allowed(start, line[:_HORIZON]):
        card, target = intent.move
        if card and target == HOME and not (start.is_free(card) or without.is_free(card)):
            return card
    return None


def _allowed(start: Position, line: Sequence[Move]) -> Iterator[tuple[Intent, Position]]:
    """Replay the round without its first move: each move that fails, and where it does."""
    position = start
    for intent in intents_of(start, [*takewhile(REDEAL.__ne__, line)])[1:]:
        if after := intent.attempt(position):
            position = after
        else:
            yield intent, position


def _use_of_move(position: Position, card: Card, line: Sequence[Move]) -> Message | None:
    under, move = position.beneath(card), label(position, line[0])
    if line[0].to != HOME:
        if wanted := aim(position, line):
            return Hint.TO_FREE(move=move, card=wanted)
        for intent, _ in _allowed(position, line):
            other, target = intent.move
            if under and other == under:
                return Hint.TO_FREE(move=move, card=under)
            if other and other != card and isinstance(target, int) and not intent.attempt(position):
                if intent.onto:
                    return Hint.TO_BUILD(move=move, card=other, parent=intent.onto)
                return Hint.TO_START(move=move, card=other)
    if under:
        return Hint.FREES(move=move, card=under)
    is_emptied = position.rules.fan_starters and (card,) in position.fans
    return Hint.EMPTIES(move=move) if is_emptied else None


def _use_of_played_draw(position: Position, card: Card, line: Sequence[Move]) -> Message:
    if not isinstance(target := line[0].to, int):
        return Hint.DRAW_FOR_HOME(card=card)
    parent = position.fans[target][-1]
    if (wanted := aim(position, line)) and wanted != card:
        return Hint.DRAW_TO_FREE(card=card, parent=parent, wanted=wanted)
    return Hint.DRAW_TO_MOVE(card=card, parent=parent)


def _use_of_draw(position: Position, card: Card, line: Sequence[Move]) -> Message | None:
    for intent in intents_of(position, line)[1:]:
        if intent.onto == card and intent.move.card:
            return Hint.DRAW_TO_HOLD(card=card, child=intent.move.card)
        if intent.move == Move(card, HOME):
            return Hint.DRAW_FOR_HOME(card=card)
        if intent.move.card == card and intent.onto:
            return Hint.DRAW_TO_MOVE(card=card, parent=intent.onto)
        if intent.move.card == card:
            return Hint.DRAW_TO_START(card=card)
    return None
