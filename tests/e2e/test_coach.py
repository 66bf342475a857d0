"""Hint on a lost game, Rewind, Watch me, Show me, the review, and a worker in trouble."""

import pytest
from playwright.sync_api import expect

from clover import GAMES, deal, solve
from clover.play.phrases import describe
from e2e.player import link_to
from e2e.saved import a_streak_of_one, store
from positions import first_mistake, table


@pytest.mark.parametrize("game", GAMES)
def test_lose_then_hint_rewind_and_win_by_hints(player, game):
    number, moves = first_mistake(game)
    start = deal(game, number)
    player.open(f"{game}/{number}").play(*moves)
    lost = player.position
    player.expect_verdict("")
    player.press("Hint")
    player.expect_verdict("lost")
    expect(player.message).to_contain_text(f"move 1, {describe(start, moves[0])}")
    player.press("Rewind")
    assert player.position == start
    assert player.marked("avoid") == {f"card-{moves[0].card}", f"fan-{moves[0].to + 1}"}
    for _ in moves:
        player.press("Redo")
    assert player.position == lost
    player.press("Hint")
    player.press("Rewind")
    player.win_by_hints()
    assert [(result["outcome"], result["helped"]) for result in player.results()] == [("won", True)]


def test_deal_36_is_lost_shows_its_knot_and_offers_another(player):
    player.open("clover-leaf/36").press("Hint")
    player.expect_verdict("lost")
    expect(player.message).to_contain_text("can no longer be won. It was never winnable")
    expect(player.message).to_contain_text("6♣ can only go on 5♣ or 7♣, and it covers both")
    lit = {f"card-{card}" for fan in player.position.fans for card in fan} - player.marked("dim")
    assert lit == {"card-7C", "card-5C", "card-6C"}
    player.press("Deal another")
    player.expect_verdict("")
    assert solve(player.position).verdict == "winnable"


def test_watch_me_tells_after_every_move(player):
    number, moves = first_mistake("clover-leaf")
    player.open(f"clover-leaf/{number}").set("Watch me", True)
    player.expect_verdict("winnable")
    assert not player.marked("hint")
    player.play(moves[0])
    player.expect_verdict("lost")
    player.press("Undo")
    player.expect_verdict("winnable")
    player.set("Watch me", False)
    player.expect_verdict("")


def test_a_stuck_player_is_told_without_a_verdict(player):
    player.open(link_to(table("midnight-clover", "KC JC QC", "TC"))).click("TC")
    expect(player.message).to_contain_text(
        "shuffling cards back and forth. You still have your draw"
    )
    player.expect_verdict("")


def test_show_me_warns_plays_pauses_steps_and_stops(player):
    store(player, a_streak_of_one()).open().deal(1)
    counter = player.page.locator("#move-count")
    player.menu("Show me")
    expect(player.dialog).to_contain_text("no longer your win, and it ends your streak")
    player.press("Show the win")
    expect(counter).not_to_have_text("0 moves")
    player.press("Pause")
    shown = int(counter.inner_text().split()[0])
    player.press("Step")
    expect(counter).to_have_text(f"{shown + 1} moves")
    player.press("Play")
    player.page.keyboard.press("x")
    expect(player.button("Step")).to_be_hidden()
    assert not player.marked("hint")
    player.win_by_hints()
    expect(player.page.get_by_role("heading", name="All home")).to_be_visible()
    figures = player.records()
    assert (figures["Played"], figures["Won"], figures["Streak"]) == ("2", "1", "0")


def test_the_review_lists_an_undone_mistake_and_goes_back_to_it(player):
    number, moves = first_mistake("clover-leaf")
    player.open(f"clover-leaf/{number}").play(moves[0])
    player.press("Undo")
    player.follow_line(2)
    player.menu("Give up")
    player.press("Give up and review")
    length = len(solve(deal("clover-leaf", number)).line)
    expect(player.dialog).to_contain_text(f"The solver found a win in {length} moves")
    assert player.figures().items() >= {"Moves": "2", "Hints": "0", "Undos": "1"}.items()
    player.press("Try again from here")
    assert player.position == deal("clover-leaf", number)
    expect(player.dialog).to_have_count(0)


def test_play_goes_on_while_the_worker_loads_and_a_stale_answer_is_dropped(player, host):
    gate = host.hold("*/worker.py")
    player.open("clover-leaf/36").press("Hint")
    expect(player.message).to_have_text("The solver is still starting…")
    player.follow("clover-leaf/617")
    player.click("2C")
    player.page.evaluate(
        """() => new MutationObserver(([change]) => (window.said ??= []).push(
            change.target.dataset.verdict)).observe(message, {attributes: true})"""
    )
    gate.set()
    player.wait("html[data-solver=ready]")
    player.press("Hint")
    player.expect_verdict("winnable")
    assert "lost" not in player.page.evaluate("said")


def test_a_worker_that_fails_to_start_is_started_again(player, host):
    host.faults["*/worker.py"] = "missing"
    player.open("clover-leaf/617").press("Hint")
    player.expect_verdict("unknown")
    expect(player.message).to_contain_text("being started again")
    player.click("2C")
    host.faults.clear()
    player.wait("html[data-solver=ready]")
    player.press("Hint")
    player.expect_verdict("winnable")
    player.forgive("worker.py", "The solver did not start")


def test_a_worker_that_hangs_is_replaced(player):
    with player.page.expect_worker() as first:
        player.open("clover-leaf/617")
    player.wait("html[data-solver=ready]")
    first.value.evaluate("void setTimeout(() => { for (;;); })")
    player.press("Hint")
    player.expect_verdict("unknown")
    player.wait("html[data-solver=ready]")
    player.press("Hint")
    player.expect_verdict("winnable")
