"""What a hint is for, and the question that a nudge asks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from clover.analysis.intents import Intent, intents_of
from clover.analysis.labels import label
from clover.cards import Card, Suit
from clover.messages import Message
from clover.moves import HOME, REDEAL, TOP, Move
from clover.position import Position
from clover.words.coach import Hint, Nudge

_HORIZON = 12
"""An aim further off than this many moves would not help."""


def hint_for(position: Position, line: Sequence[Move]) -> Message:
    """The move, and what can be seen to follow from it at once."""
    card, target = line[0]
    if card is None:
        return Hint.REDEAL()
    if target != TOP and position.spends_draw(line[0]):
        return _use_of_played_draw(position, card, line)
    use = _use_of_draw if target == TOP else _use_of_move
    return use(position, card, line) or Hint.PLAIN(move=label(position, line[0]))


def hint_for_run(position: Position, run: Sequence[Move]) -> Message:
    """For moves that turn a run over, as one gesture does."""
    card, move = run[-1].card, label(position, run[0])
    assert card
    if under := position.beneath(card):
        return Hint.RUN_FREES(card=card, move=move, under=under)
    return Hint.RUN(card=card, move=move)


def nudge_for(position: Position, line: Sequence[Move]) -> Message:
    """A question about one card. The line's first move is its answer, or starts it."""
    card, target = line[0]
    if card is None:
        return Nudge.REDEAL(card=next(filter(None, map(position.wanted, Suit))))
    if (source := position.fan_of(card)) is None:
        intents = intents_of(position, line)
        child = next((each.move.card for each in intents if each.onto == card), None)
        return Nudge.BACK(card=child) if child else Nudge.MOVE(card=card)
    if not position.is_free(card):
        return Nudge.DRAW(card=position.fans[source][-1])
    if buried := _aim(position, line) or position.beneath(card):
        return Nudge.FREE(card=buried)
    if target == HOME:
        return Nudge.HOME(card=card)
    follower = next((each.move.card for each in _made_possible(position, line)), None)
    return Nudge.PLACE(card=follower) if follower else Nudge.MOVE(card=card)


def _aim(start: Position, line: Sequence[Move]) -> Card | None:
    """The first card that soon goes home, and that would stay covered without the first move."""
    position = start
    for intent in _later(start, line[:_HORIZON]):
        card, target = intent.move
        if after := intent.attempt(position):
            position = after
        elif card and target == HOME and not (start.is_free(card) or position.is_free(card)):
            return card
    return None


def _later(start: Position, line: Sequence[Move]) -> list[Intent]:
    return intents_of(start, [*takewhile(REDEAL.__ne__, line)])[1:]


def _made_possible(start: Position, line: Sequence[Move]) -> Iterator[Intent]:
    """The line's later moves that can be made straight after its first, and not before."""
    after = start.play(line[0])
    for intent in _later(start, line[:_HORIZON]):
        card = intent.move.card
        is_plain = card and card != line[0].card and after.is_free(card)
        if is_plain and intent.attempt(after) not in (None, after) and not intent.attempt(start):
            yield intent


def _use_of_move(position: Position, card: Card, line: Sequence[Move]) -> Message | None:
    under, move = position.beneath(card), label(position, line[0])
    for intent in _made_possible(position, line) if line[0].to != HOME else ():
        other, target = intent.move
        assert other
        if target == HOME:
            return Hint.TO_SEND(move=move, card=other)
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
    return Hint.DRAW_TO_MOVE(card=card, parent=position.fans[target][-1])


def _use_of_draw(position: Position, card: Card, line: Sequence[Move]) -> Message | None:
    after = position.play(line[0])
    for intent in _later(position, line):
        if card not in (intent.onto, intent.move.card) or not intent.move.card:
            continue
        if not intent.attempt(after):
            return None
        if intent.onto == card:
            return Hint.DRAW_TO_HOLD(card=card, child=intent.move.card)
        if intent.move.to == HOME:
            return Hint.DRAW_FOR_HOME(card=card)
        if intent.onto:
            return Hint.DRAW_TO_MOVE(card=card, parent=intent.onto)
        return Hint.DRAW_TO_START(card=card)
    return None
