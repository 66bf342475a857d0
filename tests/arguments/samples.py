"""Losses with their arguments, made once for all of these tests."""

from functools import cache
from itertools import islice

from arguments import losses
from clover import GAMES, Move, deal
from clover.analysis.arguments.finder import argue, argue_round
from clover.tasks import finish

WITH_A_DRAW = [game for game, rules in GAMES.items() if rules.has_draw]
_FEWER = {
    "box-fan": (20, 7),
    "la-belle-lucie": (1, 3),
    "trefoil": (1, 6),
    "three-shuffles-and-a-draw": (1, 3),
}
"""The first deal and the count, where few moves lose or few last rounds can be won."""


def played(game, number, moves):
    """The last of these moves from a deal."""
    position = deal(game, number)
    for move in moves.split():
        before, position = position, position.play(move)
    return losses.Loss(before, Move.parse(move), position)


@cache
def mistakes(game, with_draw=False):
    first, count = _FEWER.get(game, (1, 20))
    found = islice(losses.mistakes(game, first, with_draw), count)
    return [(loss, finish(argue(loss.after, loss.move))) for loss in found]


@cache
def round_mistakes(game):
    found = islice(losses.round_mistakes(game), 30)
    return [(loss, finish(argue_round(loss.before, loss.move))) for loss in found]


def all_mistakes():
    found = [each for game in GAMES for each in mistakes(game)]
    return found + [each for game in WITH_A_DRAW for each in mistakes(game, with_draw=True)]
