"""The first minute, the lesson, the course and puzzles."""

from playwright.sync_api import expect

from clover import GAMES, deal
from clover.analysis.narrowing import narrowed
from clover.analysis.posing.asking import ask
from clover.analysis.posing.course import STEPS
from clover.analysis.posing.making import make
from clover.game.links import Link
from clover.tasks import finish
from e2e.layers import open_puzzle
from positions import first_mistake


def at_step(player, number):
    expect(player.page.locator("#info")).to_contain_text(f"Step {number} of")


def quiz_on(player):
    link = Link.parse(player.page.url)
    return finish(ask(narrowed(link.start), link.theme))


def test_a_newcomer_by_a_link_takes_that_games_lesson_and_begins_the_course(visit):
    phone = visit((390, 844)).open("trefoil/12")
    expect(phone.message).to_contain_text("New to Trefoil?")
    phone.press("Rules")
    expect(phone.dialog).to_contain_text("Trefoil")
    phone.press("Close")
    phone.tap(phone.button("Lesson"))
    for number, card in enumerate(("JC", "QS", "KH"), 1):
        at_step(phone, number)
        phone.tap(card)
    at_step(phone, 4)
    before = phone.position
    phone.press("Redeal")
    at_step(phone, 5)
    assert phone.position.home == before.home and phone.position.fans != before.fans
    phone.press("Skip")
    phone.expect_position(deal("trefoil", 12))
    expect(phone.button("Lesson")).to_be_hidden()

    phone.menu("Learn")
    phone.press("Course")
    quiz = finish(make(GAMES["trefoil"], STEPS[0].wish, STEPS[0].seed))
    phone.wait("html[data-stage=course]")
    phone.tap(quiz.answers[0])
    phone.expect_verdict("winnable")
    assert phone.marked("core") == {f"card-{quiz.subject}", f"card-{quiz.answers[0]}"}
    phone.press("Next step")
    expect(phone.page.locator("#game-name")).to_have_text("Course: 2 of 30")
    phone.menu("Learn")
    expect(phone.dialog).to_contain_text("1 of 30 done")
    assert phone.results() == []


def test_the_lesson_works_by_keyboard_and_then_speaks_of_keys(seated):
    seated.show("clover-leaf/617").menu("How to play")
    seated.dialog.locator("[data-action=lesson]").press("Enter")
    expect(seated.page.locator("#spoken")).to_contain_text("press Enter")
    seated.page.locator("#fan-1").focus()
    seated.keys("Enter")
    at_step(seated, 2)
    seated.page.locator("#fan-1").focus()
    seated.keys("Space", "Space")
    at_step(seated, 3)
    seated.press("Skip")
    seated.expect_position(deal("clover-leaf", 617))


def test_a_question_is_answered_on_a_button_drawn_and_shared(phone):
    open_puzzle(phone.show("fan/85"), "choose")
    quiz, link = quiz_on(phone), phone.page.url.partition("#")[2]
    assert phone.page.locator("[data-fan]").count() == len(quiz.position.fans) < 12
    expect(phone.page.locator("#arrows [data-pull]")).to_have_count(3)
    phone.tap(phone.page.locator(f'#options [data-value="{quiz.trap}"]'))
    phone.expect_verdict("lost")
    assert f"card-{quiz.trap.card}" in phone.marked("core")
    right = phone.page.locator("[data-answer=right]")
    expect(right).to_have_attribute("data-value", str(quiz.answers[0]))
    phone.press("Why?")
    phone.wait("html[data-stage=why]")
    phone.back().press("Next puzzle")
    phone.until("(link) => !location.hash.endsWith(link)", link)
    assert quiz_on(phone).theme == "choose"
    phone.follow(link)
    expect(phone.page.locator("#deal-name")).to_have_text("From a link")
    assert phone.position.fans == Link.parse(link).start.fans


def test_a_losing_position_is_a_puzzle_straight_after_the_game(seated):
    number, moves = first_mistake("fan")
    seated.show(f"fan/{number}").play(*moves)
    seated.menu("Give up")
    seated.press("Give up and review")
    seated.until_stored(lambda texts: any(key.startswith("slips/") for key in texts))
    seated.menu("Learn")
    seated.press("Your mistakes")
    expect(seated.message).to_contain_text("You went wrong here")
    seated.expect_position(deal("fan", number))
