"""The daily deal and the calendar, in Auckland, where it is tomorrow before it is elsewhere."""

import re
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from clover import daily_deal, deal

MONDAY = datetime(2027, 1, 3, 20, tzinfo=UTC)
THURSDAY = MONDAY + timedelta(days=3)


def deal_of(game, day):
    return deal(game, daily_deal(game, date(2027, 1, day)))


def test_the_featured_deal_follows_the_local_date_and_its_win_is_stamped_rated_and_shared(seated):
    own = seated.set_date(THURSDAY).switch("trefoil").follow_line(1)
    entry = seated.button("Daily deal")
    expect(entry).to_have_accessible_description("● No. 2564 · Fan")
    seated.menu("Daily deal")
    seated.press("Play")
    seated.expect_position(start := deal_of("fan", 7))
    expect(seated.page.locator("#deal-name")).to_have_text("Daily No. 2564")
    seated.play("TC>7")
    seated.press("Undo")
    seated.win_by_hints()
    expect(entry).to_have_accessible_description("✓ No. 2564 · 1-day streak")
    stamp = seated.page.locator("#victory-daily")
    expect(stamp).to_contain_text(re.compile(r"1-day streak.*Rating \d{3}\? \(−\d+\)"))
    seated.page.evaluate("() => { navigator.share = async ({text}) => { window.sent = text } }")
    seated.press("Share")
    line = seated.page.evaluate("delete navigator.share, sent")
    assert re.match("🍀 Fan · Daily No. 2564\n🟦{8}\nWon in ", line)
    seated.hit(stamp)
    expect(seated.button("7 Jan 2027: Won").locator("[data-mark=won]")).to_be_visible()
    seated.press("Close")
    seated.menu("Records")
    expect(seated.dialog.get_by_role("img", name="Your rating day by day")).to_be_visible()
    seated.press("Close")
    seated.menu("Trefoil")
    seated.expect_position(own)

    moves = seated.results()[0]["moves"]
    seated.start_over()
    seated.set_date(THURSDAY).follow(line.partition("#")[2])
    seated.expect_position(start)
    expect(seated.message).to_contain_text(f"Your friend won this deal in {moves} moves")


def test_tomorrow_does_not_open_on_yesterdays_win_and_says_that_a_deal_is_waiting(player):
    player.set_date(MONDAY).open().menu("Daily deal")
    player.press("Play")
    player.expect_position(deal_of("clover-leaf", 4))
    player.win_by_hints()
    # A result that is still in the journal is read sooner than one of yesterday would be.
    assert len(player.results()) == 1
    player.set_date(MONDAY + timedelta(days=1)).step_out()
    expect(player.open().message).to_have_text("Today's daily deal is waiting: Midnight Clover.")
    assert not player.is_won
    player.press("Play it")
    player.expect_position(deal_of("midnight-clover", 5))


def test_a_past_day_is_played_from_the_calendar_is_marked_late_and_mends_no_streak(phone):
    phone.set_date(MONDAY).menu("Daily deal")
    expect(phone.dialog.get_by_role("heading", name="January 2027")).to_be_visible()
    expect(phone.dialog.get_by_role("button", name="5 Jan 2027")).to_have_count(0)
    phone.press("3 Jan 2027")
    expect(phone.page.locator("#featured")).to_contain_text("Alexander the Great")
    phone.hit(phone.dialog.get_by_role("button", name="Midnight Clover"))
    phone.expect_position(deal_of("midnight-clover", 3))
    expect(phone.message).to_contain_text("A win is marked as late")
    phone.win_by_hints()
    phone.menu("Daily deal")
    expect(phone.button("3 Jan 2027: Won late")).to_be_visible()
    expect(phone.dialog).to_contain_text("No streak")
    phone.press("Month before")
    expect(phone.dialog.get_by_role("heading", name="December 2026")).to_be_visible()
