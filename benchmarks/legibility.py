"""How often a move shifts a fan that it does not touch, or leaves a rank or suit hidden.

python benchmarks/legibility.py [--deals 60] [--large]
"""

import argparse
import random
from collections.abc import Iterator
from itertools import pairwise

import solver_native as native
from clover import GAMES, Position, deal, solve
from clover.game.geometry import LARGE_SHAPES, SHAPES, Shape, arrange, is_gone
from clover.moves import HOME, TOP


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


def shifts(shape: Shape, before: Position, after: Position) -> bool:
    """Whether the top edge of a fan moves, though its cards are the same."""
    fans = zip(before.fans, after.fans, arrange(shape, before), arrange(shape, after), strict=True)
    return any(
        fan == then and not is_gone(before.rules, fan) and abs(old.tops[0] - new.tops[0]) > 1e-6
        for fan, then, old, new in fans
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--large", action="store_true", help="with Large print")
    arguments = parser.parse_args()
    shapes, everything = LARGE_SHAPES if arguments.large else SHAPES, []

    def print_row(name: str, moves: list[tuple[Position, Position]]) -> None:
        cells = []
        for shape in shapes:
            shifted = sum(shifts(shape, *move) for move in moves)
            hidden = sum(any(box.squeezed for box in arrange(shape, after)) for _, after in moves)
            cells.append(f"{shifted / len(moves):.1%}, {hidden}")
        native.print_row(name, len(moves), *cells)

    title = "The share of moves that shift another fan, and how many leave a card hidden"
    native.print_header(title, "Game", "Moves", *(shape.name for shape in shapes))
    for rules in GAMES.values():
        starts = {number: deal(rules, number) for number in range(1, arguments.deals + 1)}
        games = (
            [s, *play(s, n)] for n, s in starts.items() for play in (along_the_line, at_random)
        )
        moves = [(a, b) for game in games for a, b in pairwise(game) if a.redeals == b.redeals]
        print_row(rules.name, moves)
        everything += moves
    print_row("All", everything)


if __name__ == "__main__":
    main()
