"""The checker refuses an argument with any one part of it changed."""

from dataclasses import replace

import pytest

from arguments import checker, samples
from clover.analysis.arguments.values import BeyondDraw, Dilemma, OneTry, Ring
from clover.cards import DECK


def of_kind(kind, wanted=lambda argument: True):
    found = [(loss, a) for loss, a in samples.all_mistakes() if isinstance(a, kind) and wanted(a)]
    assert found
    return found


def refuses(position, argument):
    with pytest.raises(AssertionError):
        checker.check(position, argument)


def without_each(parts):
    return [parts[:index] + parts[index + 1 :] for index in range(len(parts))]


def test_a_proof_from_before_the_mistake():
    for loss, argument in of_kind(Ring | Dilemma | BeyondDraw):
        refuses(loss.before, argument)


def test_a_ring_with_a_clause_left_out():
    for loss, ring in of_kind(Ring, lambda ring: not ring.room):
        for clauses in without_each(ring.clauses):
            refuses(loss.after, Ring(clauses))


def test_a_clause_that_passes_over_a_way_out():
    for loss, ring in of_kind(Ring):
        first, *others = ring.clauses
        free = next(card for card in DECK if card.suit == first.card.suit and card not in ring.core)
        changes = [{"places": places} for places in without_each(first.places)]
        changes += [{"wants_fan": not first.wants_fan}, {"lies_on": free}, {"futile": free}]
        changes += [{"waits": first.waits._replace(card=first.card)}]
        for change in changes:
            refuses(loss.after, replace(ring, clauses=(first._replace(**change), *others)))


def test_a_fan_without_its_mark():
    for loss, argument in of_kind(Ring | Dilemma, lambda argument: argument.room):
        refuses(loss.after, replace(argument, room=None))
        for marks in without_each(argument.room.marks):
            refuses(loss.after, replace(argument, room=argument.room._replace(marks=marks)))
        roomier = replace(loss.after, fans=(*loss.after.fans, ()))
        refuses(roomier, argument)


def test_a_dilemma_with_a_branch_left_out_or_left_open():
    for loss, dilemma in of_kind(Dilemma):
        refuses(loss.after, Ring(dilemma.clauses, dilemma.room))
        for branches in without_each(dilemma.branches):
            refuses(loss.after, replace(dilemma, branches=branches))
        # The core is put right, so that it is the argument which is refused.
        branches = tuple(branch._replace(then=None) for branch in dilemma.branches)
        refuses(loss.after, replace(dilemma, branches=branches, core=Ring(dilemma.clauses).core))


def test_reasons_that_one_draw_mends():
    for loss, argument in of_kind(BeyondDraw):
        refuses(loss.after, argument.reasons[0])
        for reasons in without_each(argument.reasons):
            refuses(loss.after, BeyondDraw(reasons))


def test_a_try_with_a_move_left_out():
    for loss, attempt in of_kind(OneTry, lambda attempt: attempt.ring):
        refuses(loss.after, replace(attempt, line=()))


def test_a_round_that_claims_another_card():
    for (before, move, after), lost in samples.round_mistakes("trefoil")[:10]:
        [spare, *_] = (card for card in DECK if after.fan_of(card) is None)
        for wrong in replace(lost, cards=(*lost.cards, spare)), replace(lost, cards=()):
            with pytest.raises(AssertionError):
                checker.check_round(before, move, wrong)
