"""For each of the solver's shortcuts, a small position that a careless version gets wrong.

`mutate.py` shows that these do catch the careless versions.
"""

import pytest

from clover import Verdict, deal, finish, solve
from clover.solver.by_colour import Runs, find_plan
from clover.solver.layout import Layout
from solver.exhaustive import can_be_won
from solver.tables import WITH_REDEALS, table

BOTH_WAYS = {
    "one empty fan cannot hold two suits": ("- / 2D QC AD KS JC KC", False),
    "lifting the top of a chain does harm": ("5D KC 3D / 4D AD 2D", False),
    "lifting the foot of a chain does harm": ("3D 2H 3H AH 2D / AD", False),
    "a suit keeps using the fan that it holds": ("- / 3H 4H 2H KC 5H AH", True),
    "a suit that can do without a fan does not hold one": ("- / JS QS TS 2D AD KS", False),
    "a run with nowhere to go blocks its anchor": ("- / AH / 3D 2D AD 5D 4D", False),
    "a loose card goes home": ("- / 2D AD KC QC JC 3D", True),
    "a chain that starts loose cannot move": ("2D 2H 3D / 3H AD AH", False),
    "a lift may bury a card that is wanted sooner": ("2H KS 3H / JS AH QS", True),
    "a lift that loses now wins later": ("3H AH / KS 4H / 5H 2H", True),
    "half of a dead end is no dead end": ("6H 2H 7H / AH 5H 4H / 3H AD 2D", True),
}

WITHOUT_THE_DRAW = {
    "a parent stays for its child": ("KH / TS KS QH JS / QS", True),
    "a child pins its parent": ("- / KC 9C JC / TC QC 8C", False),
    "two Kings cannot share a fan": ("- / JD QD KH QS KS KD", False),
}

WITH_THE_DRAW = {
    "a child waits for its parent": ("KC KD 9D TD QD / KS / JD", True),
    "a King that goes home frees its fan": ("- / JD QD KH KD JH QH", True),
    "the Kings' order matters": ("- / QH KC KH / KS JS TS QS", True),
    "a card is drawn and leaves": ("- / JD KD QD QH JH KH", True),
    "a King is drawn from the bottom": ("- / KC TC KH JC QH QC", True),
    "a card is drawn from under its child": ("JH TH KH / 9H QH KC", True),
    "a child with a card on it cannot follow": ("TD 9D KD / 8D JD QD", False),
    "a card is drawn to be built on": ("8D 9D TD / JD QD KD KH", True),
    "a card is drawn onto a run built since": ("8C 9C QC / TS TC KC / JS QS JC KS", True),
    "a drawn card freezes its fan": ("9D QD TD / JD KD KH", False),
    "a win goes round the frozen fan": ("KC JC KD / QD JD QC", True),
}

WITH_THE_MERCI = {
    "a card is drawn home": ("QS KS / KC KH", True),
    "a card is drawn onto the top of its own fan": ("TD JD / QD KD", True),
    "a card is drawn from under its child": ("TD 9D QD / KD JD", True),
    "a card cannot be drawn to be built on": ("8H TH / QH 9H / JH KH", False),
}

BY_COLOUR = {
    "a card is taken back": ("QS / KS KC JC QC", True),
    "a card stays out for its child": ("KH JH QH / KC QC", True),
    "a card stays out for a child that is home": ("KC TC JC / KS QC / KH", True),
    "a card hops to free its parent": ("KC JC KH QC / QH", True),
    "a hop makes way for a win": ("KH JH KS QH / QS", True),
    "a hop needs a second parent": ("KS JH / QH TH KH", False),
    "a pinned card cannot hop": ("QS 9S / 8S TS KS KD / JS / -", False),
    "a card hops once its child is on its twin": (
        "- / 9D KC QD / 7D TD KD JC / 8D KH QC JD QH",
        True,
    ),
    "loose twins pin both parents": ("JH KD QS / KC TH KH / KS QH", False),
    "twins take a parent each, the right way round": ("KC TH KD / KS QH KH QD JH", True),
    "the same cards are met again with a choice left": (
        "QH QS TS KD KH / JS KC JD TC JC / 9D KS / JH TD QC QD",
        True,
    ),
    "a King that goes home frees its fan": ("KS QH KH QS / KD", True),
    "a fan is freed for a second King": ("KD JC KH / QC KC", True),
    "two Kings cannot share a fan": ("JC KC KH / QC KD", False),
}


def check(position, winnable):
    assert can_be_won(position) == winnable
    assert solve(position).verdict == (Verdict.WINNABLE if winnable else Verdict.LOST)


@pytest.mark.parametrize(("fans", "winnable"), BOTH_WAYS.values(), ids=BOTH_WAYS)
def test_building_both_ways(fans, winnable):
    check(table("clover-leaf", fans), winnable)


@pytest.mark.parametrize(("fans", "winnable"), WITHOUT_THE_DRAW.values(), ids=WITHOUT_THE_DRAW)
def test_building_down(fans, winnable):
    check(table("midnight-clover", fans), winnable)


@pytest.mark.parametrize(("fans", "winnable"), WITH_THE_DRAW.values(), ids=WITH_THE_DRAW)
def test_the_draw(fans, winnable):
    check(table("midnight-clover", fans, can_draw=True), winnable)


@pytest.mark.parametrize(("fans", "winnable"), WITH_THE_MERCI.values(), ids=WITH_THE_MERCI)
def test_the_merci(fans, winnable):
    check(table("three-shuffles-and-a-draw", fans, can_draw=True), winnable)
    check(table("three-shuffles-and-a-draw", fans), False)


def test_the_merci_is_no_use_before_the_last_round():
    position = table("three-shuffles-and-a-draw", "QS KS", can_draw=True, redeals=1)
    assert solve(position).verdict == Verdict.REDEAL


@pytest.mark.parametrize(("fans", "winnable"), BY_COLOUR.values(), ids=BY_COLOUR)
def test_building_by_colour(fans, winnable):
    check(table("box-fan", fans), winnable)


def test_a_guide_that_is_no_help_changes_no_verdict():
    guide = finish(find_plan(Runs(Layout.of(deal("box-fan", 1)))))
    for fans, winnable in BY_COLOUR.values():
        found = finish(find_plan(Runs(Layout.of(table("box-fan", fans))), [guide]))
        assert (found is not None) == winnable, fans


@pytest.mark.parametrize("game", WITH_REDEALS)
def test_an_empty_fan_that_takes_nothing_is_no_use_to_a_king(game):
    check(table("fan", "QC KC / -"), True)
    check(table(game, "QC KC / -"), False)
