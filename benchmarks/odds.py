"""How often the most cards home is not the best chance at the last redeal, and the time to tell.

    python benchmarks/odds.py [--deals 1000] [--game GAME ...]

Each deal gets the most cards home in its first round. Times are processor time, with nothing
remembered from earlier deals.
"""

import argparse
import statistics
import time

from clover import GAMES, Verdict, deal, solve
from clover.analysis import shuffles
from clover.analysis.odds import odds
from clover.tasks import finish


def report(game: str, last: int) -> None:
    found, seconds = [], []
    for number in range(1, last + 1):
        position = deal(game, number)
        while position.redeals > 1 and (result := solve(position)).verdict is Verdict.REDEAL:
            position = position.after(result.line)
        shuffles._shares.clear()
        started = time.process_time()
        if known := finish(odds(position)):
            found.append(known)
            seconds.append(time.process_time() - started)
    better = [each for each in found if each.kept]
    gain = statistics.mean(each.best - each.most for each in better) if better else 0
    times = (f"{1000 * pick(seconds or [0]):.0f} ms" for pick in (statistics.median, max))
    cells = GAMES[game].name, len(found), len(better), f"{100 * gain:.0f} points", *times
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    redealt = [game for game, rules in GAMES.items() if rules.redeals]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--game", nargs="+", choices=redealt, default=redealt)
    arguments = parser.parse_args()
    print("| Game | Odds known | Better to stop short | Mean gain | Median | Slowest |")
    print("| --- | --- | --- | --- | --- | --- |")
    for game in arguments.game:
        report(game, arguments.deals)
