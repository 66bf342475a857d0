"""Reload, Back and Forward."""

import random

import pytest
from playwright.sync_api import expect

from clover import deal
from clover.game.links import Link
from e2e.layers import LAYERS, begin_lesson, begin_puzzle, begin_review
from e2e.player import PHONE

SEEN = """() => JSON.stringify([
    location.pathname,
    document.title,
    document.documentElement.dataset.stage,
    [...document.querySelectorAll("dialog[open]")].map(({id}) => id),
])"""


@pytest.mark.parametrize("stage", LAYERS)
def test_what_is_on_the_table_outlasts_a_reload_and_back_takes_it_off(seated, stage):
    seated.show("clover-leaf/617")
    left, heading = LAYERS[stage](seated), seated.page.title()
    seated.reload()
    assert (seated.stage, seated.position, seated.page.title()) == (stage, left, heading)
    assert seated.back().stage is None
    assert seated.is_running


def test_a_puzzle_keeps_its_moves_and_its_miss_through_a_reload(seated):
    left = begin_puzzle(seated.show("clover-leaf/617"))
    assert seated.reload().position == left
    seated.press("Try again")
    seated.expect_position(Link.parse(seated.page.url).start)
    seated.win_by_hints()
    expect(seated.message).to_contain_text("Solved.")


def test_back_closes_the_top_dialog_and_nothing_more(phone):
    phone.show("clover-leaf/617")
    left = begin_puzzle(phone)
    for entry in (None, "Records", "Settings", "How to play"):
        phone.menu(entry) if entry else phone.open_menu()
        expect(phone.dialog).to_have_count(1)
        phone.back()
        assert (phone.dialog.count(), phone.stage, phone.position) == (0, "puzzle", left)
    phone.paste(str(deal("fan", 1)))
    expect(phone.dialog).to_have_count(2)
    expect(phone.back().dialog).to_contain_text("Share or open")
    assert (phone.back().dialog.count(), phone.stage) == (0, "puzzle")
    phone.back().play("2C>home")
    phone.menu("Give up")
    expect(phone.dialog).to_contain_text("Give up?")
    assert (phone.back().dialog.count(), phone.stage, phone.results()) == (0, None, [])
    assert phone.position == deal("clover-leaf", 617).play("2C>home")


def look_at_records(player):
    player.records()


def follow_a_link(player):
    player.show("fan/3")


def follow_another(player):
    player.show("clover-leaf/617")


def follow_a_bad_link(player):
    player.follow("not-a-game/1")
    player.press("OK")


def paste_a_link(player):
    player.paste("#box-fan/2")
    expect(player.dialog).to_have_count(0)


def switch_game(player):
    player.switch("trefoil")


def leave(player):
    if player.stage:
        player.hit(player.page.locator("#leave"))


def reload(player):
    player.reload()


WAYS = (
    *(look_at_records, follow_a_link, follow_another, follow_a_bad_link, paste_a_link),
    *(switch_game, leave, reload, begin_lesson, begin_puzzle),
)
A_TOUR = (
    *(follow_a_link, look_at_records, begin_lesson, leave, follow_a_bad_link, paste_a_link),
    *(begin_review, follow_a_link, switch_game, begin_lesson, reload, follow_another),
)
AT_RANDOM = [
    pytest.param(random.Random(n).choices(WAYS, k=12), marks=pytest.mark.thorough, id=f"seed {n}")
    for n in range(4)
]


@pytest.mark.parametrize("ways", [pytest.param(A_TOUR, id="a tour"), *AT_RANDOM])
def test_every_press_of_back_changes_what_is_seen(visit, ways):
    player = visit(PHONE)
    player.step_out()
    player.open()
    for way in ways:
        print(way.__name__)
        way(player)
    while player.is_running:
        print(seen := player.landed().page.evaluate(SEEN))
        player.back().until(f"(seen) => ({SEEN})() !== seen", seen)
    assert player.page.url.endswith("licences/index.txt")
