"""What the coach asks of the solver, against exhaustive search."""

from collections import Counter
from itertools import islice

from clover import Verdict, deal
from clover.game.links import Link
from clover.moves import REDEAL
from clover.solver import decide, judging
from clover.tasks import finish, within
from solver import exhaustive
from solver.tables import each_game, random_play, sample


def worth(position):
    most = exhaustive.most_home(position)
    return most if position.rules.redeals or most == 52 else 0


def verdict(position):
    if exhaustive.can_be_won(position):
        return Verdict.WINNABLE
    return Verdict.REDEAL if position.redeals else Verdict.LOST


@each_game
def test_the_mistakes_are_the_moves_that_lower_a_positions_worth(game):
    mistakes = 0
    for position in sample(game, 150, most_cards=16):
        best = worth(position)
        assert finish(judging.worth(position)) == best, position
        if best:
            moves = position.legal_moves()
            left = [sum(position.home) if m == REDEAL else worth(position.play(m)) for m in moves]
            fatal = [move for move, most in zip(moves, left, strict=True) if most < best]
            assert finish(judging.fatal_moves(position, moves, best)) == fatal, position
            mistakes += sum(move != REDEAL for move in fatal)
    assert mistakes


@each_game
def test_the_verdict_after_each_move(game):
    for position in sample(game, 100):
        truth = {
            move: Verdict.REDEAL if move == REDEAL else verdict(position.play(move))
            for move in position.legal_moves()
        }
        assert finish(judging.verdicts_after(position)) == truth, position


def test_each_move_of_a_hard_table_is_won_from_the_win_already_found():
    link = Link.parse("box-fan/999657/4S13-6S7-TC9-4H3-5S12-2S4")
    position = link.start.after(link.moves)
    found = finish(within(judging.verdicts_after(position), 11_000))
    assert list(found.values()) == [Verdict.WINNABLE] * 10


def test_a_borrowed_win_changes_no_verdict():
    verdicts = Counter()
    for number, moves in (449, 9), (163, 3), (621, 21):
        position = next(islice(random_play("box-fan", number), moves, None))
        for move, found in finish(judging.verdicts_after(position)).items():
            assert found == finish(decide(position.play(move))), (position, move)
            verdicts[found] += 1
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.LOST}


@each_game
def test_the_best_try_gets_the_most_home(game):
    for position in sample(game, 150):
        if (most := exhaustive.most_home(position)) < 52:
            line, home, is_best = finish(judging.best_try(position))
            assert (home, is_best) == (most, True), position
            assert sum(position.after(line).home) == most


def test_a_try_that_runs_out_of_work_does_not_claim_to_be_the_best(monkeypatch):
    position = deal("clover-leaf", 36)
    assert finish(judging.best_try(position)).is_best
    monkeypatch.setattr(judging, "_WORK_PER_TRY", 0)
    assert not finish(judging.best_try(position)).is_best
