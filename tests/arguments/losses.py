"""Seeded losses to argue about, for the tests and the benchmark."""

import itertools
import random
from dataclasses import replace
from typing import NamedTuple

from clover import Move, Position, Verdict, deal
from clover.moves import HOME
from clover.solver import decide, most_home, solve
from clover.solver.judging import keeps
from clover.tasks import finish

_LONGEST = 60


class Loss(NamedTuple):
    before: Position | None
    move: Move | None
    after: Position


def mistakes(game, first=1, with_draw=False):
    found = (mistake(game, number, with_draw) for number in itertools.count(first))
    return (loss for loss in found if loss)


def mistake(game, number, with_draw=False):
    """The move that loses a game that could be won. With redeals, that is in the last round."""
    start = _last_round(deal(game, number))
    start = replace(start, can_draw=start.can_draw and with_draw)
    return _first_loss(_play(start, number), _can_be_won) if _can_be_won(start) else None


def round_mistakes(game, first=1):
    """The first move of each deal that lowers the most cards that can go home."""
    for number in itertools.count(first):
        best = finish(most_home(start := deal(game, number)))
        for step in _play(start, number):
            if not finish(keeps(step.before, step.move, best)):
                yield step
                break


def lost_deals(game, first=1):
    for number in itertools.count(first):
        if finish(decide(start := deal(game, number))) in (Verdict.LOST, Verdict.REDEAL):
            yield Loss(None, None, start)


def _last_round(position):
    while position.can_redeal:
        for move in solve(position).line:
            if not position.redeals:
                break
            position = position.play(move)
    return position


def _can_be_won(position):
    return finish(decide(position)) is not Verdict.LOST


def _first_loss(steps, can_be_won):
    """A lost game stays lost, so the move is found by halves."""
    if not steps or can_be_won(steps[-1].after):
        return None
    while len(steps) > 1:
        half = len(steps) // 2
        steps = steps[half:] if can_be_won(steps[half - 1].after) else steps[:half]
    return steps[0]


def _play(position, seed):
    """Random play that goes home when it can, and never draws, takes back or jams a fan."""
    chance, steps = random.Random(seed), []
    while len(steps) < _LONGEST:
        tops = [fan[-1] for fan in position.fans if fan]
        moves = [move for card in tops for move in position.moves_of(card)]
        moves = [move for move in moves if move.to == HOME] or [
            move for move in moves if not _jams(position, move)
        ]
        if not moves:
            break
        move = chance.choice(moves)
        steps.append(Loss(position, move, position := position.play(move)))
    return steps


def _jams(position, move):
    """Whether the card would cover all its own ways out."""
    rules, card, fan = position.rules, move.card, position.fans[move.to]
    return (
        card.rank not in rules.fan_starters
        and set(rules.parents(card)) <= set(fan)
        and any(
            each.suit == card.suit and rules.ordinal(each) < rules.ordinal(card) for each in fan
        )
    )
