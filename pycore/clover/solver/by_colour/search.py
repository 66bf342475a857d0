"""The search for a win: by trying the game itself, and by drawing a sketch of it ever more fully.

Most positions fall to a short search of the game itself. The rest have a crux, which a full search
meets again in every order of the moves that do not matter. So the cards are made real a few at a
time, each search following the last one's win. A card that spoils the win joins the *kernel*,
which is solved on its own, where the other cards cost nothing. If it is lost, so is the game.
"""

from __future__ import annotations

import random
import sys
from collections.abc import Sequence

from clover.solver.by_colour.best_first import BestFirst, Plan
from clover.solver.by_colour.levels import ACES, DECK, FROM_LANES, level_of
from clover.solver.by_colour.sketch import Runs, Sketch
from clover.solver.layout import Layout, each
from clover.tasks import Task

# Allowances are in states expanded.
_FIRST_ALLOWANCE = 550
_TRIES = (0.25, 0.5, 0.5)
"""The shares of an allowance for the fresh searches of the game itself."""
_KERNEL_SHARE = 3
"""Only a kernel is small enough to be proved lost, so it gets the most."""
_BATCH = 6
_BATCH_SLACK = 5
"""A batch that gives trouble is soon split. Only a single card is worth a longer search."""
_SLACK = 35
_PER_GUIDE = 60


def find_plan(runs: Runs, nearby: Sequence[Plan] = ()) -> Task[Plan | None]:
    """A win with every card real; None when the position is lost.

    `nearby` are wins from a move or two away. They are tried as guides, and nothing rests on them.
    """
    chance, game = random.Random(0), Sketch(runs)
    allowance, culprits = _FIRST_ALLOWANCE, list[int]()
    for win in nearby:
        search = BestFirst(game, win.lent_to(game.settle(game.start)), chance)
        if (yield from search.run(_PER_GUIDE)):
            return search.win
    # Where no such win can be mended, there is likely to be a crux.
    tries = _TRIES[:1] if nearby else _TRIES
    while True:
        for share in tries:
            search = BestFirst(game, Plan(), chance)
            if (yield from search.run(int(allowance * share))):
                return search.win
        plan = Plan()
        while True:
            kernel = Sketch(runs, ACES | game.start.loose | sum(culprits))
            search = BestFirst(kernel, plan, chance)
            if not (yield from search.run(allowance * _KERNEL_SHARE)):
                break
            if search.win is None:
                return None
            fuller, culprit = yield from _fill_in(runs, plan := search.win, allowance, chance)
            if not culprit:
                return fuller
            culprits.append(culprit)
        # The kernel has grown too hard. Its latest cards are the likeliest to be the crux.
        culprits, allowance, tries = culprits[len(culprits) // 3 :], allowance * 4 // 3, _TRIES


def is_lost_with_ghosts(layout: Layout) -> Task[bool]:
    """Whether it is lost even with the spread cards as ghosts, which need no search."""
    real = DECK ^ sum(FROM_LANES[card] for card in each(layout.spread))
    search = BestFirst(Sketch(Runs(layout), real), Plan(), random.Random(0))
    yield from search.run(sys.maxsize)
    return search.win is None


def _fill_in(
    runs: Runs, plan: Plan, allowance: int, chance: random.Random
) -> Task[tuple[Plan | None, int]]:
    """Make the ghosts real. Gives the answer, or a card that no small change of plan can bear."""
    kernel = level_of(plan.real & ~ACES)

    def suspicion(card: int) -> float:
        # Harm is done between twins, parents and children; and high cards stay loose the longest.
        level = level_of(card)
        kin = (kernel & (level | level << 2 | level >> 2)).bit_count()
        return kin + bool(card & runs.blockers) + level.bit_length() / 26 + 0.3 * chance.random()

    ghosts, batch = sorted(each(DECK ^ plan.real), key=suspicion, reverse=True), _BATCH
    while ghosts:
        search = BestFirst(Sketch(runs, plan.real | sum(ghosts[:batch])), plan, chance)
        slack = _SLACK + allowance // 18 if batch == 1 else _BATCH_SLACK
        if (yield from search.run(batch + slack)):
            if search.win is None:
                return None, 0
            plan, ghosts = search.win, ghosts[batch:]
        elif batch == 1:
            return plan, ghosts[0]
        else:
            batch //= 2
    return plan, 0
