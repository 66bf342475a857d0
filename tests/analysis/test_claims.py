"""Every claim of an explanation, checked by card-by-card search on small tables.

`CLOVER_TABLES=1000` looks at more of them.
"""

import os
import pickle

import pytest

from analysis.reference import most_home, tricky_tables, worth, worth_after
from analysis.truths import Shown
from analysis.words import cards_in, played
from arguments import checker
from clover import GAMES, Move, Principle, explain
from clover.analysis.arguments.values import RoundLoss
from clover.analysis.mending import better_frames
from clover.analysis.principles import principles_of
from clover.analysis.telling.needs import asked_about
from clover.site.figures import example

TABLES = int(os.environ.get("CLOVER_TABLES", 12))


def check_frames(frames, mistake, search):
    """Each frame's words, and those for a tap on any of its cards. Gives the sentences seen."""
    seen = set()
    for frame in frames:
        shown = Shown(frame.position, search, frame, frame.hint, mistake=mistake)
        seen |= shown.check(frame.words)
        assert all(frame.position.fan_of(card) is not None for card in frame.lit)
        assert {arrow.card for arrow in frame.arrows} <= frame.lit
    for frame in {(each.position, each.clauses): each for each in frames if each.clauses}.values():
        for card in frame.lit:
            asked, thoughts = asked_about(frame, card)
            seen |= Shown(frame.position, search, asked).check(*thoughts)
    return seen


def check_principle(before, move, found):
    assert found.principle in principles_of(before.rules)
    if move.card is None:
        assert found.principle is Principle.FINISH_ROUND
    elif before.spends_draw(move):
        assert found.principle is Principle.SAVE_DRAW
    elif move.to == "home":
        assert found.principle is Principle.HOLD_BACK
    elif not before.fans[move.to]:
        assert found.principle is Principle.KEEP_EMPTY
    elif found.principle is Principle.OTHER_WAY:
        assert found.instead == Move(before.fans[move.to][-1], before.fan_of(move.card))


def check(before, move, found):
    best = worth(before)
    assert (found is not None) == (worth_after(before, move) < best)
    if found is None:
        return
    assert pickle.loads(pickle.dumps(found)) == found
    assert worth(played(before, found.plan)) == best
    check_frames([*found.frames, *better_frames(found)], (before, move), worth)
    check_principle(before, move, found)
    if isinstance(found.argument, RoundLoss):
        checker.check_round(before, move, found.argument)
    elif move.card:
        checker.check(before.play(move), found.argument)
    if move.card:
        end = played(before.play(move), found.refutation)
        assert sum(end.home) <= most_home(before.play(move)) < best
        assert found.frames[0].core == found.core
    assert found.cards and cards_in(tuple(frame.words for frame in found.frames))


@pytest.mark.parametrize("game", GAMES)
def test_every_claim_of_an_explanation_holds(game):
    mistakes = 0
    for before in tricky_tables(game, TABLES):
        for move in before.legal_moves():
            found = explain(before, move)
            mistakes += found is not None
            try:
                check(before, move, found)
            except Exception as error:
                error.add_note(f"{before}\n{move}\n{found}")
                raise
    assert mistakes >= TABLES


@pytest.mark.parametrize("game", GAMES)
def test_each_principle_has_an_example_that_is_true_and_comes_down_to_it(game):
    for principle in principles_of(GAMES[game]):
        position, move, found = example(GAMES[game], principle)
        check(position, move, found)
        assert found.principle == principle
