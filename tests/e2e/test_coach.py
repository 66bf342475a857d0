"""Hint on a lost game, Rewind, Why?, Watch me, Show me, and a worker in trouble."""

import pytest
from playwright.sync_api import expect

from clover import GAMES, deal, solve
from clover.analysis.labels import describe
from e2e.saved import a_streak_of_one, store
from positions import first_mistake, table

ONE_OF_EACH_KIND = ("clover-leaf", "box-fan", "la-belle-lucie")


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
    expect(seated.message).to_contain_text(describe(start, moves[0]))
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


def test_deal_36_is_lost_shows_its_knot_and_offers_another(seated):
    seated.show("clover-leaf/36").press("Hint")
    seated.expect_verdict("lost")
    expect(seated.message).to_contain_text("This deal was never winnable")
    expect(seated.message).to_contain_text("6♣ can only go on 5♣ or 7♣, and it covers both")
    lit = {f"card-{card}" for fan in seated.position.fans for card in fan} - seated.marked("dim")
    assert lit == {"card-7C", "card-5C", "card-6C"}
    seated.press("Deal another")
    seated.expect_verdict("")
    assert solve(seated.position).verdict == "winnable"


def test_the_coachs_words_are_large_and_a_chip_lights_its_card(phone):
    phone.show("alexander-the-great/2/9H11").press("Hint")
    expect(phone.message).to_contain_text("Turn the run the other way")
    assert float(phone.message.evaluate("(e) => getComputedStyle(e).fontSize")[:-2]) >= 15
    phone.still()
    phone.message.locator('[data-chip="9H"]').first.hover()
    assert phone.marked("lit") == {"card-9H"}


def test_why_plays_the_mistake_out_until_it_jams_and_changes_nothing(seated):
    number, moves = first_mistake("clover-leaf")
    seated.show(f"clover-leaf/{number}").play(*moves)
    lost = seated.position
    seated.press("Hint")
    expect(seated.button("Why?")).to_be_visible()
    steps = [game["steps"] for game in seated.games().values()]
    seated.press("Why?")
    seated.press("Pause")
    while not seated.marked("blamed"):
        seated.keys("r")
    expect(seated.message).to_contain_text("The leaves are waiting for")
    assert solve(seated.position).verdict == "lost" and seated.position != lost
    seated.page.go_back()
    seated.expect_position(lost)
    expect(seated.button("Rewind")).to_be_visible()
    assert [game["steps"] for game in seated.games().values()] == steps
    expect(seated.page.locator("#move-count")).to_have_text("3 moves")


def test_can_i_still_win_gives_the_verdict_alone_then_a_nudge_and_counts_as_help(seated):
    seated.show("clover-leaf/617").play("7C>10")
    seated.press("Can I still win?")
    expect(seated.message).to_have_text("Yes, you can still win.")
    assert [game["helped"] for game in seated.games().values()] == [True]
    seated.press("Nudge")
    expect(seated.message).to_have_text("Look for a card that can go home.")
    assert not seated.marked("hint")
    seated.show("alexander-the-great/2/9H11").keys("c")
    expect(seated.message).to_have_text("No, this deal cannot be won from here.")


def test_watch_me_tells_after_every_move(seated):
    number, moves = first_mistake("clover-leaf")
    seated.show(f"clover-leaf/{number}").set("Watch me", True)
    seated.expect_verdict("winnable")
    assert not seated.marked("hint")
    seated.play(moves[0])
    seated.expect_verdict("lost")
    seated.press("Undo")
    seated.expect_verdict("winnable")
    seated.set("Watch me", False)
    seated.expect_verdict("")


def test_a_stuck_player_is_told_without_a_verdict(seated):
    seated.show(table("midnight-clover", "KC JC QC", "TC")).click("TC")
    expect(seated.message).to_have_text("Only your draw can get you any further.")
    seated.show(table("midnight-clover", "KC JC QC", "TC", draw="used")).click("TC")
    expect(seated.message).to_contain_text("shuffling cards back and forth")
    seated.expect_verdict("")
    expect(seated.button("Rewind")).to_be_visible()
    expect(seated.page.locator("#bar").get_by_role("button", name="Review")).to_be_visible()


def test_show_me_warns_plays_pauses_steps_and_stops(seated):
    store(seated, a_streak_of_one()).switch("clover-leaf").deal(1)
    counter = seated.page.locator("#move-count")
    seated.menu("Show me")
    expect(seated.dialog).to_contain_text("no longer your win. That ends your streak")
    seated.press("Show the win")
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


def test_a_worker_that_hangs_is_replaced_and_the_hint_still_comes(player):
    with player.page.expect_worker() as first:
        player.open("clover-leaf/617")
    player.wait("html[data-solver=ready]")
    first.value.evaluate("void setTimeout(() => { for (;;); })")
    with player.page.expect_worker():
        player.press("Hint")
    player.expect_verdict("winnable")
    player.wait("html[data-solver=ready]")
