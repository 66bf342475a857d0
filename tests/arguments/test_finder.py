"""What the finder says of seeded losses, read by the checker."""

from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from arguments import checker, losses, samples
from clover import GAMES
from clover.analysis.arguments.clauses import Shape
from clover.analysis.arguments.finder import argue, argue_round
from clover.analysis.arguments.lessons import Way, blame, way_out
from clover.analysis.arguments.proofs import prove
from clover.analysis.arguments.values import BeyondDraw, OneTry, Ring, all_clauses, parts
from clover.solver import search
from clover.tasks import finish
from solver import exhaustive
from solver.tables import WITH_REDEALS, each_game, sample


@each_game
def test_most_mistakes_are_proved_and_every_argument_is_true(game):
    found = samples.mistakes(game)
    for loss, argument in found:
        checker.check(loss.after, argument)
    assert sum(bool(argument.core) for _, argument in found) >= len(found) / 2


@pytest.mark.parametrize("game", samples.WITH_A_DRAW)
def test_with_the_draw_unused(game):
    found = samples.mistakes(game, with_draw=True)
    for loss, argument in found:
        checker.check(loss.after, argument)
    assert Counter(type(argument) for _, argument in found)[BeyondDraw] >= len(found) / 2


@pytest.mark.parametrize("game", samples.WITH_A_DRAW)
def test_no_draw_wins_a_small_table_that_is_proved_beyond_it(game):
    shared = Counter()
    for position in sample(game, 300, most_cards=12, most_fans=4):
        position = replace(position, can_draw=True, redeals=0, deal=None)
        if proof := finish(prove(position)):
            checker.check(position, proof)
            assert not exhaustive.can_be_won(position), position
            shared[bool(proof.shared)] += 1
    assert shared[True] and shared[False]


def test_the_mistakes_reach_every_shape_of_clause_and_branch():
    found = [part for _, argument in samples.all_mistakes() for part in parts(argument)]
    clauses = [clause for part in found for clause in all_clauses(part)]
    assert {clause.shape for clause in clauses} == set(Shape)
    assert any(clause.futile for clause in clauses)
    branches = [branch for part in found for branch in getattr(part, "branches", ())]
    assert {type(branch.then).__name__ for branch in branches} == {"Ring", "Dilemma", "NoneType"}


@pytest.mark.parametrize("game", ["alexander-the-great", "midnight-clover", "fan", "trefoil"])
def test_deals_that_were_never_winnable(game):
    found = [(start, finish(argue(start))) for *_, start in islice(losses.lost_deals(game), 6)]
    for start, argument in found:
        checker.check(start, argument)
    assert any(argument.core for _, argument in found)


@each_game
def test_nothing_is_proved_of_a_small_table_that_can_be_won(game):
    proved = Counter()
    for position in sample(game, 80, most_cards=11):
        argument = finish(argue(position, line=()))
        checker.check(position, argument)
        if argument.core:
            assert not exhaustive.can_be_won(position), position
        proved[bool(argument.core)] += 1
    assert proved[True] and proved[False]


def test_a_ring_is_a_chain_from_the_card_that_moved():
    rings = [(loss, ring) for loss, ring in samples.all_mistakes() if isinstance(ring, Ring)]
    for loss, ring in rings:
        reached = {ring.clauses[0].card}
        for clause in ring.clauses:
            assert clause.card in reached
            reached |= {cover.under for cover in clause.covers}
        assert reached == {clause.card for clause in ring.clauses}
        assert ring.room or ring.clauses[0].card == loss.move.card
    assert len(rings) > 50


@pytest.mark.parametrize("game", WITH_REDEALS)
def test_a_round_loses_the_cards_that_are_named(game):
    found = [(loss, lost) for loss, lost in samples.round_mistakes(game) if lost]
    for (before, move, _), lost in found:
        checker.check_round(before, move, lost)
    assert len(found) >= 28


def test_no_play_gets_a_rounds_lost_cards_home_and_a_safe_move_loses_none():
    mistakes = 0
    for before in sample("la-belle-lucie", 250):
        before, best = replace(before, redeals=0, deal=None), exhaustive.most_home(before)
        for move in (move for move in before.legal_moves() if before.fan_of(move.card) is not None):
            lost = finish(argue_round(before, move))
            if lost and exhaustive.most_home(after := before.play(move)) < best:
                mistakes += 1
                for end in exhaustive.reachable(after):
                    out = [end.fan_of(card) is not None for card in lost.cards]
                    assert all(out) if lost.is_each else any(out)
            elif len(exhaustive.best_homes(before)) == 1:
                assert (lost is None) == (exhaustive.most_home(before.play(move)) == best)
    assert mistakes


def test_the_blame_is_on_the_card_that_moved_for_something_that_it_covers():
    ways = Counter()
    for (_, move, after), argument in samples.all_mistakes():
        found = blame(argument, move)
        assert (found is None) == isinstance(argument, OneTry)
        if found:
            ways[found.way] += 1
            assert found.blocker == move.card
            assert found.pinned in (None, after.beneath(move.card))
            rules, kept, needy = after.rules, found.kept, found.needed_by
            if found.way is Way.FAN:
                assert kept is None and needy.rank in rules.fan_starters
            elif found.way is Way.ONTO:
                assert kept in rules.parents(needy)
            else:
                assert kept.suit == needy.suit and rules.ordinal(kept) < rules.ordinal(needy)
    assert set(ways) == set(Way)


def test_after_the_better_move_a_stuck_card_has_a_way_out():
    proved = [each for game in GAMES for each in samples.mistakes(game)[:8] if each[1].core]
    ways = Counter()
    for (before, _, after), argument in proved:
        assert way_out(argument, after) is None
        other = before.play(finish(search(before)).line[0])
        if found := way_out(argument, other):
            checker.check_way_out(other, argument, found)
            ways[found.way] += 1
    assert ways.total() >= 0.9 * len(proved) and len(ways) > 1
