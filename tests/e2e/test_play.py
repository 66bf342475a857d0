"""Playing with a mouse."""

import pytest
from playwright.sync_api import expect

from clover import GAMES, deal, solve
from e2e.player import link_to
from positions import table


@pytest.mark.parametrize("game", GAMES)
def test_hints_alone_win(player, game):
    player.open().menu(GAMES[game].name)
    player.wait(f"html[data-game={game}]")
    player.press("Hint")
    player.expect_verdict("winnable")
    assert len(player.marked("hint")) == 2
    player.win_by_hints()
    assert player.position.is_won
    expect(player.page.get_by_role("heading", name="You won")).to_be_visible()
    figures = player.reload().records()
    assert (figures["Won"], figures["Streak"], figures["Best time"]) == ("1", "1", "–")


def test_drag_tap_undo_redo_and_restart(player):
    start = deal("clover-leaf", 617)
    player.open("clover-leaf/617").drag("7C", player.place("7C>10"), release=False)
    assert player.marked("legal") == {"fan-10"}
    assert player.marked("over") == {"fan-10"}
    player.page.mouse.up()
    player.click("2C")
    end = start.play("7C>10").play("2C>home")
    assert player.position == end
    player.press("Undo")
    assert player.position == start.play("7C>10")
    player.menu("Restart")
    assert player.position == start
    expect(player.button("Undo")).to_be_disabled()
    player.press("Redo")
    player.press("Redo")
    assert player.position == end


def test_an_illegal_drop_glides_back_and_says_why(visit):
    player = visit(reduced_motion="no-preference").open("clover-leaf/617")
    before = player.point("7C")
    player.drag("7C", player.place("7C>2"))
    expect(player.message).to_have_text("7♣ goes only on 6♣ or 8♣.")
    assert player.point("7C") == before
    assert player.position == deal("clover-leaf", 617)


def test_a_tap_counts_while_the_cards_are_still_gliding(visit):
    player = visit(reduced_motion="no-preference").open("clover-leaf/617")
    spot = player.point("2C")
    player.follow("clover-leaf/1")
    player.still()
    player.page.evaluate(
        "addEventListener('hashchange', () => document.getAnimations().forEach((a) => a.pause()))"
    )
    player.follow("clover-leaf/617")
    assert player.page.evaluate("document.getAnimations().length") > 40
    player.page.mouse.click(*spot)
    expect(player.card("2C")).to_have_attribute("data-pile", "home")


def test_reduced_motion_has_no_glides(player):
    player.open("clover-leaf/617").click("2C")
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_a_card_taken_back_stays_until_it_is_played(player):
    player.open(link_to(table("clover-leaf", "QC", "KC"))).set("Send cards home", True)
    player.play("JC>1")
    expect(player.card("JC")).to_have_attribute("data-pile", "1")
    player.click("JC")
    assert player.position.is_won


def test_sending_cards_home_is_one_undo_step(player):
    player.open("clover-leaf/617").set("Send cards home", True)
    player.play("7C>10")
    assert sum(player.position.home) > 6
    player.press("Undo")
    assert player.position == deal("clover-leaf", 617)


def test_a_right_click_draws_once_and_undo_gives_the_draw_back(player):
    start = deal("midnight-clover", 1)
    player.open("midnight-clover/1").click("JD", button="right")
    assert player.position == start.play("JD>top")
    expect(player.button("Draw")).to_be_disabled()
    player.click("KS", button="right")
    expect(player.message).to_have_text("The draw has been used.")
    player.press("Undo")
    expect(player.button("Draw")).to_be_enabled()


def test_pointing_shows_neighbours_and_wanted_cards_are_marked(player):
    player.open("clover-leaf/617").page.mouse.move(*player.point("7C"))
    assert player.marked("near") == {"card-6C", "card-8C"}
    assert player.marked("wanted") == {"card-2C", "card-2S", "card-QH", "card-QD"}


def test_each_game_keeps_its_deal_and_history_through_a_reload(player):
    start = player.open().position
    assert solve(start).verdict == "winnable"
    middle = player.follow_line(3)
    player.menu("Midnight Clover")
    player.wait("html[data-game=midnight-clover]")
    night = player.follow_line(1)
    assert player.open().position == night
    player.menu("Clover Leaf")
    player.wait("html[data-game=clover-leaf]")
    assert player.reload().position == middle
    for _ in range(3):
        player.press("Undo")
    assert player.position == start


def test_a_deal_by_number_has_a_link_and_a_bad_number_is_named(player):
    player.open().menu("Deal by number")
    player.page.get_by_label("Deal number").fill("<i>1.5")
    player.press("Deal")
    expect(player.dialog.get_by_role("alert")).to_contain_text("'<i>1.5' is not a whole number")
    player.page.get_by_label("Deal number").fill("100,000,000,000,000,000,000")
    player.page.keyboard.press("Enter")
    expect(player.page).to_have_url(f"{player.host.url}#clover-leaf/{10**20}")
    assert player.reload().position == deal("clover-leaf", 10**20)
