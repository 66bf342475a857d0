"""Hint on a lost game, Rewind, Why?, Watch me, Show me, and a worker in trouble."""

import pytest
from playwright.sync_api import expect

from clover import GAMES, deal, explain, solve
from clover.analysis.labels import label
from e2e.saved import a_streak_of_one, store
from positions import first_mistake, table

ONE_OF_EACH_KIND = ("clover-leaf", "la-belle-lucie")
RING = "clover-leaf/617/2Ch-6C1"

# Where each arrow starts and ends: the card under that point, or the nearest to it.
_ARROWS = """() => [...document.querySelectorAll("#arrows [data-pull]")].map((arrow) => {
    const [line, head] = [arrow.querySelector(".line"), arrow.querySelector(".head")];
    const board = document.getElementById("board").getBoundingClientRect();
    const cardAt = ({x, y}) => document.elementFromPoint(board.x + x, board.y + y).dataset.card;
    const ends = [line.getPointAtLength(0), head.getPointAtLength(0)].map(cardAt);
    return [...ends, arrow.hasAttribute("data-faint")];
})"""


@pytest.mark.parametrize(
    "game",
    [g if g in ONE_OF_EACH_KIND else pytest.param(g, marks=pytest.mark.thorough) for g in GAMES],
)
def test_lose_then_hint_rewind_and_win_by_hints(seated, game):
    number, moves = first_mistake(game)
    start, has_rounds = deal(game, number), GAMES[game].redeals
    seated.show(f"{game}/{number}").play(*moves)
    lost = seated.position
    seated.expect_verdict("")
    seated.press("Hint")
    seated.expect_verdict("redeal" if has_rounds else "lost")
    expect(seated.message).to_contain_text("Move 1 cost you" if has_rounds else "lost at move 1")
    expect(seated.message).to_contain_text(str(label(start, moves[0])))
    seated.press("Rewind")
    seated.expect_position(start)
    seated.wait("[data-avoid]")
    assert seated.marked("avoid") == {f"card-{moves[0].card}", f"fan-{moves[0].to + 1}"}
    seated.press("Redo", times=len(moves))
    assert seated.position == lost
    seated.press("Hint")
    seated.press("Rewind")
    seated.expect_position(start)
    seated.win_by_hints()
    assert [(result["outcome"], result["helped"]) for result in seated.results()] == [("won", True)]


def test_rewind_stays_under_the_finger_while_the_reason_arrives(phone):
    phone.show(RING).page.evaluate(
        """() => {
            window.spots = new Set();
            const rewind = document.getElementById("offer-rewind");
            new MutationObserver(() => {
                if (!rewind.hidden) spots.add(JSON.stringify(rewind.getBoundingClientRect()));
            }).observe(main, {subtree: true, attributes: true, childList: true});
        }"""
    )
    phone.press("Hint")
    expect(phone.message).to_contain_text("6♣ needs 5♣")
    assert phone.page.evaluate("spots.size") == 1


def test_deal_36_is_lost_shows_its_ring_and_offers_another(seated):
    seated.show("clover-leaf/36").press("Hint")
    seated.expect_verdict("lost")
    expect(seated.message).to_contain_text("This deal was never winnable")
    seated.press("Why?")
    seated.wait("[data-core]")
    assert seated.marked("core") == {"card-7C", "card-5C", "card-6C"}
    seated.keys("Escape")
    seated.press("Deal another")
    seated.expect_verdict("")
    assert solve(seated.position).verdict == "winnable"


def test_the_coachs_words_are_large_and_a_chip_lights_its_card(phone):
    phone.show("alexander-the-great/2/9H11").press("Hint")
    expect(phone.message).to_contain_text("It was lost at move 1")
    assert float(phone.message.evaluate("(e) => getComputedStyle(e).fontSize")[:-2]) >= 15
    phone.still()
    phone.message.locator('[data-chip="9H"]').first.hover()
    assert phone.marked("lit") == {"card-9H"}


def test_why_draws_the_ring_and_is_stepped_tapped_turned_and_left_with_nothing_changed(phone):
    before = deal("clover-leaf", 617).play("2C>home")
    phone.show("clover-leaf/617").play("2C>home", "6C>1", "2S>home")
    lost, whole = phone.position, [["6C", "5C", False], ["8D", "7D", False], ["8D", "9D", False]]
    phone.press("Hint")
    expect(phone.button("Why?")).to_be_visible()
    steps = [game["steps"] for game in phone.games().values()]
    phone.press("Why?")
    phone.expect_position(before.play("6C>1"))
    core = {f"card-{card}" for card in explain(before, "6C>1").core}
    assert phone.marked("core") == core and len(phone.marked("dim") - core) == 52 - len(core)
    assert phone.page.evaluate(_ARROWS) == whole
    assert phone.page.locator("#arrows text").all_text_contents() == ["1", "2"]
    phone.resize((844, 390))
    phone.until(f"(whole) => JSON.stringify(({_ARROWS})()) === JSON.stringify(whole)", whole)

    phone.press("Next")
    expect(phone.message).to_have_text("6♣ needs 5♣, which is under 8♦.")
    expect(phone.page.locator("#spoken")).to_contain_text("6 of clubs needs 5 of clubs")
    assert [card for card, _, is_faint in phone.page.evaluate(_ARROWS) if not is_faint] == ["6C"]
    phone.tap("8D")
    expect(phone.message).to_have_text("8♦ needs 7♦ or 9♦, and both are under 6♣.")
    phone.page.locator("#fan-1").focus()
    phone.keys("Enter", "Enter")
    expect(phone.message).to_contain_text("7♣ cannot move while 6♣ lies over it.")
    phone.press("Better move")
    phone.expect_position(before)
    phone.keys(".")
    expect(phone.message).to_contain_text("9♦ lies free for 8♦")

    phone.back().expect_position(lost)
    expect(phone.button("Rewind")).to_be_visible()
    assert not phone.marked("dim") and not phone.page.evaluate(_ARROWS)
    assert [game["steps"] for game in phone.games().values()] == steps


