"""Lines win, and read like good play."""

from dataclasses import replace
from functools import cache
from itertools import accumulate
from statistics import median

import pytest

from clover import GAMES, IllegalMoveError, Position, Verdict, deal, solve
from solver.tables import random_play

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def wins(game):
    """Openings and mid-game positions, each with its line."""
    positions = [deal(game, number) for number in range(1, 31)]
    positions += [p for number in range(31, 51) for p in list(random_play(game, number, 15))[::5]]
    found = [(position, line) for position in positions if (line := solve(position).line)]
    assert len(found) > 25
    return found


def along(position, line):
    return list(accumulate(line, Position.play, initial=position))


def still_wins(position, line):
    try:
        for move in line:
            if position.fan_of(move.card) != move.to:
                position = position.play(move)
    except IllegalMoveError:
        return False
    return position.is_won


@each_game
def test_a_line_wins_and_repeats_no_position(game):
    for position, line in wins(game):
        positions = along(position, line)
        assert positions[-1].is_won
        assert len({frozenset(p.fans) for p in positions}) == len(positions)


@each_game
def test_cards_go_home_when_they_can_and_stay_there(game):
    for start, line in wins(game):
        for position, move in zip(along(start, line), line, strict=False):
            can_go = any(fan[-1] == position.wanted(fan[-1].suit) for fan in position.fans if fan)
            assert (move.to == "home") == can_go
            assert position.fan_of(move.card) is not None


@each_game
def test_no_move_can_be_left_out(game):
    for start, line in wins(game):
        for index, position in enumerate(along(start, line)[:-1]):
            if line[index].to != "home":
                assert not still_wins(position, line[index + 1 :])


@each_game
def test_lines_are_short(game):
    lines = [solve(deal(game, number)).line for number in range(1, 61)]
    assert median(len(line) for line in lines if line) <= 83


def test_the_draw_is_used_only_when_nothing_else_wins():
    for position, line in wins("midnight-clover"):
        without = solve(replace(position, can_draw=False)).verdict
        assert any(move.to == "top" for move in line) == (without == Verdict.LOST)
