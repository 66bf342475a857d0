"""Playing with fingers, through real touch events."""

import pytest
from playwright.sync_api import expect

from clover import deal
from e2e.player import link_to
from positions import table, with_long_fan

START, NIGHT = deal("clover-leaf", 617), deal("midnight-clover", 1)


def assert_nothing_in_hand(phone):
    assert not phone.marked("dragged") | phone.marked("legal") | phone.marked("picked")
    assert phone.page.locator("[data-card]").evaluate_all(
        "all => all.every(c => !c.style.translate)"
    )


def test_a_drop_counts_by_the_card_and_not_the_fingertip(phone):
    phone.open("clover-leaf/617").still()
    card, fan = phone.card("7C").bounding_box(), phone.place("7C>10").bounding_box()
    grip = card["x"] + 4, card["y"] + card["height"] - 4
    phone.swipe(grip, (fan["x"] - fan["width"] * 0.6, fan["y"] + fan["height"]))
    assert phone.position == START.play("7C>10")


def test_a_wobbly_tap_is_a_tap(phone):
    x, y = phone.open("clover-leaf/617").point("2C")
    phone.touch("Start", (x, y))
    phone.touch("Move", (x + 14, y - 9))
    phone.touch("End")
    assert phone.position == START.play("2C>home")
    assert_nothing_in_hand(phone)


def test_a_double_tap_leaves_the_card_beneath(phone):
    start = table("clover-leaf", "QC JC", "KC", "KS JS QS")
    spot = phone.open(link_to(start)).point("JC")
    # The events carry their own times, so a slow machine cannot pull the taps apart.
    for count, kind in enumerate(("Start", "End") * 2):
        phone.touch(kind, *([spot] if kind == "Start" else []), at=count * 0.05)
    assert phone.position == start.play("JC>home")
    phone.touch("Start", spot, at=1)
    phone.touch("End", at=1.05)
    assert phone.position == start.play("JC>home").play("QC>home")


def test_a_second_finger_changes_nothing(phone):
    start, other = phone.open("clover-leaf/617").point("7C"), phone.point("2C")
    end = phone.point(phone.place("7C>10"))
    phone.swipe(start, end, release=False)
    phone.touch("Start", end, other)
    phone.touch("End")
    assert phone.position == START.play("7C>10")
    assert_nothing_in_hand(phone)


@pytest.mark.parametrize("mishap", ["cancel", "rotate"])
def test_a_broken_drag_strands_no_card(phone, mishap):
    phone.open("clover-leaf/617")
    phone.swipe(phone.point("7C"), phone.point(phone.place("7C>10")), release=False)
    phone.wait("[data-dragged]")
    if mishap == "rotate":
        phone.page.set_viewport_size({"width": 844, "height": 390})
        expect(phone.page.locator("[data-dragged]")).to_have_count(0)
    phone.touch("End" if mishap == "rotate" else "Cancel")
    assert_nothing_in_hand(phone)
    assert phone.position == START
    phone.page.touchscreen.tap(*phone.point("2C"))
    assert phone.position == START.play("2C>home")


def test_dragging_never_scrolls_zooms_or_selects(phone):
    phone.open("clover-leaf/617")
    phone.swipe(phone.point("7C"), (200, 830))
    phone.swipe(phone.point("AD"), (380, 700))
    phone.touch("Start", (180, 400), (210, 430))
    phone.touch("Move", (60, 200), (330, 630))
    phone.touch("End")
    state = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"
    assert phone.page.evaluate(state) == [0, 0, 1, ""]


@pytest.mark.parametrize("context_menu", ["never", "before the timer", "after the timer"])
def test_a_long_press_draws_once(phone, context_menu):
    phone.open("midnight-clover/1").touch("Start", phone.point("JD"))
    if context_menu == "before the timer":
        phone.card("JD").dispatch_event("contextmenu")
    expect(phone.card("JD")).to_have_attribute("data-depth", "2")
    if context_menu == "after the timer":
        phone.card("JD").dispatch_event("contextmenu")
    phone.touch("End")
    assert phone.position == NIGHT.play("JD>top")
    expect(phone.page.locator("#move-count")).to_have_text("1 move")
    expect(phone.message).not_to_contain_text("draw")


def test_the_draw_button_spreads_the_fans_and_the_finger_may_slide(phone):
    phone.open("midnight-clover/1").button("Draw").tap()
    first, second = phone.point("JD"), phone.point("KS")
    assert second[1] - first[1] >= 44
    phone.swipe(second, first, release=False)
    phone.wait("#card-JD[data-picked]")
    phone.touch("End")
    assert phone.position == NIGHT.play("JD>top")


def test_a_squeezed_fan_opens_to_be_read_or_drawn_from(phone):
    start = with_long_fan("midnight-clover", extra=6)
    x, y = phone.open(link_to(start)).point("7S")
    phone.page.touchscreen.tap(x, y)
    expect(phone.dialog.get_by_role("img")).to_have_count(len(start.fans[0]))
    phone.button("Close").tap()
    phone.button("Draw").tap()
    phone.page.touchscreen.tap(*phone.point("7S"))
    phone.button("7 of spades").tap()
    assert phone.position == start.play("7S>top")
