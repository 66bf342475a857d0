"""How the difficulty measures split each game's winnable deals, and whether the levels differ.

    python benchmarks/levels.py [--deals 300] [--game GAME ...]

The evidence comes from play that the measures have not looked at: the simple player with other
seeds, and a *corrected* player, who is as blind but has each losing move taken back.
"""

import argparse
import itertools
import random
import statistics

import clover
from clover.analysis.grading import ease, level_of, traps
from clover.analysis.options import builds, ready_for_home
from clover.analysis.simple_player import play_out
from clover.moves import HOME, REDEAL, Move
from clover.safety import is_safe_at_home
from clover.solver import comes_out
from clover.solver.judging import keeps, worth
from clover.tasks import finish

UNSEEN_SEEDS = range(100, 104)
ALLOWED_REWINDS = 4


def rewinds(position: clover.Position, seed: int) -> int:
    """The losing moves picked by a player who chooses by chance among those that uncover a card.

    When it has none left, the solver's line makes its next move for it.
    """
    chance, count, line = random.Random(seed), 0, []
    best, fatal = finish(worth(position)), set()
    while not position.is_won and count < 50:
        ready = [card for card in ready_for_home(position) if is_safe_at_home(position, card)]
        lifts = [move for move, back in builds(position) if not back]
        lifts = [move for move in lifts if (move.card, position.fans[move.to][-1:]) not in fatal]
        if line and not lifts:
            move = line.pop(0)
        elif ready and not line:
            move = Move(ready[0], HOME)
        elif lifts:
            move = chance.choice(lifts)
            if not finish(keeps(position, move, best)):
                count += 1
                fatal.add((move.card, position.fans[move.to][-1:]))
                continue
            line = []
        elif not (line := list(clover.solve(position).line)):
            break
        else:
            continue
        position = position.play(move)
        if move == REDEAL:
            best = finish(worth(position))
    return count


def report(rules: clover.Rules, count: int) -> None:
    deals = (clover.deal(rules, number) for number in itertools.count(1))
    winnable = list(itertools.islice((deal for deal in deals if finish(comes_out(deal))), count))
    thirds = statistics.quantiles([finish(ease(deal)) for deal in winnable], n=3)
    print(f"{rules.name}: ease has thirds at {thirds[0]:.1f} and {thirds[1]:.1f}")
    if rules.hard_traps:
        print(f"  the median of traps is {statistics.median(finish(traps(d)) for d in winnable)}")
    levels = [finish(level_of(deal)) for deal in winnable]
    for band in clover.Level:
        members = [deal for deal, found in zip(winnable, levels, strict=True) if found is band]
        ends = [play_out(deal, seed) for deal in members for seed in UNSEEN_SEEDS]
        needed = [rewinds(deal, seed=100) for deal in members]
        print(
            f"  {band:<7}{len(members) / count:5.0%} of deals; "
            f"simple player wins {statistics.mean(end.is_won for end in ends):.0%}; "
            f"corrected player needs {statistics.mean(needed):.1f} rewinds, and wins "
            f"{statistics.mean(n <= ALLOWED_REWINDS for n in needed):.0%} with {ALLOWED_REWINDS}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="winnable ones, from deal 1 on")
    parser.add_argument("--game", nargs="+", choices=clover.GAMES, default=list(clover.GAMES))
    arguments = parser.parse_args()
    for game in arguments.game:
        report(clover.GAMES[game], arguments.deals)
