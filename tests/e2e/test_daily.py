"""The daily deal and the calendar, in Auckland, where it is tomorrow before it is elsewhere."""

from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from clover import GAMES, deal
from clover.analysis.deal_search import daily
from clover.tasks import finish

SECOND_OF_JANUARY = datetime(2027, 1, 1, 20, tzinfo=UTC)


def deal_of(game, day):
    return deal(game, finish(daily(GAMES[game], day)))


def test_the_daily_deal_follows_the_local_date_displaces_nothing_and_is_shared(seated):
    own = seated.set_date(SECOND_OF_JANUARY).switch("clover-leaf").follow_line(1)
    expect(seated.button("Daily deal")).to_have_accessible_description("● Waiting")
    seated.menu("Daily deal")
    seated.expect_position(start := deal_of("clover-leaf", date(2027, 1, 2)))
    expect(seated.page.locator("#deal-name")).to_have_text("Daily deal, 2 Jan 2027")
    seated.win_by_hints()
    expect(seated.button("Daily deal")).to_have_accessible_description("✓ Won")
    expect(seated.page.locator("#victory")).to_contain_text("The solver took")
    seated.page.evaluate("() => { navigator.share = async ({text}) => { window.sent = text } }")
    seated.press("Share")
    line = seated.page.evaluate("delete navigator.share, sent")
    assert line.startswith("🍀 Clover Leaf, daily deal of 2 Jan 2027: won in ")
    assert seated.records()["Daily streak"] == "1"
    seated.menu("Clover Leaf")
    expect(seated.page.locator("#deal-name")).not_to_contain_text("Daily")
    assert seated.position == own

    moves = seated.results()[0]["moves"]
    seated.start_over()
    seated.set_date(SECOND_OF_JANUARY).follow(line.partition("#")[2])
    seated.expect_position(start)
    expect(seated.message).to_contain_text(f"Your friend won this deal in {moves} moves")


def test_tomorrow_does_not_open_on_yesterdays_win_and_says_that_a_deal_is_waiting(player):
    player.set_date(SECOND_OF_JANUARY).open().menu("Daily deal")
    player.expect_position(deal_of("clover-leaf", date(2027, 1, 2)))
    player.win_by_hints()
    player.set_date(SECOND_OF_JANUARY + timedelta(days=1)).step_out()
    expect(player.open().message).to_have_text("Today's daily deal is waiting.")
    assert not player.is_won
    player.press("Play it")
    player.expect_position(deal_of("clover-leaf", date(2027, 1, 3)))


def test_a_past_day_is_played_from_the_calendar_is_marked_late_and_mends_no_streak(phone):
    phone.set_date(SECOND_OF_JANUARY).menu("Calendar")
    expect(phone.dialog.get_by_role("heading", name="January 2027")).to_be_visible()
    expect(phone.dialog.get_by_role("button", name="3 Jan 2027")).to_have_count(0)
    phone.press("1 Jan 2027")
    phone.hit(phone.dialog.get_by_role("button", name="Midnight Clover"))
    phone.expect_position(deal_of("midnight-clover", date(2027, 1, 1)))
    expect(phone.message).to_contain_text("A win is marked as late")
    phone.win_by_hints()
    assert phone.records().items() >= {"Won": "1", "Daily streak": "0"}.items()
    phone.menu("Calendar")
    expect(phone.button("1 Jan 2027, Midnight Clover won late")).to_be_visible()
    phone.press("Month before")
    expect(phone.dialog.get_by_role("heading", name="December 2026")).to_be_visible()
