"""Whether the rating measures skill, and whether the week's featured deals get harder.

    python benchmarks/rating.py [--pool 60] [--runs 1000] [--game GAME ...] [--cache FILE]

Four simulated players each play out a pool of real daily deals and made puzzles, once. A run then
draws 30 dailies and 60 puzzles from that pool, with replacement and the same for all four, and
rates each player with the page's own code. Playing is the slow part, and `--cache` keeps it.
"""

import argparse
import random
import shelve
import statistics
from contextlib import nullcontext
from datetime import date, timedelta
from itertools import compress

import clover
from clover.analysis.choices import idea_of
from clover.analysis.deal_search import daily
from clover.analysis.decisions import PATIENCE, commitments, first_decisions
from clover.analysis.options import ready_for_home
from clover.analysis.sights import Sight, considered, shunned_by
from clover.game.history import History
from clover.moves import HOME, REDEAL, Move
from clover.profile.records import rating
from clover.safety import is_safe_at_home
from clover.solver.judging import keeps, worth
from clover.tasks import finish, within

PLAYERS = {"blind": Sight.BLIND, "one fan": Sight.ONE_FAN, "all rings": Sight.RINGS, "perfect": None}
FIRST_DAY = date(2027, 1, 1)
DAILIES, PUZZLES = 30, 60


def is_kept(position: clover.Position, move: Move, best: int) -> bool | None:
    """None where the solver would take long."""
    try:
        return finish(within(keeps(position, move, best), PATIENCE))
    except (TimeoutError, clover.UndecidedError):
        return None


def play(start: clover.Position, sight: Sight | None, seed: str) -> tuple[History, int]:
    """A game, and its mistakes. The player undoes each at once, and does not try it again.

    It sends home what is safe, and follows the hints while it has no move that it likes.
    """
    chance, history, tried, mistakes = random.Random(seed), History(start), set(), 0
    best, line = finish(worth(start)), []
    while not (position := history.position).is_won:
        ready = [card for card in ready_for_home(position) if is_safe_at_home(position, card)]
        if ready and not line:
            history.add([Move(ready[0], HOME)])
            continue
        moves = [m for m in commitments(position) if idea_of(position, m) not in tried]
        if sight is not None:
            moves = considered({move: shunned_by(position, move) for move in moves}, sight)
        chance.shuffle(moves)
        is_safe = (is_kept(position, move, best) for move in moves)
        if move := next(compress(moves, is_safe) if sight is None else iter(moves), None):
            history.add([move])
            tried.add(idea_of(position, move))
            if sight is None or (verdict := is_kept(position, move, best)):
                line = []
            else:
                history.undo()
                mistakes += verdict is False
        elif line := line or list(clover.solve(position).line):
            history.add([move := line.pop(0)], is_coached=True)
            if move == REDEAL:
                best, tried = finish(worth(history.position)), set()
        else:
            break
    return history, mistakes


def played_daily(rules: clover.Rules, count: int) -> dict[str, tuple[str, int]]:
    """Each player's decisions as they would be stored, and its mistakes."""
    day = FIRST_DAY + timedelta(count)
    start, found = clover.deal(rules, finish(daily(rules, day)).number), {}
    for name, sight in PLAYERS.items():
        history, mistakes = play(start, sight, f"{name} {day}")
        steps = [(step.parent, step.moves, step.is_coached) for step in history.steps[1:]]
        found[name] = rating.written(finish(first_decisions(start, steps))), mistakes
    return found
