"""How the difficulty measure splits each game's winnable deals.

python benchmarks/levels.py [--deals 2000]
"""

import argparse
import statistics

import clover
from clover.play.dealer import Deals, ease, level
from clover.play.simple_player import play_out
from clover.solver import Verdict, decide
from clover.tasks import finish

UNSEEN_SEEDS = range(100, 104)
"""Plays that the measure has not looked at, to see whether its bands foretell anything."""


def report(rules: clover.Rules, count: int) -> None:
    deals = (clover.deal(rules, number) for number in range(1, count + 1))
    winnable = [deal for deal in deals if finish(decide(deal)) is Verdict.WINNABLE]
    thirds = statistics.quantiles([finish(ease(deal)) for deal in winnable], n=3)
    print(f"{rules.name}: thirds at {thirds[0]:.1f} and {thirds[1]:.1f}; bands {rules.ease_bands}")
    levels = [finish(level(deal)) for deal in winnable]
    for band in (Deals.EASY, Deals.MEDIUM, Deals.HARD):
        members = [deal for deal, found in zip(winnable, levels, strict=True) if found is band]
        ends = [play_out(deal, seed) for deal in members for seed in UNSEEN_SEEDS]
        won = sum(end.is_won for end in ends) / max(len(ends), 1)
        home = sum(sum(end.home) for end in ends) / max(len(ends), 1)
        share = len(members) / len(winnable)
        print(f"  {band:<7}{share:5.0%} of deals; other seeds win {won:.0%}, get {home:.0f} home")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    for game in clover.GAMES.values():
        report(game, parser.parse_args().deals)
