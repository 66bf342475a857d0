"""Makes endgames that can be won, and in which the natural move loses."""

from __future__ import annotations

import random
from typing import NamedTuple

from clover.analysis.explaining import explain_mistake
from clover.analysis.explanation import Explanation
from clover.analysis.options import ready_for_home
from clover.analysis.simple_player import natural_move
from clover.analysis.themes import TOP_GRADE
from clover.cards import RANKS, Suit
from clover.errors import UndecidedError
from clover.moves import HOME, Move
from clover.position import Position
from clover.rules import Rules
from clover.safety import is_harmless, is_safe_at_home
from clover.solver import Verdict, decide, search
from clover.tasks import Task, within

_WORK_TO_REFUTE = 4
"""In a task's pauses. Most tables are passed over here, and most losses show at once."""
_WORK_TO_WIN = 400
_TRIES_PER_MOVE = 250
"""After so many tables, one move fewer between fans will do."""


class Puzzle(NamedTuple):
    position: Position
    trap: Move
    """The natural move, which loses."""
    explanation: Explanation


def make(rules: Rules, grade: int = 1, seed: int | None = None) -> Task[Puzzle]:
    """A higher grade has more cards, and needs more moves between fans."""
    chance, tries, grade = random.Random(seed), 0, min(max(grade, 1), TOP_GRADE)
    while True:
        yield
        position, tries = _endgame(rules, 8 + 3 * grade, chance), tries + 1
        moves = (grade + 3) // 2 - tries // _TRIES_PER_MOVE
        try:
            trap = yield from _trap(position, moves)
        except (TimeoutError, UndecidedError):
            continue
        if trap and (found := (yield from explain_mistake(position, trap))):
            return Puzzle(position, trap, found)


def _trap(position: Position, least_moves: int) -> Task[Move | None]:
    """The natural move, if it throws away a win with so many moves between fans."""
    trap = natural_move(position)
    if trap is None or is_harmless(position, trap):
        return None
    if (yield from within(decide(position.play(trap)), _WORK_TO_REFUTE)) is not Verdict.LOST:
        return None
    line = (yield from within(search(position), _WORK_TO_WIN)).line
    return trap if line and sum(move.to != HOME for move in line) >= least_moves else None


def _endgame(rules: Rules, count: int, chance: random.Random) -> Position:
    """So many cards in small fans, none of which can simply go home."""
    depth = -(-rules.cards_dealt // rules.fan_count)
    # By colour, nearly every move wins unless the fans are full and one colour is short of a suit.
    fewest, most, slack = (3, 3, 0) if rules.builds_by_colour else (2 + count // 18, len(Suit), 2)
    while True:
        suits = chance.sample(list(Suit), chance.randint(fewest, most))
        chosen = chance.sample(suits * (len(RANKS) - 2), min(count, len(suits) * (len(RANKS) - 2)))
        home = tuple(len(RANKS) - chosen.count(suit) for suit in Suit)
        cards = [
            rules.card_at(suit, ordinal) for suit in suits for ordinal in range(home[suit], 13)
        ]
        width = min(-(-len(cards) // depth) + chance.randint(0, slack), rules.fan_count)
        for _ in range(8):
            chance.shuffle(cards)
            fans = tuple(
                tuple(cards[i::width]) if i < width else () for i in range(rules.fan_count)
            )
            position = Position(rules, fans, home, can_draw=False)
            if not any(is_safe_at_home(position, card) for card in ready_for_home(position)):
                return position
