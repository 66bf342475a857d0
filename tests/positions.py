"""Positions that several tests share."""

import itertools
import random
from functools import cache

from clover import GAMES, Card, Position, Suit, deal
from clover.analysis.options import builds
from clover.census import implied_home
from clover.solver import decide
from clover.tasks import finish


def table(game, *fans, draw="unused"):
    """The given fans, then empty ones, with no redeal left. Whatever is in no fan is home."""
    rules = GAMES[game]
    rows = [*fans, *["-"] * (rules.fan_count - len(fans))]
    cards = [tuple(map(Card.parse, row.strip("-").split())) for row in rows]
    home = implied_home(rules, sum(cards, ()))
    return Position(rules, cards, home, rules.has_draw and draw == "unused").checked()


def with_long_fan(game, extra=0):
    """The longest fan that play can make, plus `extra` cards, on an otherwise full table."""
    rules = GAMES[game]
    dealt = len(deal(game, 1).fans[0])
    run = [Card(Suit.SPADES, rank) for rank in range(13, 0, -1)]
    rest = [card for fan in deal(game, 1).fans for card in fan if card.suit != Suit.SPADES]
    under, rest = rest[: dealt - 1 + extra], rest[dealt - 1 + extra :]
    fans = [(*under, *run)] + [() for _ in range(rules.fan_count - 1)]
    # The long fan's own column is filled first, whichever layout is in use.
    crowded = [i for i in (4, 8, 12, 6) if i < rules.fan_count]
    order = [i for i in crowded for _ in range(dealt)]
    others = [i for i in range(1, rules.fan_count) if i not in crowded]
    for index, card in zip(order + others * dealt, rest, strict=False):
        fans[index] += (card,)
    return Position(rules, tuple(fans), (1, 0, 1, 1), rules.has_draw)


def wander(position, seed, length):
    """The moves of a random game, each with the position it leads to."""
    chance = random.Random(seed)
    for _ in range(length):
        if not (moves := position.legal_moves()):
            return
        move = chance.choices(moves, [0.03 if move.to == "top" else 1 for move in moves])[0]
        position = position.play(move)
        yield move, position


@cache
def first_mistake(game):
    """The lowest deal that one move from fan to fan loses, with that move and two more after it.

    With redeals, it is a deal that can be won in its first round.
    """
    # Box Fan forgives most first moves, and passing over its deals 1 to 34 takes seconds.
    for number in itertools.count(35 if game == "box-fan" else 1):
        start = deal(game, number)
        if finish(decide(start)) != "winnable":
            continue
        for move, _ in builds(start):
            moves, position = [move], start.play(move)
            if finish(decide(position)) != "winnable":
                while len(moves) < 3 and (more := next(builds(position), None)):
                    moves.append(more[0])
                    position = position.play(more[0])
                if len(moves) == 3:
                    return number, moves
    raise AssertionError
