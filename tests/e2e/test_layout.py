"""Every screen, with a fresh deal and with the longest fans."""

import itertools

import pytest

from clover import GAMES, deal
from clover.play.table.geometry import inside_run
from e2e.player import link_to
from positions import with_long_fan

NO_NOTCH = {"top": 0, "right": 0, "bottom": 0, "left": 0}
SCREENS = [
    ((320, 568), {}),
    ((390, 664), {}),
    ((750, 342), {}),
    ((390, 844), {}),
    ((390, 844), {"top": 47, "bottom": 34}),
    ((844, 390), {}),
    ((844, 390), {"left": 47, "right": 47, "bottom": 21}),
    ((768, 1024), {}),
    ((1440, 900), {}),
    ((2560, 1440), {}),
]

MEASURE = """() => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = (selector) => all(selector).filter((element) => element.checkVisibility());
    return {
        cards: Object.fromEntries(all("[data-card]").map((card) => [card.dataset.card, {
            ...box(card), index: [".rank", ".suit"].map((part) => box(card.querySelector(part))),
        }])),
        places: shown("[data-fan], [data-home]").map(box),
        controls: shown("[data-action]").map(box),
        stage: box(document.getElementById("stage")),
        scroll: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    };
}"""


def is_inside(box, frame):
    near = all(box[side] >= frame[side] - 0.5 for side in ("left", "top"))
    return near and all(box[side] <= frame[side] + 0.5 for side in ("right", "bottom"))


def check_screen(player, position, size, notch, readable):
    found = player.page.evaluate(MEASURE)
    cards, (width, height) = found["cards"], size
    safe = notch | {"right": width - notch["right"], "bottom": height - notch["bottom"]}
    assert found["scroll"] == [width, height]
    assert is_inside(found["stage"], safe)
    assert all(is_inside(box, found["stage"]) for box in [*cards.values(), *found["places"]])
    for control in found["controls"]:
        assert is_inside(control, safe) and min(control["width"], control["height"]) >= 44
    for fan in position.fans if readable else ():
        hidden = [*inside_run(fan), False]
        for depth, card in enumerate(fan):
            box = cards[str(card)]
            edge = cards[str(fan[depth + 1])]["top"] if card != fan[-1] else box["bottom"]
            for glyph in box["index"]:
                assert hidden[depth] or glyph["bottom"] <= edge + 0.1
                assert glyph["height"] >= 11 or size == SCREENS[0][0]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_scrolls_or_is_clipped_and_every_card_can_be_read(player, game):
    player.open()
    tables = [(deal(game, 1), True), (with_long_fan(game), True), (with_long_fan(game, 20), False)]
    for (position, readable), (size, notch) in itertools.product(tables, SCREENS):
        print(size, notch, len(position.fans[0]))
        if player.position != position:
            player.follow(link_to(position))
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        insets = NO_NOTCH | notch
        player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        check_screen(player, position, size, insets, readable)
        assert player.position == position


def test_undo_and_hint_are_under_either_thumb(phone):
    phone.open("clover-leaf/617")
    for name in ("Undo", "Hint"):
        x, y = phone.point(phone.button(name))
        assert abs(x - 195) < 45 and y > 780
    phone.page.set_viewport_size({"width": 844, "height": 390})
    for x, card in ((28, "2C"), (816, "2S")):
        phone.page.touchscreen.tap(*phone.point(card))
        phone.wait(f"#card-{card}[data-pile=home]")
        phone.page.touchscreen.tap(x, phone.point(phone.button("Undo"))[1])
        phone.wait(f"#card-{card}:not([data-pile=home])")
