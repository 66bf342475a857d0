"""Every screen, with a fresh deal and with the longest fans."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from clover import deal
from clover.game.geometry import inside_run
from positions import with_long_fan

NO_NOTCH = {"top": 0, "right": 0, "bottom": 0, "left": 0}
SCREENS = [
    ((320, 568), {}),
    ((750, 342), {}),
    ((390, 664), {}),
    ((390, 844), {"top": 47, "bottom": 34}),
    ((844, 390), {"left": 47, "right": 47, "bottom": 21}),
    ((1440, 900), {}),
]
FURTHER_SCREENS = [
    pytest.param(size, {}, marks=pytest.mark.thorough)
    for size in ((360, 640), (667, 375), (390, 844), (844, 390), (768, 1024), (2560, 1440))
]

# One game for each number of fans, and those with the Draw and the Redeal button.
LONG = ("clover-leaf", "alexander-the-great", "fan")
SHAPES = ("clover-leaf", "alexander-the-great", "midnight-clover", "la-belle-lucie")

MEASURE = """() => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = (selector) => all(selector).filter((element) => element.checkVisibility());
    // A fanned card is turned, so its box says little: the browser is asked what is seen.
    const index = (glyph) => {
        const {left, right, bottom} = box(glyph);
        const seen = document.elementFromPoint((left + right) / 2, bottom - 1.5);
        return {...box(glyph), isSeen: seen === glyph.parentElement};
    };
    return {
        isFanned: Boolean(getComputedStyle(board).getPropertyValue("--fanned")),
        cards: Object.fromEntries(all("[data-card]").map((card) => [card.dataset.card, {
            ...box(card), index: [".rank", ".suit"].map((part) => index(card.querySelector(part))),
        }])),
        places: shown("[data-fan], [data-home]").map(box),
        controls: shown("#main [data-action]").map(box),
        entries: shown("#sidebar [data-action]").map(box),
        labels: shown("#tools [data-action], #info :is(h1, p), #corner button, #corner select")
            .map((element) => parseFloat(getComputedStyle(element).fontSize)),
        stage: box(document.getElementById("stage")),
        scroll: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    };
}"""


def is_inside(box, frame):
    near = all(box[side] >= frame[side] - 0.5 for side in ("left", "top"))
    return near and all(box[side] <= frame[side] + 0.5 for side in ("right", "bottom"))


def overlap(a, b):
    return all(
        min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > 0.5
        for at, size in (("x", "width"), ("y", "height"))
    )


def check_screen(player, position, size, notch, readable):
    found = player.page.evaluate(MEASURE)
    cards, (width, height) = found["cards"], size
    safe = notch | {"right": width - notch["right"], "bottom": height - notch["bottom"]}
    assert found["scroll"] == [width, height]
    assert is_inside(found["stage"], safe)
    assert all(is_inside(box, found["stage"]) for box in [*cards.values(), *found["places"]])
    for control in found["controls"]:
        assert is_inside(control, safe) and min(control["width"], control["height"]) >= 44
    assert all(min(entry["width"], entry["height"]) >= 44 for entry in found["entries"])
    assert min(found["labels"]) >= 12
    for fan in position.fans if readable else ():
        hidden = [*inside_run(fan, position.rules), False]
        for depth, card in enumerate(fan):
            box = cards[str(card)]
            edge = cards[str(fan[depth + 1])]["top"] if card != fan[-1] else box["bottom"]
            for glyph in box["index"]:
                is_clear = glyph["isSeen"] if found["isFanned"] else glyph["bottom"] <= edge + 0.1
                assert hidden[depth] or is_clear
                assert glyph["height"] >= 11 or size == SCREENS[0][0]


@pytest.mark.parametrize(("size", "notch"), SCREENS + FURTHER_SCREENS, ids=str)
def test_nothing_scrolls_or_is_clipped_and_every_card_can_be_read(seated, size, notch):
    tables = [(deal(game, 1), True) for game in SHAPES]
    tables += [(with_long_fan(game, extra), not extra) for game in LONG for extra in (0, 20)]
    seated.resize(size)
    seated.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": NO_NOTCH | notch})
    try:
        for position, readable in tables:
            print(position.rules.name, len(position.fans[0]))
            check_screen(seated.show(position), position, size, NO_NOTCH | notch, readable)
    finally:
        seated.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": NO_NOTCH})


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (1440, 900)], ids=str)
def test_the_whole_menu_is_seen_at_a_glance(seated, size):
    seated.resize(size)
    seated.open_menu()
    expect(seated.button("Settings")).to_be_in_viewport(ratio=1)
    expect(seated.button("Trefoil")).to_be_in_viewport(ratio=1)


def test_undo_and_hint_are_under_either_thumb(phone):
    phone.show("clover-leaf/617")
    for name in ("Undo", "Hint"):
        x, y = phone.point(phone.button(name))
        assert abs(x - 195) < 45 and y > 780
    phone.resize((844, 390))
    for x, card in ((28, "2C"), (816, "2S")):
        phone.tap(card)
        phone.wait(f"#card-{card}[data-pile=home]")
        phone.tap_at(x, phone.point(phone.button("Undo"))[1])
        phone.wait(f"#card-{card}:not([data-pile=home])")


def test_neither_a_notice_nor_watch_me_covers_anything(phone):
    phone.show("clover-leaf/617").set("Watch me", True)
    phone.follow("not-a-game/1")
    phone.expect_verdict("winnable")
    expect(phone.notice).to_be_visible()
    parts = ("stage", "notice", "bar", "deal-name", "tools")
    boxes = {part: phone.page.locator(f"#{part}").bounding_box() for part in parts}
    assert [(a, b) for a, b in combinations(parts, 2) if overlap(boxes[a], boxes[b])] == []


def test_a_long_hint_is_read_whole_below_the_table_and_moves_no_card(phone):
    phone.resize((320, 568))
    before = phone.show("la-belle-lucie/2").page.locator("#board").bounding_box()
    phone.press("Hint")
    phone.wait("[data-hint]")
    for _ in range(phone.message.locator("> span").count()):
        phone.until("() => message.scrollHeight <= message.clientHeight")
        board, bar = (phone.page.locator(name).bounding_box() for name in ("#board", "#bar"))
        assert board == before and not overlap(board, bar)
        phone.keys(".")


def test_large_print_enlarges_cards_coach_and_buttons_and_the_figures_can_be_hidden(phone):
    def heights():
        parts = ("#card-2C .rank", "#message .named", "#hint svg")
        return phone.page.evaluate(
            "(all) => all.map((one) => document.querySelector(one).getBoundingClientRect().height)",
            parts,
        )

    phone.show("clover-leaf/617").press("Hint")
    phone.wait("#message .named")
    usual = heights()
    phone.set("Large print", True)
    assert all(large > small * 1.1 for large, small in zip(heights(), usual, strict=True))
    phone.keys("h")
    expect(phone.page.locator("#clock")).to_be_visible()
    phone.set("Hide the clock", True)
    expect(phone.page.locator("#clock")).to_be_hidden()
    expect(phone.page.locator("#move-count")).to_be_hidden()
