"""What arrives late moves no control, so a finger on its way lands on what it aimed at."""

import pytest
from playwright.sync_api import expect

from e2e.player import DESKTOP, PHONE
from e2e.saved import of_version, one_move_from_winning, store, store_locally

FURTHER = [pytest.param(size, marks=pytest.mark.thorough) for size in (PHONE[::-1], DESKTOP)]
SCREENS = pytest.mark.parametrize("size", [PHONE, *FURTHER], ids=str)

# Looks after every change to the page, not every frame, so that a quick machine hides nothing.
WATCH = """(selector) => {
    const places = new Map();
    const watch = (window.watch = {seen: new Set(), moved: new Set()});
    const look = () => {
        for (const control of document.querySelectorAll(selector)) {
            if (!control.checkVisibility({visibilityProperty: true})) continue;
            const name = control.ariaLabel ?? control.innerText.trim();
            const {x, y} = control.getBoundingClientRect();
            if (!places.has(control)) places.set(control, {x, y});
            const first = places.get(control);
            watch.seen.add(name);
            if (Math.hypot(x - first.x, y - first.y) > 1) watch.moved.add(name);
        }
    };
    window.watcher = new MutationObserver(look);
    watcher.observe(document, {subtree: true, childList: true, attributes: true});
    look();
}"""
REPORT = "() => (watcher.disconnect(), [[...watch.seen], [...watch.moved]])"
OPEN_SUMMARY_AT_ONCE = """() => new MutationObserver((_, observer) => {
    if (!document.documentElement.dataset.stage) return;
    observer.disconnect();
    clover.act("summary", "");
}).observe(document.documentElement, {attributeFilter: ["data-stage"]})"""


def watch(player, selector):
    player.page.evaluate(WATCH, selector)


def check_nothing_moved(player, among):
    seen, moved = player.page.evaluate(REPORT)
    assert among in seen
    assert moved == []


@SCREENS
def test_unfinished_games_join_the_menu_and_move_no_entry(seated, size):
    seated.resize(size)
    seated.open_menu()
    watch(seated, "#menu button")
    store_locally(seated, of_version(1))
    expect(seated.page.locator("#unfinished")).to_have_text("2 unfinished")
    check_nothing_moved(seated, among="Records")


def test_an_unfinished_game_is_resumed_from_the_menu(phone):
    phone.show("fan/3").follow_line(1)
    left = phone.position
    phone.switch("box-fan").menu("1 unfinished")
    phone.press("Deal 3")
    phone.expect_position(left)


@SCREENS
def test_a_dialog_fills_below_its_header(player, size):
    player.resize(size)
    store_locally(player, of_version(1)).open()
    watch(player, "dialog:not(#menu-dialog) :is(header, #sheet .row) :is(button, select)")
    for name, last in (("Daily deal", "#day-deals button"), ("Records", "dd")):
        player.menu(name)
        expect(player.dialog.locator(last).first).to_be_visible()
        player.press("Close")
    player.menu("Share or open")
    player.press("Copy a link to this deal")
    expect(player.dialog).to_contain_text("Copied.")
    check_nothing_moved(player, among="Month before")


@SCREENS
def test_findings_join_the_summary_and_move_no_button(player, size):
    data, last = one_move_from_winning()
    player.resize(size)
    store(player, data).open().play(last)
    expect(player.button("Review")).to_be_visible()
    watch(player, "#review-dialog button")
    player.page.evaluate(OPEN_SUMMARY_AT_ONCE)
    player.press("Review")
    expect(player.dialog).to_contain_text("The solver")
    check_nothing_moved(player, among="Next deal")
