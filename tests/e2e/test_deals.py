"""Fair deals, the daily deal, records and sharing."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from clover import GAMES, Position, deal, solve
from clover.play.dealer import daily, level
from clover.tasks import finish
from e2e.saved import a_streak_of_one, one_move_from_winning, store

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def new_deal(player):
    address = player.page.url
    player.press("New deal")
    expect(player.page).not_to_have_url(address)
    return player.position


def test_new_deals_are_winnable_and_rated_without_waiting_for_the_worker(player, host):
    host.hold("*/worker.py")
    player.open("alexander-the-great/1")
    assert all(solve(new_deal(player)).verdict == "winnable" for _ in range(8))
    for name in ("Easy", "Hard"):
        player.set("Deals", name)
        assert finish(level(new_deal(player))) == name.lower()


def test_the_worker_rates_deals_ahead(player):
    player.open().wait("html[data-solver=ready]")
    player.set("Deals", "Medium")
    assert [finish(level(new_deal(player))) for _ in range(3)] == ["medium"] * 3


def test_the_daily_deal_follows_the_local_date_and_displaces_nothing(visit):
    player = visit(timezone_id="Pacific/Auckland")
    player.page.clock.set_system_time(datetime(2027, 1, 1, 20, tzinfo=UTC))
    own = player.open().follow_line(1)
    player.menu("Daily deal")
    number = finish(daily(GAMES["clover-leaf"], date(2027, 1, 2)))
    expect(player.page.locator("#deal-name")).to_have_text(f"Daily deal {number}")
    player.win_by_hints()
    assert player.records()["Daily streak"] == "1"
    player.menu("Clover Leaf")
    expect(player.page.locator("#deal-name")).not_to_contain_text("Daily")
    assert player.position == own


@pytest.mark.parametrize(
    ("number", "verdict", "streak"), [(1, "lost", "0"), (36, "unwinnable", "1")]
)
def test_leaving_warns_and_ends_the_streak_unless_the_deal_was_hopeless(
    player, number, verdict, streak
):
    store(player, a_streak_of_one()).open().deal(number)
    player.play(player.position.legal_moves()[0])
    started = player.position
    player.press("New deal")
    player.press("Keep playing")
    assert player.position == started
    player.press("New deal")
    player.press("Give up and deal")
    player.until("(word) => Object.values(localStorage).join().includes(word)", f':"{verdict}"')
    assert player.records().items() >= {"Played": "2", "Streak": streak, "Best streak": "1"}.items()


def test_an_unaided_win_counts_once_sets_records_and_can_be_replayed(player):
    data, last = one_move_from_winning()
    store(player, data).open().play(last)
    player.press("Undo")
    player.press("Redo")
    moves = player.page.locator("#move-count").inner_text().split()[0]
    player.menu("Records")
    expected = {"Played": "1", "Won without help": "1", "Fewest moves": moves}
    assert player.figures().items() >= expected.items()
    expect(player.dialog.get_by_role("img", name="1 of the last 1 deal won")).to_be_visible()
    player.press("Replay deal 617")
    expect(player.page.locator("#move-count")).to_have_text("0 moves")
    assert player.position == deal("clover-leaf", 617)


def test_the_clock_stops_while_the_page_is_hidden(player):
    player.page.clock.install()
    player.open("clover-leaf/617").click("2C")
    player.wait("html[data-solver=ready]")
    player.page.clock.fast_forward("10:00")
    player.page.evaluate(HIDE, True)
    player.page.clock.fast_forward("20:00")
    player.page.evaluate(HIDE, False)
    player.click("2S")
    expect(player.page.locator("#clock")).to_contain_text("10:")


def test_a_shared_position_opens_elsewhere_and_costs_its_reader_nothing(visit):
    sender = visit(permissions=["clipboard-read", "clipboard-write"]).open("clover-leaf/1")
    shared = sender.follow_line(4)
    sender.menu("Share")
    copies = []
    for name in ("a link to this deal", "a link to this position", "this position as text"):
        sender.press(f"Copy {name}")
        sender.until("async () => await navigator.clipboard.readText() === copied.value")
        copies.append(sender.page.evaluate("navigator.clipboard.readText()"))
    assert copies[0] == f"{sender.host.url}#clover-leaf/1"
    assert Position.parse(copies[2]) == shared

    reader = store(visit(), a_streak_of_one()).open()
    reader.deal(2)
    own = reader.follow_line(1)
    reader.page.goto("about:blank")
    reader.open(copies[1].partition("#")[2].replace("/", "%2F") + ".")
    assert reader.position == shared
    reader.win_by_hints()
    assert reader.records().items() >= {"Played": "1", "Streak": "1"}.items()
    reader.follow("clover-leaf/2")
    assert reader.position == own


def test_a_paste_is_opened_or_its_fault_is_named_as_text(player):
    own = player.open().follow_line(1)
    text = str(deal("alexander-the-great", 5))
    player.menu("Share")
    field = player.page.get_by_label("Paste a position")
    field.fill(text + "\n<img/src=x>")
    player.press("Open")
    expect(player.dialog.get_by_role("alert")).to_have_text("Line 15: unknown card '<img/src=x>'.")
    assert player.position == own
    field.fill(text.lower())
    player.press("Open")
    player.play(player.position.legal_moves()[0])
    pasted = player.position
    player.menu("Clover Leaf")
    player.wait("html[data-game=clover-leaf]")
    assert player.position == own
    player.menu("Pasted position")
    assert player.reload().position == pasted


def test_a_bad_link_is_named_as_text_and_the_game_is_untouched(player):
    own = player.open().follow_line(1)
    player.page.goto("about:blank")
    player.open("<img%20src=x>x/1")
    expect(player.notice).to_contain_text("unknown game '<img src=x>x'")
    player.follow("clover-leaf/617/2Ch-9Dh")
    expect(player.notice).to_contain_text("move 2: 9♦ is covered")
    assert player.position == own
