"""Playing with fingers, through real touch events."""

import pytest
from playwright.sync_api import expect

from clover import deal
from positions import table, with_long_fan

START, NIGHT = deal("clover-leaf", 617), deal("midnight-clover", 1)


def assert_nothing_in_hand(phone):
    assert not phone.marked("dragged") | phone.marked("legal") | phone.marked("picked")
    assert phone.page.locator("[data-card]").evaluate_all(
        "all => all.every(c => !c.style.translate)"
    )


def test_a_drop_counts_by_the_card_and_not_the_fingertip(phone):
    phone.show("clover-leaf/617").still()
    card, fan = phone.card("7C").bounding_box(), phone.place("7C>10").bounding_box()
    grip = card["x"] + 4, card["y"] + card["height"] - 4
    phone.swipe(grip, (fan["x"] - fan["width"] * 0.85, fan["y"] + fan["height"]))
    assert phone.position == START, "it lay mostly on the fan next door, which refuses it"
    assert "goes only on" in phone.message.inner_text()
    phone.swipe(grip, (fan["x"] - fan["width"] * 0.3, fan["y"] + fan["height"]))
    assert phone.position == START.play("7C>10")


def test_a_wobbly_tap_is_a_tap(phone):
    x, y = phone.show("clover-leaf/617").point("2C")
    phone.swipe((x, y), (x + 14, y - 9))
    assert phone.position == START.play("2C>home")
    assert_nothing_in_hand(phone)


def test_a_double_tap_leaves_the_card_beneath(phone):
    start = table("clover-leaf", "QC JC", "KC", "KS JS QS")
    spot = phone.show(start).point("JC")
    phone.tap_at(*spot, times=2)
    assert phone.position == start.play("JC>home")
    phone.tap_at(*spot)
    assert phone.position == start.play("JC>home").play("QC>home")


def test_a_second_finger_changes_nothing(phone):
    start, other = phone.show("clover-leaf/617").point("7C"), phone.point("2C")
    end = phone.point(phone.place("7C>10"))
    phone.swipe(start, end, release=False)
    phone.touch("Start", end, other)
    phone.touch("End")
    assert phone.position == START.play("7C>10")
    assert_nothing_in_hand(phone)


@pytest.mark.parametrize("mishap", ["cancel", "rotate"])
def test_a_broken_drag_strands_no_card(phone, mishap):
    phone.show("clover-leaf/617")
    phone.swipe(phone.point("7C"), phone.point(phone.place("7C>10")), release=False)
    phone.wait("[data-dragged]")
    if mishap == "rotate":
        phone.resize((844, 390))
        expect(phone.page.locator("[data-dragged]")).to_have_count(0)
    phone.touch("End" if mishap == "rotate" else "Cancel")
    assert_nothing_in_hand(phone)
    assert phone.position == START
    phone.tap("2C")
    assert phone.position == START.play("2C>home")


@pytest.mark.parametrize("sends_context_menu", [False, True], ids=["iOS", "Android"])
@pytest.mark.parametrize("card", ["JD", "2C"], ids=["buried", "free"])
def test_a_held_card_shows_its_parent_and_is_neither_drawn_nor_played(
    phone, card, sends_context_menu
):
    phone.show("midnight-clover/1").touch("Start", phone.point(card))
    phone.wait("[data-near]")
    phone.pause(1)
    if sends_context_menu:
        phone.card(card).dispatch_event("contextmenu")
    phone.touch("End")
    assert phone.position == NIGHT
    assert "2C>home" in map(str, NIGHT.legal_moves())


def test_the_draw_button_spreads_the_fans_and_the_finger_may_slide(phone):
    phone.show("midnight-clover/1").tap(phone.button("Draw"))
    expect(phone.button("Draw")).to_have_attribute("aria-pressed", "true")
    first, second = phone.point("JD"), phone.point("KS")
    assert second[1] - first[1] >= 44
    phone.swipe(second, first, release=False)
    phone.wait("#card-JD[data-picked]")
    phone.touch("End")
    assert phone.position == NIGHT.play("JD>top")


def test_a_squeezed_fan_opens_to_be_read_or_drawn_from(phone):
    start = with_long_fan("midnight-clover", extra=12)
    phone.show(start).tap("KS")
    expect(phone.dialog.get_by_role("img")).to_have_count(len(start.fans[0]))
    phone.press("Close")
    phone.press("Draw")
    phone.tap("KS")
    phone.tap(phone.button("7 of spades"))
    phone.expect_position(start.play("7S>top"))


def test_a_button_answers_a_tap_that_comes_soon_after_a_quick_drag(phone):
    phone.show("clover-leaf/617")
    start, end, undo = map(phone.point, ("7C", phone.place("7C>10"), phone.button("Undo")))
    for pause in (0.05, 0.2, 0.5):
        phone.swipe(start, end)
        phone.expect_position(START.play("7C>10"))
        phone.pause(pause)
        phone.touch("Start", undo)
        phone.touch("End")
        phone.expect_position(START)
