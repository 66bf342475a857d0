"""Runs, slow fingers, fanned fans, and the choices of look."""

from playwright.sync_api import expect

from clover import Card
from clover.game.geometry import SHAPES
from clover.game.surface import Surface
from e2e.player import PHONE
from e2e.saved import left_by, one_move_from_winning, store
from e2e.screens import act
from positions import table

RUNS = table("clover-leaf", "9C 8C 7C", "6C", "TC", "JC KC QC", "JS KS QS")
STYLE = """([selector, name, part]) =>
    getComputedStyle(document.querySelector(selector), part).getPropertyValue(name)"""


def style(player, selector, name, part=None):
    return player.page.evaluate(STYLE, [selector, name, part])


def fan(player, number):
    return " ".join(map(str, player.position.fans[number - 1]))


def test_a_run_is_dragged_or_keyed_and_undone_as_one(phone):
    phone.show(RUNS).with_motion()
    phone.swipe(phone.point("9C"), phone.point("6C"))
    assert fan(phone, 2) == "6C 7C 8C 9C"
    waits = [float(style(phone, f"#card-{rank}C", "--wait")[:-1] or 0) for rank in (7, 8, 9)]
    assert waits == sorted(waits)
    expect(phone.page.locator("#move-count")).to_have_text("3 moves")
    phone.press("Undo")
    phone.swipe(phone.point("9C"), phone.point("QS"))
    expect(phone.message).to_contain_text("Neither end of the run")
    assert phone.position == RUNS

    phone.page.focus("#fan-1")
    phone.keys("m", "m")
    assert phone.marked("held") == {"card-8C", "card-7C"}
    phone.keys("m", "ArrowRight", "Space")
    assert fan(phone, 3) == "TC 9C 8C 7C"
    phone.until("() => !document.querySelector('[data-flying]')")
    phone.still()
    assert len({phone.card(f"{rank}C").bounding_box()["x"] for rank in "T987"}) == 1


def test_a_slow_finger_plays_and_a_long_look_says_how_to(phone):
    phone.show(RUNS).tap("6C", held=0.7)
    assert phone.position.fan_of(Card.parse("6C")) is None
    phone.tap("7C", held=2)
    expect(phone.message).to_contain_text("Press it again to play it")
    assert fan(phone, 1) == "9C 8C 7C"
    phone.tap("7C", held=2)
    assert fan(phone, 1) == "9C 8C"


def test_fans_fan_on_a_desktop_where_the_package_says_they_do(seated):
    position = seated.show("clover-leaf/617/7C10").position
    board = seated.page.locator("#board").bounding_box()
    shape = next(each for each in SHAPES if each.name == style(seated, "#board", "--layout"))
    surface = Surface(shape, position, board["width"], board["height"], fanned=True)
    for card in position.fans[9]:
        x, y, width, height = surface.rect_of(card)
        corners = [surface.turned(card, *at) for at in ((x, y), (x + width, y), (x, y + height))]
        box = seated.card(card).bounding_box()
        for side, (axis, name) in zip(zip(*corners, strict=True), enumerate("xy"), strict=True):
            assert abs(min(side) + board[name] - box[name]) < 1, (card, axis)
    assert box["width"] > width + 5


def test_the_menu_folds_away_and_comes_back(seated):
    seated.show("clover-leaf/617").press("Keep the menu open")
    expect(seated.page.locator("#sidebar")).to_be_hidden()
    assert seated.page.locator("#main").bounding_box()["width"] == 1440
    seated.set("Sound", True)
    expect(seated.page.locator("#sidebar")).to_be_hidden()
    seated.menu("Keep the menu open")
    expect(seated.page.locator("#sidebar #menu")).to_be_visible()


def test_a_chosen_felt_holds_in_every_game_and_cards_can_stay_light_in_the_dark(phone):
    phone.show("clover-leaf/617").set("Felt", "Wine")
    wine = style(phone, "html", "--felt")
    assert wine == style(phone.show("midnight-clover/1"), "html", "--felt")
    phone.set("Felt", "By game")
    assert wine != style(phone, "html", "--felt")
    ink = style(phone, "#card-KS", "color")
    phone.set("Theme", "Dark")
    assert style(phone, "#card-KS", "color") != ink
    phone.set("Light cards", True)
    assert style(phone, "#card-KS", "color") == ink


def test_on_a_phone_a_court_card_has_an_emblem_and_a_leaf_grows(phone):
    phone.show(RUNS)
    expect(phone.page.locator("#card-QC .emblem")).to_be_visible()
    expect(phone.page.locator("#card-QC .suit-face")).to_be_hidden()
    widths = [phone.page.locator(f"#home-{s} .growth").bounding_box()["width"] for s in "CSH"]
    assert widths[0] < widths[1] < widths[2]
    box = phone.page.locator("#home-D .growth").bounding_box()
    assert box["x"] + box["width"] < PHONE[0] - 3


def test_an_opened_fan_shows_plain_faces_and_takes_the_arrow_keys(seated):
    seated.show("midnight-clover/1").page.focus("#fan-1")
    first, second, _ = (str(card.aloud) for card in seated.position.fans[0])
    seated.keys("d")
    expect(seated.button(second)).to_be_focused()
    expect(seated.dialog.locator(".full:visible")).to_have_count(0)
    seated.keys("ArrowLeft")
    expect(seated.button(first)).to_be_focused()


def test_forced_colours_show_empty_fans_and_a_hints_target(seated):
    seated.page.emulate_media(forced_colors="active")
    try:
        act(seated.show(table("clover-leaf", "JC KC", "QC")), "hint", until="[data-hint]")
        assert style(seated, ".fan[data-empty]", "border-top-width") == "2px"
        assert style(seated, "button[data-hint]", "border-top-width", "::before") == "4px"
    finally:
        seated.page.emulate_media(forced_colors="none")


def test_a_third_win_is_dressed_and_brings_the_invitation_to_install(player):
    def win_twice(tab):
        for number in (1, 2):
            tab.own(number)
            tab.follow()

    wins = {key: text for key, text in left_by(win_twice)[0].items() if key.startswith("result/")}
    texts, last = one_move_from_winning()
    store(player, texts | wins).open()
    player.page.evaluate(
        """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: () => { root.dataset.prompted = "" },
        }))"""
    )
    player.play(last)
    player.wait("[data-flourish~=clean]")
    player.press("Install")
    player.wait("[data-prompted]")
    expect(player.notice).to_be_hidden()
