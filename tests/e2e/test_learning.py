"""The first minute, How to play, and puzzles."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from clover import deal
from clover.analysis.simple_player import natural_move
from clover.game.links import Link
from positions import first_mistake


def at_step(player, number):
    expect(player.page.locator("#info")).to_contain_text(f"Step {number} of")
    player.wait("[data-hint], #offer-rewind:not([hidden])")


def test_a_first_visit_gives_the_goal_and_the_lesson_is_played_by_touch(visit):
    phone = visit((390, 844)).open()
    expect(phone.message).to_contain_text("Get every card home")
    own, stored = phone.position, phone.stored("game/")
    phone.tap(phone.button("Lesson"))
    for number, cards in enumerate((["JC", "2H"], ["QS"], ["KC", "QC"], ["JS"], [], ["QS"]), 1):
        at_step(phone, number)
        for card in cards:
            phone.tap(card)
        if not cards:
            expect(phone.page.locator("#spoken")).to_contain_text("That lost")
            phone.tap(phone.button("Rewind"))
    expect(phone.message).to_contain_text("That is all there is to it")
    assert (phone.position, phone.stored("game/"), phone.results()) == (own, stored, [])


def test_the_lesson_is_taken_again_from_how_to_play_works_by_keyboard_and_can_be_skipped(seated):
    seated.show("clover-leaf/617")
    expect(seated.button("Lesson")).to_be_hidden()
    seated.menu("How to play")
    seated.dialog.locator(".body").evaluate("(body) => body.scrollTo(0, 900)")
    seated.press("Close")
    seated.menu("How to play")
    expect(seated.dialog.get_by_role("heading", level=3).first).to_be_in_viewport()
    seated.dialog.locator("[data-action=lesson]").press("Enter")
    at_step(seated, 1)
    expect(seated.page.locator("#spoken")).to_contain_text("A gold dot marks")
    seated.page.locator("#fan-1").focus()
    seated.keys("Enter", "ArrowRight", "Enter")
    at_step(seated, 2)
    seated.press("Skip")
    seated.expect_position(deal("clover-leaf", 617))


def test_another_game_says_once_how_it_differs_and_its_rule_can_be_tried(seated):
    seated.switch("midnight-clover")
    expect(seated.message).to_contain_text("may draw one buried card")
    seated.press("Try it")
    at_step(seated, 1)
    seated.press("Draw")
    seated.click("JC")
    expect(seated.message).to_have_text("That is how it works.")
    seated.switch("la-belle-lucie").press("Try it")
    at_step(seated, 1)
    seated.click("KH")
    at_step(seated, 2)
    seated.press("Redeal")
    expect(seated.page.locator("[data-card=KH]")).to_have_attribute("data-pile", "home")
    seated.switch("midnight-clover")
    expect(seated.message).to_be_empty()


def puzzle_on(player):
    player.wait("html[data-stage=puzzle] [data-verdict='']")
    return Link.parse(player.page.url.partition("#")[2]).start


def test_a_puzzle_answers_a_wrong_move_at_once_is_retried_and_is_shared(seated):
    seated.show("clover-leaf/617").menu("Puzzles")
    start = puzzle_on(seated)
    seated.play(natural_move(start))
    seated.expect_verdict("lost")
    seated.press("Try again")
    seated.expect_position(start)
    seated.win_by_hints()
    expect(seated.message).to_contain_text("Solved.")
    seated.page.evaluate("navigator.clipboard.writeText('nothing yet')")
    seated.hit(seated.page.locator("#offer-share-puzzle"))
    link = seated.clipboard(other_than="nothing yet").partition("#")[2]
    seated.back()
    seated.expect_position(deal("clover-leaf", 617))
    seated.follow(link)
    assert puzzle_on(seated) == start
    assert seated.results() == []


def test_a_losing_position_comes_back_as_a_puzzle_on_a_later_day(seated):
    today, (number, moves) = datetime(2027, 3, 1, tzinfo=UTC), first_mistake("fan")
    seated.set_date(today).show(f"fan/{number}").play(*moves)
    seated.menu("Give up")
    seated.press("Give up and review")
    seated.until_stored(lambda texts: any(key.startswith("slips/") for key in texts))
    seated.menu("Puzzles")
    assert puzzle_on(seated) != deal("fan", number)
    seated.set_date(today + timedelta(days=1)).press("Next puzzle")
    expect(seated.message).to_contain_text("You went wrong in this position on 1 Mar 2027")
    assert puzzle_on(seated) == deal("fan", number)