def test_can_i_still_win_gives_the_verdict_alone_then_a_nudge_and_counts_as_help(seated):
    seated.show("clover-leaf/617").play("7C>10")
    seated.press("Can I still win?")
    expect(seated.message).to_have_text("Yes, you can still win.")
    assert [game["helped"] for game in seated.games().values()] == [True]
    seated.press("Nudge")
    expect(seated.message).to_contain_text("How could you free")
    assert not seated.marked("hint")
    seated.show("alexander-the-great/2/9H11").keys("c")
    expect(seated.message).to_have_text("No, this deal cannot be won from here.")


def test_watch_me_tells_after_every_move_on_the_button_that_would_ask(seated):
    number, moves = first_mistake("clover-leaf")
    button = seated.page.locator("#corner-check")
    seated.show(f"clover-leaf/{number}").set("Watch me", True)
    seated.expect_verdict("winnable")
    expect(button).to_have_text("Still winnable")
    assert not seated.marked("hint")
    seated.play(moves[0])
    seated.expect_verdict("lost")
    expect(button).to_have_text("Lost")
    expect(button).to_be_visible()
    seated.press("Undo")
    seated.expect_verdict("winnable")
    seated.set("Watch me", False)
    seated.expect_verdict("")
    expect(button).to_have_text("Can I still win?")


def test_a_stuck_player_is_told_without_a_verdict(seated):
    seated.show(table("midnight-clover", "KC JC QC", "TC")).click("TC")
    expect(seated.message).to_have_text("Only your draw can get you any further.")
    seated.show(table("midnight-clover", "KC JC QC", "TC", draw="used")).click("TC")
    expect(seated.message).to_contain_text("shuffling cards back and forth")
    seated.expect_verdict("")
    expect(seated.button("Deal another")).to_be_visible()
    expect(seated.button("Rewind")).to_be_hidden()


def test_show_me_warns_plays_pauses_steps_and_stops(seated):
    store(seated, a_streak_of_one()).switch("clover-leaf")
    counter = seated.page.locator("#move-count")
    seated.menu("Show me")
    expect(seated.dialog).to_contain_text("no longer your win. That ends your streak")
    seated.press("Show it")
    expect(counter).not_to_have_text("0 moves")
    seated.press("Pause")
    shown, spot = int(counter.inner_text().split()[0]), seated.point(seated.button("Step"))
    for more in (1, 2, 3):
        seated.wait("[data-hint]")
        seated.click_at(*spot)
        expect(counter).to_have_text(f"{shown + more} moves")
    before = seated.position
    seated.click(next(move.card for move in before.legal_moves()))
    expect(seated.button("Step")).to_be_hidden()
    assert seated.position == before and not seated.marked("hint")
    seated.win_by_hints()
    expect(seated.page.get_by_role("heading", name="All home")).to_be_visible()
    figures = seated.records()
    assert (figures["Played"], figures["Won"], figures["Streak"]) == ("2", "1", "0")


def test_a_stale_answer_is_dropped(seated):
    seated.show("clover-leaf/36").page.evaluate(
        """() => {
            hint.click();
            location.hash = "clover-leaf/617";
            addEventListener("hashchange", () => new MutationObserver(() => {
                if (document.title.includes("617")) said.push(message.dataset.verdict);
            }).observe(message, {attributes: true}), {once: true});
            window.said = [];
        }"""
    )
    seated.expect_position(deal("clover-leaf", 617))
    seated.press("Hint")
    seated.expect_verdict("winnable")
    said = seated.page.evaluate("said")
    assert said[-1] == "winnable" and "lost" not in said


def test_the_page_answers_while_the_worker_is_missing_and_the_worker_is_started_again(
    newcomer, host
):
    host.faults["*/worker.py"] = "missing"
    newcomer.open("clover-leaf/617").wait("html[data-solver=failed]")
    newcomer.press("Hint")
    newcomer.expect_verdict("winnable")
    newcomer.press("New deal")
    expect(newcomer.page.locator("#deal-name")).not_to_have_text("Deal 617")
    assert solve(newcomer.position).verdict == "winnable"
    host.faults.clear()
    newcomer.wait("html[data-solver=ready]")
    newcomer.press("Hint")
    newcomer.expect_verdict("winnable")
    newcomer.forgive("worker.py", "The solver did not start")


@pytest.mark.thorough
def test_a_worker_that_hangs_is_replaced_and_the_hint_still_comes(player):
    with player.page.expect_worker() as first:
        player.open("clover-leaf/617")
    player.wait("html[data-solver=ready]")
    first.value.evaluate("void setTimeout(() => { for (;;); })")
    with player.page.expect_worker():
        player.press("Hint")
    player.expect_verdict("winnable")
    player.wait("html[data-solver=ready]")
