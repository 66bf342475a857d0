"""How often a card's rank or suit is hidden, in each layout that a phone uses.

python benchmarks/legibility.py [--deals 200] [--large]
"""

import argparse
import random
from collections.abc import Iterator

import solver_native as native
from clover import GAMES, Position, deal, solve
from clover.game.geometry import LARGE_LAYOUTS, LAYOUTS, arrange
from clover.moves import HOME, TOP

PHONE_LAYOUTS = ("tall", "short", "square", "low")
"""An upright phone shows the square one while the coach has much to say."""


def along_the_line(position: Position, seed: int) -> Iterator[Position]:
    while line := solve(position).line:
        for move in line:
            yield (position := position.play(move))


def at_random(position: Position, seed: int) -> Iterator[Position]:
    """Up to 100 moves that favour going home, and take no card back."""
    chance = random.Random(seed)
    for _ in range(100):
        moves = [
            m for m in position.legal_moves() if not m.card or position.fan_of(m.card) is not None
        ]
        if not moves:
            return
        weights = [{HOME: 8, TOP: 0.02, "redeal": 0.1}.get(move.to, 1) for move in moves]
        yield (position := position.play(chance.choices(moves, weights)[0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--large", action="store_true", help="with Large print")
    arguments = parser.parse_args()
    layouts = [
        each
        for each in (LARGE_LAYOUTS if arguments.large else LAYOUTS)
        if each.name in PHONE_LAYOUTS
    ]
    native.print_header("Positions with a card hidden", "Game", "Play", "Positions", *PHONE_LAYOUTS)
    for game, rules in GAMES.items():
        for name, play in (("solver", along_the_line), ("random", at_random)):
            found = [p for n in range(1, arguments.deals + 1) for p in play(deal(game, n), n)]
            hidden = (
                sum(any(box.squeezed for box in arrange(each, p)) for p in found)
                for each in layouts
            )
            native.print_row(
                rules.name, name, len(found), *(f"{n / len(found):.2%}" for n in hidden)
            )


if __name__ == "__main__":
    main()
