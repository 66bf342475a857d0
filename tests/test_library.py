from dataclasses import replace
from datetime import date, datetime
from itertools import cycle

import pytest

import clover
from clover import CloverError, Position, UndecidedError, finish, solver
from clover.analysis.par import par
from clover.game.links import Link
from positions import first_mistake


@pytest.mark.parametrize("game", clover.GAMES)
def test_judge_explain_and_review_agree_on_a_mistake(game):
    number, moves = first_mistake(game)
    start = clover.deal(game, number)
    verdicts, found = clover.judge(start), clover.explain(start, moves[0])
    assert verdicts[moves[0]] == ("redeal" if start.redeals else "lost")
    assert verdicts[found.instead] == "winnable"
    assert clover.explain(start, str(found.instead)) is None
    assert clover.review(start, moves)[0] == (1, start, moves[0], found)


def test_review_counts_a_links_moves_first_and_names_an_illegal_one():
    assert [found.number for found in clover.review("#clover-leaf/617/2Ch", ["6C>1"])] == [2]
    with pytest.raises(clover.IllegalMoveError, match="move 2: 2♣ is already home"):
        clover.review("#clover-leaf/617/2Ch", ["2C>home"])


def test_a_deal_that_cannot_be_won_has_no_difficulty():
    assert clover.difficulty(clover.deal("clover-leaf", 36)) is None


@pytest.mark.parametrize("day", [date(2026, 12, 25), datetime(2026, 12, 25, 23, 59), "20261225"])
def test_the_ways_to_give_a_day(day):
    assert clover.daily_deal("Clover Leaf", day) == 594503


@pytest.mark.parametrize("day", ["25/12/2026", "2026-12-251", "2026-02-30", ""])
def test_a_day_is_not_guessed(day):
    with pytest.raises(CloverError, match="not a day like"):
        clover.daily_deal("fan", day)


def test_running_out_of_time_is_not_an_answer():
    with pytest.raises(UndecidedError, match="no answer within"):
        clover.judge(clover.deal("clover-leaf", 175), time_limit=0)


def test_review_keeps_to_its_time_limit_while_it_reads_the_moves():
    moves = cycle(["AS>2", "AS>home"])
    with pytest.raises(UndecidedError, match="no answer within"):
        clover.review(clover.deal("clover-leaf", 2), moves, time_limit=0)
    with pytest.raises(UndecidedError, match="no answer within"):
        clover.review("#clover-leaf/2/AS2-ASh-ASh", time_limit=0)


ENTRIES = {
    "solve": clover.solve,
    "judge": clover.judge,
    "explain": lambda position: clover.explain(position, "6C>1"),
    "review": lambda position: clover.review(position, ["6C>1"]),
    "difficulty": clover.difficulty,
    **{
        task.__name__: lambda position, task=task: finish(task(position))
        for task in (solver.search, solver.decide, solver.find_knot, solver.comes_out)
    },
    "most_home": lambda position: finish(solver.most_home(position)),
}
START = clover.deal("clover-leaf", 617)


@pytest.mark.parametrize("ask", ENTRIES.values(), ids=ENTRIES)
def test_a_position_built_of_lists_is_answered_and_left_as_it_was(ask):
    fans = list(map(list, START.fans))
    assert ask(replace(START, fans=fans, home=list(START.home))) == ask(START)
    assert fans == list(map(list, START.fans))


@pytest.mark.parametrize("ask", ENTRIES.values(), ids=ENTRIES)
def test_a_position_with_a_doubled_card_gets_no_answer(ask):
    first, second, *rest = START.fans
    with pytest.raises(CloverError, match=f"{first[0]} appears twice"):
        ask(replace(START, fans=(first, (first[0], *second[1:]), *rest)))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"fans": ((), *START.fans[1:])}, "missing cards"),
        ({"fans": START.fans[1:]}, "16 fans, not 15"),
        ({"fans": [list(map(str, fan)) for fan in START.fans]}, "cards of the deck"),
        ({"home": (2, 1, 1, 1)}, "2C appears twice .it is also home"),
        ({"home": (1, 1, 1)}, "for each suit"),
        ({"home": (-1, 1, 1, 1)}, "for each suit"),
        ({"can_draw": True}, "can_draw cannot be True in Clover Leaf"),
        ({"redeals": 1}, "redeals cannot be 1"),
        ({"deal": 0}, "deal is None, or"),
        ({"rules": "clover-leaf"}, "rules are a Rules"),
    ],
)
def test_the_fault_of_a_position_built_by_hand_is_named(fields, cause):
    with pytest.raises(CloverError, match=cause):
        clover.solve(replace(START, **fields))


def test_with_no_deal_nothing_is_claimed_of_later_rounds():
    known = clover.deal("trefoil", 2)
    board = Position.parse(str(known).replace("deal: 2\n", ""))
    assert clover.solve(board) == clover.solve(known)
    assert clover.review(board, ["redeal"])[0].explanation.reason.startswith("24 more cards")
    for ask in (clover.difficulty, ENTRIES["comes_out"], lambda start: finish(par(start))):
        assert ask(known)
        with pytest.raises(UndecidedError, match="no 'deal:' line"):
            ask(board)


def test_with_no_deal_a_win_in_this_round_is_still_known():
    board = replace(clover.deal("trefoil", 1), deal=None)
    assert finish(solver.comes_out(board))
    assert finish(par(board)) == len(clover.solve(board).line)
    with pytest.raises(UndecidedError):
        clover.difficulty(board)


def test_a_board_can_be_redealt_and_passed_on_without_gaining_a_deal():
    board = replace(clover.deal("trefoil", 2), deal=None)
    for position in (board, board.play("redeal")):
        assert position.deal is None
        assert Position.parse(str(position)) == position
        assert Link.parse(str(Link(position, None))).start == position
