"""The keyboard, the screen reader, and axe-core."""

import itertools

import pytest
from playwright.sync_api import expect

from clover import deal, solve
from clover.site.downloads import Pin, from_npm
from e2e.player import DESKTOP, PHONE
from positions import first_mistake, table

AXE = Pin(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


@pytest.fixture
def player(seated):
    return seated


def walk_to(player, fan):
    """By arrow keys, on a desktop's two rows of eight."""
    for _ in range(12):
        here = player.focused
        if here == f"fan-{fan + 1}":
            return
        row, column = divmod(int(here[4:]) - 1, 8) if here.startswith("fan") else (-1, 0)
        if row == fan // 8:
            player.page.keyboard.press("ArrowRight" if column < fan % 8 else "ArrowLeft")
        else:
            player.page.keyboard.press("ArrowDown" if row < fan // 8 else "ArrowUp")
    raise AssertionError(f"the arrows did not reach fan {fan + 1}")


def test_a_game_with_a_draw_is_won_by_keyboard_alone(player):
    results = ((n, solve(deal("midnight-clover", n))) for n in itertools.count(1))
    number, line = next((n, r.line) for n, r in results if any(m.to == "top" for m in r.line))
    keys, position = player.page.keyboard, deal("midnight-clover", number)
    player.show(f"midnight-clover/{number}")
    keys.press("ArrowDown")
    assert player.page.evaluate("getComputedStyle(document.activeElement).outlineWidth") == "3px"
    for move in itertools.takewhile(lambda _: not player.is_won, line):
        walk_to(player, position.fan_of(move.card))
        if move.to == "top":
            keys.press("d")
            while player.page.evaluate("document.activeElement.dataset.value") != str(move.card):
                keys.press("Tab")
        elif move.to != "home":
            keys.press("Space")
            while player.focused != f"fan-{move.to + 1}":
                keys.press("ArrowRight")
        keys.press("Enter")
        position = position.play(move)
    assert player.position.is_won
    expect(player.page.locator("#spoken")).to_contain_text("You won")
    expect(player.button("Next deal")).to_be_focused()
    for arrow in ("ArrowLeft", "ArrowDown"):
        keys.press(arrow)
        assert player.focused == "play-on"


def test_a_card_is_taken_back_put_back_and_undone_by_keyboard(player):
    start, keys = table("clover-leaf", "KC QC"), player.page.keyboard
    player.show(start).page.locator("#fan-1").focus()
    player.keys("ArrowUp", "Space", "Escape")
    assert (player.focused, player.position) == ("home-C", start)
    keys.press("Space")
    keys.press("Space")
    assert player.position == start.play("JC>1")
    keys.press("Control+z")
    assert player.position == start


def test_places_are_named_and_moves_and_hints_are_spoken(player):
    player.show("clover-leaf/1")
    spoken = player.page.locator("#spoken")
    name = "Fan 2, from the top: 2 of clubs, Queen of diamonds and 2 of diamonds"
    expect(player.page.get_by_role("img", name="10 of hearts")).to_be_visible()
    expect(player.button("Leaf: Ace of clubs is home, and it wants 2 of clubs")).to_be_attached()
    player.button(name).evaluate("(fan) => fan.click()")
    expect(spoken).to_contain_text("2 of clubs home.")
    player.press("Hint")
    expect(spoken).to_contain_text("Queen of diamonds")
    player.press("Undo")
    expect(spoken).to_contain_text("Undone: 2 of clubs home.")


def test_a_dialog_takes_focus_and_gives_it_back(player):
    player.show("clover-leaf/1").page.locator("#fan-1").focus()
    player.page.keyboard.press("?")
    expect(player.dialog).to_contain_text("Pick a card up")
    assert player.page.evaluate("!!document.activeElement.closest('dialog')")
    player.page.keyboard.press("Escape")
    assert player.focused == "fan-1"


def test_focus_can_be_seen_after_rewind_on_the_fan_to_avoid_and_after_deal_another(player):
    player.show("alexander-the-great/2/9H11").keys("h")
    player.button("Rewind").press("Enter")
    expect(player.page.locator("[data-fan]:focus-visible")).to_be_visible()
    (avoided := player.page.locator("[data-fan][data-avoid]")).focus()
    expect(avoided).to_have_css("outline-style", "solid")
    player.show("clover-leaf/36").keys("h")
    player.button("Deal another").press("Enter")
    expect(player.page.locator("[data-fan]:focus-visible")).to_be_visible()


def test_keys_work_on_a_russian_layout_and_a_held_key_deals_once(player):
    def key(key, code, **more):
        event = {"type": "keyDown", "key": key, "code": code, **more}
        player.devtools.send("Input.dispatchKeyEvent", event)

    start = player.show("clover-leaf/617").position
    player.play("2C>home", "2S>home")
    key("г", "KeyU")
    key("я", "KeyZ", modifiers=2)
    assert player.position == start
    key("n", "KeyN", autoRepeat=True)
    key("к", "KeyR")
    assert (player.position, player.dialog.count()) == (start.play("2C>home"), 0)
    key("n", "KeyN")
    expect(player.dialog).to_contain_text("Leave this game?")


@pytest.mark.parametrize(
    ("game", "theme", "size"),
    [
        pytest.param("clover-leaf", "Light", DESKTOP, marks=pytest.mark.thorough),
        ("midnight-clover", "Dark", PHONE),
        pytest.param("fan", "Light", PHONE, marks=pytest.mark.thorough),
        pytest.param("trefoil", "Dark", DESKTOP, marks=pytest.mark.thorough),
    ],
)
def test_axe_finds_no_violation(player, game, theme, size):
    number, moves = first_mistake(game)
    player.resize(size)
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(from_npm(AXE)["axe.min.js"].decode())

    def check(where):
        found = player.page.evaluate(
            """async () => (await axe.run(
                document.querySelector(":modal") ?? document, {resultTypes: ["violations"]}
            )).violations"""
        )
        assert [(where, v["id"], [n["target"] for n in v["nodes"]]) for v in found] == []

    player.show(f"{game}/{number}").set("Theme", theme)
    player.play(moves[0])
    player.press("Hint")
    player.follow("not-a-game/1")
    expect(player.button("Rewind")).to_be_visible()
    check("the table, with the coach and a notice")
    player.press("OK")
    player.menu("Give up")
    check("the question")
    player.press("Give up and review")
    player.wait("#stretches .mistake")
    check("the analysis board")
    player.menu("Summary")
    check("the summary")
    player.press("Close")
    player.press("Back")
    for name in ("Share or open", "Records", "Daily deal", "Settings", "How to play"):
        player.menu(name)
        check(name)
        player.press("Close")
    player.paste(str(deal(game, 5)))
    expect(player.button("Play it")).to_be_visible()
    check("a pasted board")
    player.back().back()
    for key in ("?", "d" if game == "midnight-clover" else "o"):
        player.page.locator("#fan-1").press(key)
        expect(player.dialog).to_be_visible()
        check(key)
        player.press("Close")
    if size == PHONE:
        player.press("Menu")
        check("the menu")
    player.show(table(game))
    expect(player.button("Next deal")).to_be_visible()
    check("a win")
