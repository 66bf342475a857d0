"""What to play instead of a mistake: by choice, a move of one of the argument's own cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate

from clover.analysis.arguments.values import Argument, OneTry, RoundLoss, all_clauses, parts
from clover.analysis.choices import choices
from clover.analysis.labels import label
from clover.analysis.proving import first_proved
from clover.cards import Card
from clover.messages import Message
from clover.moves import HOME, REDEAL, Move
from clover.position import Position
from clover.safety import is_reversible
from clover.solver.judging import keeps
from clover.solver.layout import EVERY_CARD
from clover.tasks import Task
from clover.words.arguments import Better

_Turn = tuple[Position, Move]
"""A move of a line, and the position that it is made from."""
Remedy = tuple[tuple[Move, ...], Message]

_TURNS = 2
_MOST_TRIED = 4
_SOON = 4


def remedy_for(
    before: Position,
    move: Move,
    argument: Argument | RoundLoss | None,
    line: tuple[Move, ...],
    best: int,
) -> Task[Remedy]:
    """A plan that is no mistake, and the words for it. `line` gets `best` cards home."""
    turns = list(zip(accumulate(line, Position.play, initial=before), line, strict=False))
    if move == REDEAL:
        return line, _words(before, line[:1], best)
    if before.spends_draw(move):
        drawn = next(
            (number for number, turn in enumerate(turns) if turn[0].spends_draw(turn[1])), None
        )
        if drawn is not None:
            return (plan := _leading_to(turns, drawn)), _words(before, plan, best)
        if best == EVERY_CARD:
            return line[:1], Better.NEEDS_NO_DRAW(move=label(before, line[0]))
    cards = _cards_to_move(before, move, argument)
    direct = list(_direct(before, move, cards))[:_MOST_TRIED]
    claims = ((each, keeps(before, each, best)) for each in direct)
    if safe := (yield from first_proved(claims, _TURNS)):
        return (safe,), _words(before, (safe,), best)
    lasting = [n for n, turn in enumerate(turns) if _gets_on(*turn)]
    firsts = {line[n].card: n for n in reversed(lasting)}
    plans = [_leading_to(turns, firsts[card]) for card in cards if card in firsts]
    # The covered card makes the point best, unless another makes it much sooner.
    plan = min(plans, key=lambda each: len(each) // _SOON, default=_leading_to(turns, lasting[0]))
    return plan, _words(before, plan, best)


def reversed_pair(position: Position, move: Move) -> Move | None:
    """The same two cards, the other way round."""
    source = position.fan_of(move.card)
    if not (isinstance(move.to, int) and position.rules.builds_both_ways) or source is None:
        return None
    return Move(fan[-1], source) if (fan := position.fans[move.to]) else None


def _cards_to_move(
    before: Position, move: Move, argument: Argument | RoundLoss | None
) -> list[Card]:
    """The card that was covered, then the cards that are stuck, with the one that moved last."""
    reason = argument.reason if isinstance(argument, RoundLoss) else argument
    reason = reason.ring if isinstance(reason, OneTry) else reason
    stuck = [clause.card for part in parts(reason) for clause in part.clauses]
    covered = before.fans[move.to][-1:] if isinstance(move.to, int) else ()
    if isinstance(move.to, int) and not covered:
        # It took an empty fan, so the point is who else should have.
        named = (clause for part in parts(reason) for clause in all_clauses(part))
        covered = tuple(clause.card for clause in named if clause.wants_fan)
    cards = dict.fromkeys((*covered, *stuck, *([move.card] if move.card else [])))
    return sorted(cards, key=lambda card: card == move.card)


def _direct(before: Position, move: Move, cards: Sequence[Card]) -> Iterator[Move]:
    """Moves that would make the point at once, whether or not the line makes them."""
    turned = reversed_pair(before, move)
    # A card that has another place needs no turning.
    moves = sorted(choices(before).values(), key=lambda each: each == turned)
    for each in (each for card in cards for each in moves if each.card == card):
        is_other = label(before, each) != label(before, move)
        if is_other and _gets_on(before, each) and not before.spends_draw(each):
            yield each


def _gets_on(position: Position, move: Move) -> bool:
    """A move that could be taken straight back makes no point, unless it takes an empty fan."""
    takes_fan = isinstance(move.to, int) and not position.fans[move.to]
    return takes_fan or not is_reversible(position, move)


def _words(before: Position, plan: tuple[Move, ...], best: int) -> Message:
    first, wins = label(before, plan[0]), best == EVERY_CARD
    if len(plan) == 1:
        return (Better.KEEPS_WIN if wins else Better.KEEPS_ROUND)(move=first)
    words = Better.LEADS_TO if wins else Better.LEADS_TO_IN_ROUND
    return words(move=first, later=label(before.after(plan[:-1]), plan[-1]))


def _leading_to(turns: Sequence[_Turn], number: int) -> tuple[Move, ...]:
    """A move of the line, after those that it depends on.

    Moves that share no fan and no leaf can be made in either order. So the line is still a line
    when these are brought to the front.
    """
    touched, plan = _places(*turns[number]), [turns[number][1]]
    for turn in reversed(turns[:number]):
        if touched & (places := _places(*turn)):
            touched |= places
            plan.append(turn[1])
    return tuple(reversed(plan))


def _places(position: Position, move: Move) -> set[object]:
    assert move.card
    source, leaf = position.fan_of(move.card), move.card.suit.name
    target = move.to if isinstance(move.to, int) else leaf if move.to == HOME else source
    return {leaf if source is None else source, target}
