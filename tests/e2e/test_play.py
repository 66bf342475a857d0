"""Playing with a mouse."""

import itertools

import pytest
from playwright.sync_api import expect

from clover import GAMES, deal, solve
from clover.analysis.options import ready_for_home
from e2e.player import PHONE
from positions import table

START = deal("clover-leaf", 617)

_NOTE_GLIDES = """() => {
    window.glides = [];
    document.getElementById("card-2C").ontransitionrun = (event) => glides.push(event.propertyName);
}"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize(
    "game",
    [
        game if rules.has_draw else pytest.param(game, marks=pytest.mark.thorough)
        for game, rules in GAMES.items()
    ],
)
def test_hints_alone_win_the_deal_that_is_offered(seated, game):
    seated.switch(game)
    expect(seated.page.locator("#deal-level")).to_have_text("Easy, winnable")
    seated.press("Hint")
    seated.wait("[data-hint]")
    assert len(seated.marked("hint")) == 2 or seated.marked("hint") == {"redeal"}
    seated.win_by_hints()
    assert seated.position.is_won
    expect(seated.page.get_by_role("heading", name="You won")).to_be_visible()
    expect(seated.page.locator("#victory")).to_contain_text("With help")
    expect(seated.page.locator("#victory")).to_contain_text("The solver took")
    figures = seated.records()
    assert (figures["Won"], figures["Streak"], figures["Best time"]) == ("1", "1", "–")


def test_drag_tap_undo_redo_and_restart(seated):
    seated.show("clover-leaf/617").drag("7C", seated.place("7C>10"), release=False)
    seated.wait("[data-over]")
    assert seated.marked("legal") == seated.marked("over") == {"fan-10"}
    seated.mouse("Released", *seated.point(seated.place("7C>10")))
    seated.click("2C")
    end = START.play("7C>10").play("2C>home")
    assert seated.position == end
    seated.press("Undo")
    assert seated.position == START.play("7C>10")
    seated.menu("Restart")
    assert seated.position == START
    expect(seated.button("Undo")).to_be_disabled()
    seated.press("Redo", times=2)
    assert seated.position == end


def test_an_illegal_drop_glides_back_and_says_why(seated):
    before = seated.show("clover-leaf/617").with_motion().point("7C")
    seated.drag("7C", seated.place("7C>2"))
    expect(seated.message).to_have_text("7♣ goes only on 6♣ or 8♣.")
    assert seated.point("7C") == before
    assert seated.position == START


def test_a_tap_counts_while_the_cards_are_still_gliding(seated):
    spot = seated.show("clover-leaf/617").point("2C")
    seated.show("clover-leaf/1").with_motion()
    seated.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    try:
        seated.show("clover-leaf/617")
        assert seated.page.evaluate("document.getAnimations().length") > 40
        seated.click_at(*spot)
        expect(seated.card("2C")).to_have_attribute("data-pile", "home")
    finally:
        seated.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


@pytest.mark.parametrize("motion", [True, False])
def test_reduced_motion_has_no_glides_and_marks_the_card_instead(phone, motion):
    phone.show("clover-leaf/617").with_motion(motion).page.evaluate(_NOTE_GLIDES)
    phone.click("2C")
    phone.page.evaluate(_TWO_FRAMES)
    phone.still()
    # The card's height changes too, and to animate that would take a layout for every frame.
    gliding = {"translate", "scale", "transform"} if motion else set()
    assert set(phone.page.evaluate("glides")) - {"z-index"} == gliding
    expect(phone.card("2C")).to_have_css("outline-style", "none" if motion else "solid")


def test_a_card_taken_back_stays_until_it_is_played(seated):
    seated.show(table("clover-leaf", "QC", "KC")).set("Send cards home", True)
    seated.play("JC>1")
    expect(seated.card("JC")).to_have_attribute("data-pile", "1")
    seated.click("JC")
    assert seated.position.is_won


def test_sending_cards_home_is_one_undo_step(seated):
    seated.show("clover-leaf/617").set("Send cards home", True)
    seated.play("7C>10")
    assert sum(seated.position.home) > 6
    seated.press("Undo")
    assert seated.position == START


def test_a_right_click_draws_once_and_undo_gives_the_draw_back(seated):
    seated.show("midnight-clover/1").click("JD", button="right")
    assert seated.position == deal("midnight-clover", 1).play("JD>top")
    expect(seated.button("Draw")).to_be_disabled()
    seated.click("KS", button="right")
    expect(seated.message).to_have_text("The draw has been used.")
    seated.press("Undo")
    expect(seated.button("Draw")).to_be_enabled()


def test_a_redeal_asks_while_a_card_can_move_and_is_the_same_after_undo(seated):
    number = next(n for n in itertools.count(1) if ready_for_home(deal("la-belle-lucie", n)))
    start = deal("la-belle-lucie", number)
    seated.show(f"la-belle-lucie/{number}").with_motion().press("Redeal")
    expect(seated.dialog).to_contain_text("can still go home")
    seated.press("Redeal anyway")
    seated.expect_position(start.play("redeal"))
    expect(seated.button("Redeal")).to_have_accessible_description("1 left")
    seated.press("Undo")
    seated.press("Go back")
    seated.expect_position(start)
    seated.press("Redo")
    seated.expect_position(start.play("redeal"))
    seated.with_motion(False)
    while moves := [move for move in seated.position.legal_moves() if move.card]:
        seated.play(moves[0])
    before = seated.position
    seated.keys("d")
    seated.expect_position(before.play("redeal"))
    expect(seated.button("Redeal")).to_be_disabled()


def test_pointing_shows_where_a_card_could_go_and_wanted_cards_are_marked(seated):
    seated.show("clover-leaf/617").page.mouse.move(*seated.point("7C"))
    seated.wait("#card-6C[data-near]")
    assert seated.marked("near") == {"card-6C", "card-8C"}
    assert seated.marked("wanted") == {"card-2C", "card-2S", "card-QH", "card-QD"}
    seated.show("box-fan/1").page.mouse.move(*seated.point("7C"))
    seated.wait("#card-8H[data-near]")
    assert seated.marked("near") == {"card-8H", "card-8D"}


def test_holding_a_card_only_looks(seated):
    seated.show("clover-leaf/617").click("2C", held=1)
    assert seated.position == START


def test_a_double_tap_on_a_button_does_not_fall_through_to_the_cards(seated):
    seated.resize(PHONE)
    seated.show("clover-leaf/617").press("Dismiss")
    seated.press("Menu")
    seated.click_at(*seated.point(seated.button("Close")), times=2)
    expect(seated.message).to_be_empty()
    seated.click_at(*seated.point(seated.page.locator("[data-home=D]")))
    expect(seated.message).to_contain_text("This leaf wants")


def test_the_wins_buttons_are_dead_until_they_show(seated):
    seated.show(table("clover-leaf", "KC QC JC", "KS QS JS", "AH 2H 3H")).with_motion()
    seated.page.evaluate(
        """() => new MutationObserver((_, observer) => {
            observer.disconnect();
            const button = document.getElementById("play-on");
            const {x, y} = button.getBoundingClientRect();
            button.focus();
            window.live = [document.activeElement, document.elementFromPoint(x + 9, y + 9)]
                .includes(button);
        }).observe(board, {attributeFilter: ["data-won"]})"""
    )
    seated.page.locator("[data-fan='1']").focus()
    seated.click("JC")
    expect(seated.button("Next deal")).to_be_focused()
    assert seated.page.evaluate("live") is False
    seated.keys("Enter")
    expect(seated.page.locator("[data-fan]:focus")).to_be_visible()


def test_each_game_keeps_its_deal_and_history_through_a_reload(player):
    start = player.open().position
    assert solve(start).verdict == "winnable"
    middle = player.follow_line(3)
    night = player.switch("midnight-clover").follow_line(1)
    assert player.reload().position == night
    assert player.switch("clover-leaf").position == middle
    player.press("Undo", times=3)
    assert player.position == start


def test_a_deal_by_number_has_a_link_and_a_bad_number_is_named(seated):
    seated.show("clover-leaf/617").paste("1.5")
    expect(seated.dialog.get_by_role("alert")).to_contain_text("'1.5' is not a whole number")
    seated.paste("100,000,000,000,000,000,000")
    expect(seated.page).to_have_url(f"{seated.host.url}#clover-leaf/{10**20}")
    assert seated.position == deal("clover-leaf", 10**20)
    expect(seated.page.locator("#deal-level")).to_have_text("May be unwinnable")
    seated.menu("Share or open")
    seated.dialog.get_by_label("Open a deal number").fill("36")
    seated.keys("Enter")
    seated.expect_position(deal("clover-leaf", 36))


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_double_tap_on_redeal_spends_one(phone, by):
    start = deal("la-belle-lucie", 27)
    press = phone.click_at if by == "mouse" else phone.tap_at
    press(*phone.show("la-belle-lucie/27").point(phone.button("Redeal")), times=2)
    press(*phone.point(phone.button("Redeal anyway")), times=2)
    phone.expect_position(start.play("redeal"))
    assert (phone.position.redeals, phone.dialog.count()) == (1, 0)


def test_however_quick_the_moves_no_card_is_drawn_over_one_that_lies_on_it(seated):
    seated.show("alexander-the-great/557980").follow_line(20)
    # In one turn of the page, so that no card has time to land.
    overdrawn = seated.page.evaluate(
        """(actions) => actions.flatMap((action) => {
            clover.act(action, "");
            const level = (card) => Number(getComputedStyle(card).zIndex);
            return [...document.querySelectorAll("[data-card]:not([data-top], [data-pile=home])")]
                .filter((card) => {
                    const {pile, depth} = card.dataset;
                    const next = `[data-pile="${pile}"][data-depth="${Number(depth) + 1}"]`;
                    return level(card) > level(document.querySelector(next));
                })
                .map(({id}) => `${action} ${id}`);
        })""",
        ["restart", *["redo"] * 20, *["undo"] * 19],
    )
    expect(seated.page.locator("#move-count")).to_have_text("1 move")
    assert overdrawn == []
