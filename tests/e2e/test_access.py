"""The keyboard, the screen reader, and axe-core."""

import itertools

import pytest
from playwright.sync_api import expect

from clover import deal, solve
from clover.site.downloads import Pin, from_npm
from e2e.player import DESKTOP, PHONE, link_to
from positions import first_mistake, table

AXE = Pin(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


def focused(player):
    return player.page.evaluate("document.activeElement.id")


def walk_to(player, fan):
    """By arrow keys, on a desktop's two rows of eight."""
    for _ in range(12):
        here = focused(player)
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
    player.open(f"midnight-clover/{number}")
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
            while focused(player) != f"fan-{move.to + 1}":
                keys.press("ArrowRight")
        keys.press("Enter")
        position = position.play(move)
    assert player.position.is_won
    expect(player.page.locator("#spoken")).to_contain_text("You won")
    assert focused(player) == "play-on"


def test_a_card_is_taken_back_put_back_and_undone_by_keyboard(player):
    start, keys = table("clover-leaf", "KC QC"), player.page.keyboard
    player.open(link_to(start))
    for key in ("ArrowUp", "ArrowUp", "Space", "Escape"):
        keys.press(key)
    assert (focused(player), player.position) == ("home-C", start)
    keys.press("Space")
    keys.press("Space")
    assert player.position == start.play("JC>1")
    keys.press("Control+z")
    assert player.position == start


def test_places_are_named_and_moves_and_hints_are_spoken(player):
    player.open("clover-leaf/1")
    spoken = player.page.locator("#spoken")
    name = "Fan 2: 2 of clubs, under it Queen of diamonds, under it 2 of diamonds"
    expect(player.page.get_by_role("img", name="10 of hearts")).to_be_visible()
    expect(player.button("Clubs leaf, running up: Ace of clubs, wants 2 of clubs")).to_be_attached()
    player.wait("html[data-offline]")
    player.button(name).evaluate("(fan) => fan.click()")
    expect(spoken).to_contain_text("2 of clubs home.")
    player.press("Hint")
    expect(spoken).to_contain_text("Queen of diamonds home: frees 2 of diamonds.")


def test_a_dialog_takes_focus_and_gives_it_back(player):
    player.open().page.keyboard.press("ArrowDown")
    player.page.keyboard.press("?")
    expect(player.dialog).to_contain_text("Pick a card up")
    assert player.page.evaluate("!!document.activeElement.closest('dialog')")
    player.page.keyboard.press("Escape")
    assert focused(player) == "fan-1"


@pytest.mark.parametrize(
    ("game", "theme", "size"),
    [
        ("clover-leaf", "Light", DESKTOP),
        ("clover-leaf", "Dark", PHONE),
        ("midnight-clover", "Light", PHONE),
        ("midnight-clover", "Dark", DESKTOP),
    ],
)
def test_axe_finds_no_violation(visit, game, theme, size):
    number, moves = first_mistake(game)
    player = visit(size).open(f"{game}/{number}")
    player.page.evaluate(from_npm(AXE)["axe.min.js"].decode())

    def check(where):
        found = player.page.evaluate(
            """async () => (await axe.run(
                document.querySelector(":modal") ?? document, {resultTypes: ["violations"]}
            )).violations"""
        )
        assert [(where, v["id"], [n["target"] for n in v["nodes"]]) for v in found] == []

    player.set("Theme", theme)
    check("the table")
    player.play(*moves)
    player.press("Hint")
    player.follow("not-a-game/1")
    expect(player.button("Rewind")).to_be_visible()
    check("a lost table, with a notice")
    player.press("OK")
    player.menu("Give up")
    check("the question")
    player.press("Give up and review")
    expect(player.button("Try again from here")).to_be_visible()
    check("the review")
    player.press("Close")
    for name in ("Deal by number", "Share", "Records", "Settings", "How to play"):
        player.menu(name)
        check(name)
        player.press("Close")
    for keys in (["?"], ["ArrowDown", "d" if game == "midnight-clover" else "o"]):
        for key in keys:
            player.page.keyboard.press(key)
        expect(player.dialog).to_be_visible()
        check(keys)
        player.press("Close")
    if size == PHONE:
        player.press("Menu")
        check("the menu")
    player.follow(link_to(table(game)))
    check("a win")
