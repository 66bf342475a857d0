"""On every screen and dialog, nothing overlaps or is cut off, however small or enlarged it is."""

import pytest

from clover import GAMES
from e2e.screens import (
    DESKTOPS,
    HARDEST,
    OTHERS,
    SPEAKING,
    TOURS,
    View,
    act,
    faults_of,
    sweep,
    the_table,
)

# One for each layout of the table, and the last with fanned fans.
LAYOUTS = [View(390, 900), View(360, 640), View(600, 800), View(740, 304), View(1440, 900)]
QUICK = "three-shuffles-and-a-draw"


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_overlaps_or_is_cut_off(seated, tour):
    assert faults_of(seated, [tour], HARDEST + DESKTOPS * (tour is the_table)) == []


@pytest.mark.thorough
@pytest.mark.parametrize("tour", TOURS)
def test_nor_on_any_other_screen(seated, tour):
    assert faults_of(seated, [tour], DESKTOPS + OTHERS) == []


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("hint.style.translate = '-30px'", "#undo overlaps #hint"),
        ("heading.style.translate = '-40px'", '"Clover Leaf" is cut off'),
        ("facts.style.translate = '0 -300px'", "overlaps a card"),
        (
            "bar.style.translate = '0 40px'; bar.style.visibility = 'visible'",
            '#bar covers "Deal 617"',
        ),
    ],
)
def test_the_check_sees_what_it_is_for(phone, damage, fault):
    phone.show("clover-leaf/617").page.evaluate(damage)
    try:
        ((found, _),) = sweep(phone, [View(390, 844)]).values()
    finally:
        phone.page.evaluate(
            "[hint, heading, facts, bar].forEach((e) => e.removeAttribute('style'))"
        )
    assert any(fault in each for each in found), found


@pytest.mark.parametrize(
    "large", [pytest.param(False, marks=pytest.mark.thorough), True], ids=["usual", "large"]
)
@pytest.mark.parametrize(
    "game", [g if g == QUICK else pytest.param(g, marks=pytest.mark.thorough) for g in GAMES]
)
def test_the_coach_moves_and_covers_no_card_and_hides_nothing_of_the_deal(seated, game, large):
    views = [view._replace(large=large) for view in LAYOUTS]
    seated.show(f"{game}/36")
    if large:
        seated.set("Large print", True)
    silent = sweep(seated, views)
    names = seated.page.locator("#deal-name").inner_text()
    act(seated, "hint", until=SPEAKING)
    assert sweep(seated, views) == silent == {view: [[], silent[view][1]] for view in views}
    assert seated.page.locator("#deal-name").inner_text() == names
