"""A known argument of each kind."""

import pickle
import subprocess
import sys

from arguments import checker
from arguments.samples import played
from clover import Card, Move, deal
from clover.analysis.arguments.clauses import Shape
from clover.analysis.arguments.finder import argue
from clover.analysis.arguments.lessons import Blame, Way, WayOut, blame, way_out
from clover.analysis.arguments.values import BeyondDraw, OneTry, Ring, Shortage
from clover.tasks import finish
from solver.tables import table

card = Card.parse


def argued(position, move=None, line=None):
    argument = finish(argue(position, move, line))
    checker.check(position, argument)
    assert pickle.loads(pickle.dumps(argument)) == argument
    return argument


def said(part):
    return [
        f"{clause.card}: " + ", ".join(f"{each} under {under}" for each, under in clause.covers)
        for clause in part.clauses
    ]


def test_a_ring_starts_at_the_losing_move_and_closes():
    before, move, after = played("clover-leaf", 617, "2C>home 6C>1")
    ring = argued(after, move)
    assert said(ring) == ["6C: 5C under 8D", "8D: 7D under 6C, 9D under 6C"]
    assert [clause.shape for clause in ring.clauses] == [Shape.PLACE, Shape.PLACES_UNDER_ONE]
    assert (ring.room, " ".join(map(str, ring.core))) == (None, "6C 7C 5C 8D 7D 9D")
    assert blame(ring, move) == Blame(card("6C"), card("7C"), card("7D"), card("8D"), Way.ONTO)
    assert way_out(ring, before.play("7C>10")) == WayOut(card("8D"), Way.ONTO, card("9D"), True)
    assert way_out(ring, after) is None


def test_a_dilemma_leaves_one_move_which_closes_a_ring():
    _, move, after = played("fan", 85, "TD>8")
    dilemma = argued(after, move)
    assert said(dilemma) == ["TD: 2D under 8H", "8H: 9H under 7H, 5H under TD", "7H: 5H under TD"]
    [branch] = dilemma.branches
    assert (branch.card, branch.onto, dilemma.cases) == (card("7H"), card("8H"), 1)
    assert said(branch.then) == ["7H: 5H under TD", "TD: 2D under 7H"]
    shown = branch.shown(after)
    assert shown.beneath(card("7H")) == card("8H")
    assert branch.move(after) == Move(card("7H"), shown.fan_of(card("7H")))


def test_a_ring_with_no_room_marks_a_card_in_every_fan():
    _, move, after = played("alexander-the-great", 21, "QD>home JS>4 4D>1")
    ring = argued(after, move)
    assert said(ring) == ["AD: 2D under AH", "AH: 2H under 6H", "6H: 5H under AD"]
    assert [after.fan_of(mark.card) for mark in ring.room.marks] == list(range(12))
    assert blame(ring, move) == Blame(card("4D"), card("3D"), None, card("AD"), Way.FAN)


def test_two_kings_cannot_share_one_fan():
    fans = "JC QH KH QC KC / -"
    shortage = argued(table("fan", fans))
    assert isinstance(shortage, Shortage)
    assert (shortage.room.spare, set(shortage.needy)) == (1, {card("KC"), card("KH")})
    assert isinstance(argued(table("fan", f"{fans} / -"), line=()), OneTry)


def test_one_ring_is_no_proof_while_a_draw_would_mend_it():
    one = "7D JD TD / 8D / 9D / QD / KD"
    assert isinstance(argued(table("midnight-clover", one)), Ring)
    assert isinstance(argued(table("midnight-clover", one, can_draw=True), line=()), OneTry)
    both = argued(table("midnight-clover", f"{one} / 9C QC JC / TC / KC", can_draw=True))
    assert isinstance(both, BeyondDraw)
    assert sorted(map(said, both.reasons)) == [["JC: 9C under JC"], ["TD: 7D under TD"]]


def test_the_merci_cannot_move_a_king_and_mends_only_one_of_the_cards_under_it():
    merci = "three-shuffles-and-a-draw"
    both = argued(table(merci, "JS QS KS", can_draw=True))
    assert sorted(map(said, both.reasons)) == [["KS: JS under KS"], ["KS: QS under KS"]]
    assert both.shared == (card("KS"),)
    assert isinstance(argued(table(merci, "QS KS", can_draw=True), line=()), OneTry)
    assert isinstance(argued(table(merci, "QS KS", can_draw=True, redeals=1)), Ring)


def test_a_card_is_not_stuck_if_its_parent_can_come_back_from_home():
    position = table("box-fan", "JS KH QS / KS / -")
    assert isinstance(argued(position, line=()), OneTry)
    assert position.play("KD>3").play("QS>3").is_free(card("KH"))


def test_a_try_ends_in_a_ring_and_keeps_the_card_that_it_gains():
    attempt = argued(deal("fan", 69))
    assert (attempt.core, said(attempt.ring)) == ((), ["7D: 2D under 7D"])
    assert Move.parse("7D>2") in attempt.line and attempt.line[-1] == Move.parse("AH>home")


def test_only_the_search_loads_the_solver():
    code = (
        "import sys; from clover.analysis.arguments import lessons, rings, values;"
        "print([name for name in sys.modules if name.startswith(('clover.solver', 'clover.play'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
