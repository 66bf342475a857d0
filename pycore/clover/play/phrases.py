"""Moves in words. Each function takes the position before the move."""

from __future__ import annotations

from collections.abc import Sequence

from clover.cards import Card
from clover.moves import HOME, TOP, Move
from clover.position import Position


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '?', '!', '…')) else '.'}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def describe(position: Position, move: Move) -> str:
    """`7♣ onto 8♣`."""
    if not isinstance(move.to, int):
        return f"{move.card.label} home" if move.to == HOME else f"drawing {move.card.label}"
    fan = position.fans[move.to]
    return f"{move.card.label} {f'onto {fan[-1].label}' if fan else 'to an empty fan'}"


def purpose(position: Position, line: Sequence[Move]) -> str:
    """What the first move of a winning line is for: `frees 4♠`."""
    first = line[0]
    if first.to == TOP:
        return "brings it to the top of its fan"
    if first.to == HOME or not _is_shuffle(position, first):
        return _effect(position, first)
    # A shuffle only prepares; its purpose is that of the next move that changes something.
    for count, move in enumerate(line):
        if move.to == HOME:
            return f"{'frees' if count == 1 else 'on the way to freeing'} {move.card.label}"
        if move.to == TOP or not _is_shuffle(position, move):
            return f"prepares to move {move.card.label}"
        position = position.play(move)
    return _effect(position, first)


def harm(position: Position, move: Move) -> str:
    """What a losing move did: `it used the only empty fan`."""
    if not isinstance(move.to, int):
        return f"it spent the draw on {move.card.label}"
    fan = position.fans[move.to]
    if not fan:
        return f"it used {'the only' if position.fans.count(()) == 1 else 'an'} empty fan"
    soonest = min(fan, key=lambda card: position.rules.step(card) - position.home[card.suit])
    return f"it put {move.card.label} in the way of {soonest.label}"


def _beneath(position: Position, card: Card) -> Card | None:
    fan = next((fan for fan in position.fans if card in fan[1:]), None)
    return fan[fan.index(card) - 1] if fan else None


def _is_shuffle(position: Position, move: Move) -> bool:
    beneath = _beneath(position, move.card)
    return beneath is not None and position.rules.builds_on(move.card, beneath)


def _effect(position: Position, move: Move) -> str:
    beneath = _beneath(position, move.card)
    return f"frees {beneath.label}" if beneath else "empties a fan"
