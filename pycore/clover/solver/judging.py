"""Which moves are mistakes, and what the best try gets once one has been made."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from clover.cards import Card
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.safety import is_harmless
from clover.solver.layout import EVERY_CARD, Layout, OutOfRoomError
from clover.solver.methods import method_for
from clover.solver.rounds import most_home
from clover.solver.verdicts import spell_out, verdict_by
from clover.tasks import Task, within
from clover.verdict import Verdict

_WORK_PER_TRY = 150


class Try(NamedTuple):
    line: tuple[Move, ...]
    home: int
    """How many cards are home at its end."""
    is_best: bool
    """It is proved that no play gets more."""


def worth(position: Position) -> Task[int]:
    """What a mistake lowers: 52 for a win and 0 for a loss; with redeals, the round's most home.

    Raises `OutOfRoomError` where `decide` would answer `unknown`.
    """
    if position.rules.redeals:
        return (yield from most_home(position))
    return EVERY_CARD if (yield from reaches(Layout.of(position), EVERY_CARD)) else 0


def reaches(layout: Layout, goal: int) -> Task[bool]:
    return (yield from method_for(layout._replace(goal=goal)).find()) is not None


def keeps(position: Position, move: Move, best: int) -> Task[bool]:
    """Whether the move keeps the position's worth, which is `best`."""
    return not (yield from fatal_moves(position, [move], best))


def fatal_moves(position: Position, moves: list[Move], best: int) -> Task[list[Move]]:
    """The mistakes among these moves."""
    here, kept = method_for(Layout.of(position)), dict[Card | None, bool]()
    for move in _one_each(moves):
        if move == REDEAL:
            kept[None] = sum(position.home) >= best
        elif is_harmless(position, move):
            kept[move.card] = True
        else:
            there = here.beside(Layout.of(position.play(move))._replace(goal=best))
            kept[move.card] = (yield from there.find()) is not None
    return [move for move in moves if not kept[move.card]]


def verdicts_after(position: Position) -> Task[dict[Move, Verdict]]:
    """The verdict after each legal move. That of the redeal is `redeal`: it is not looked past."""
    here, moves = method_for(Layout.of(position)), position.legal_moves()
    now, found = (yield from verdict_by(here, position.can_redeal)), dict[Card | None, Verdict]()
    for move in _one_each(moves):
        if move == REDEAL:
            found[None] = Verdict.REDEAL
        elif now in (Verdict.LOST, Verdict.REDEAL) or is_harmless(position, move):
            found[move.card] = now
        else:
            there = here.beside(Layout.of(position.play(move)))
            found[move.card] = yield from verdict_by(there, position.can_redeal)
    return {move: found[move.card] for move in moves}


def _one_each(moves: list[Move]) -> Iterable[Move]:
    """A card with two places to go can go on from either to the other, so one speaks for both."""
    firsts: dict[Card | None, Move] = {}
    for move in moves:
        firsts.setdefault(move.card, move)
    return firsts.values()


def best_try(position: Position) -> Task[Try]:
    """The most cards home that a bounded search finds, in a position that cannot be won."""
    layout, best = Layout.of(position), None
    reached, beyond, is_best = sum(position.home), EVERY_CARD, True
    while beyond - reached > 1:
        method = method_for(layout._replace(goal=(goal := (reached + beyond) // 2)))
        try:
            found = yield from within(method.find(), _WORK_PER_TRY)
        except (TimeoutError, OutOfRoomError):
            beyond, is_best = goal, False
            continue
        if found is None:
            beyond, is_best = goal, True
        else:
            reached, best = found, method
    line = (yield from spell_out(position, best, reached)) if best else ()
    return Try(line, reached, is_best)
