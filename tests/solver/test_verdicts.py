import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

import clover
from clover import GAMES, Position, Result, Verdict, deal, judge, solve
from clover.solver import both_ways, by_colour, decide, find_knot, search
from clover.tasks import finish, within
from solver.exhaustive import can_be_won
from solver.tables import random_play, table


@pytest.mark.parametrize(
    ("game", "can_draw", "winnable"),
    [
        ("clover-leaf", False, 191),
        ("alexander-the-great", False, 104),
        ("midnight-clover", True, 175),
        ("midnight-clover", False, 84),
        ("fan", False, 89),
    ],
)
def test_the_first_200_deals(game, can_draw, winnable):
    positions = (replace(deal(game, number), can_draw=can_draw) for number in range(1, 201))
    verdicts = Counter(finish(decide(position)) for position in positions)
    assert verdicts == {Verdict.WINNABLE: winnable, Verdict.LOST: 200 - winnable}


def test_a_lost_deal_has_no_line():
    assert solve(deal("clover-leaf", 36)) == Result(Verdict.LOST, ())


@pytest.mark.parametrize("number", [175, 606, 1420, 2061, 2659, 3598, 4240])
def test_deals_where_one_early_mistake_hides_a_vast_search(number):
    pauses = sum(1 for _ in decide(deal("clover-leaf", number)))
    assert pauses < 2000


@pytest.mark.parametrize(
    ("number", "verdict"), [(72, Verdict.LOST), (465, Verdict.WINNABLE), (759, Verdict.WINNABLE)]
)
def test_box_fan_deals_with_a_crux(number, verdict):
    assert finish(within(search(deal("box-fan", number)), 20_000)).verdict == verdict


@pytest.mark.parametrize("game", GAMES)
def test_a_won_position_is_winnable_with_no_moves(game):
    assert solve(table(game, "- / -")) == Result(Verdict.WINNABLE, ())


@pytest.mark.parametrize("game", GAMES)
def test_a_lost_game_never_becomes_winnable(game):
    for number in range(1, 4):
        verdicts = [finish(decide(position)) for position in random_play(game, number, 30)]
        assert Verdict.UNKNOWN not in verdicts
        assert verdicts == sorted(verdicts, key=lambda verdict: verdict == Verdict.LOST)


@pytest.mark.parametrize(
    ("game", "fans"),
    [
        ("clover-leaf", "AC 2C / KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"),
        ("clover-leaf", "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH / -"),
        ("clover-leaf", "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH / KS"),
        ("clover-leaf", "AC 3C / KC QC JC TC 9C 8C 7C 6C 5C 4C 2C / -"),
        ("midnight-clover", "AC 2C / KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"),
    ],
)
def test_a_foundation_may_be_empty(game, fans):
    position = table(game, fans)
    assert (solve(position).verdict == Verdict.WINNABLE) == can_be_won(position)


def test_running_out_of_time_is_unknown():
    assert solve(deal("alexander-the-great", 562), time_limit=0) == Result(Verdict.UNKNOWN, ())


@pytest.mark.parametrize(
    ("game", "module", "cap"),
    [
        ("alexander-the-great", both_ways.search, "MAX_DEAD_ENDS"),
        ("box-fan", by_colour.best_first, "MAX_STATES"),
    ],
)
def test_running_out_of_memory_is_unknown(monkeypatch, game, module, cap):
    position = deal(game, 562)
    monkeypatch.setattr(module, cap, 3)
    assert solve(position).verdict == Verdict.UNKNOWN
    assert finish(decide(position)) == Verdict.UNKNOWN
    assert finish(find_knot(position)) is None
    assert Verdict.UNKNOWN in judge(position).values()


def test_searches_can_take_turns():
    positions = [deal(game, number) for game in GAMES for number in (2, 3)]
    tasks, results = {position: search(position) for position in positions}, {}
    while tasks:
        for position, task in list(tasks.items()):
            try:
                next(task)
            except StopIteration as stop:
                results[position] = stop.value
                del tasks[position]
    assert results == {position: solve(Position.parse(str(position))) for position in positions}


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_fresh_process_gives_the_same_lines(hash_seed):
    lines = "[clover.solve(clover.deal(game, n)).line for game in clover.GAMES for n in (7, 8)]"
    output = subprocess.check_output(
        [sys.executable, "-c", f"import clover; print({lines})"],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    here = [clover.solve(deal(game, n)).line for game in GAMES for n in (7, 8)]
    assert output.strip() == str(here)
