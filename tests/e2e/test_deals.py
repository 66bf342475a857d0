"""Fair deals, records and sharing."""

import pytest
from playwright.sync_api import expect

from clover import Position, deal, solve
from clover.analysis.grading import level_of
from clover.tasks import finish
from e2e.saved import one_move_from_winning, own_deal, store


def new_deal(player):
    address = player.page.url
    player.press("New deal")
    expect(player.page).not_to_have_url(address)
    return player.position


def test_new_deals_are_winnable_and_of_the_level_that_stands_beside_them(seated):
    seated.show("alexander-the-great/1")
    assert all(solve(new_deal(seated)).verdict == "winnable" for _ in range(3))
    for name in ("Easy", "Hard"):
        seated.page.get_by_label("Level of new deals").select_option(name)
        expect(seated.page.locator("#deal-level")).to_have_text(f"{name}, winnable")
        assert finish(level_of(new_deal(seated))) == name.lower()
    seated.set("Deals", "Any deal")
    new_deal(seated)
    expect(seated.page.locator("#deal-level")).to_have_text("May be unwinnable")


def test_the_worker_rates_deals_ahead(visit):
    player = visit()
    player.page.add_init_script(
        """window.asked = [];
        for (const kind of [Worker, MessagePort]) {
            const post = kind.prototype.postMessage;
            kind.prototype.postMessage = function (...message) {
                try { asked.push(JSON.stringify(message[0]) ?? "") } catch {}
                return post.apply(this, message);
            };
        }"""
    )
    player.open().wait("html[data-solver=ready]")
    player.follow_line(1)
    player.set("Deals", "Medium")
    # A question crosses in hexadecimal.
    player.until("(word) => asked.some((text) => text.includes(word))", b"medium".hex())
    player.press("New deal")
    player.press("Give up and deal")
    expect(player.page.locator("#deal-level")).to_have_text("Medium, winnable")
    assert finish(level_of(player.position)) == "medium"


@pytest.mark.parametrize(
    ("number", "verdict", "streak"), [(1, "lost", "0"), (36, "unwinnable", "1")]
)
def test_leaving_warns_and_ends_the_streak_unless_the_deal_was_hopeless(
    seated, number, verdict, streak
):
    store(seated, own_deal(number, after_a_win=True)).switch("clover-leaf")
    seated.play(seated.position.legal_moves()[0])
    started = seated.position
    seated.press("New deal")
    seated.press("Keep playing")
    assert seated.position == started
    seated.press("New deal")
    seated.press("Give up and deal")
    seated.until_stored(lambda texts: f'"outcome":"{verdict}"' in "".join(texts.values()))
    told = "could never be won, so it costs you no streak"
    assert (told in seated.notice.text_content() and seated.notice.is_visible()) is (number == 36)
    assert seated.records().items() >= {"Played": "2", "Streak": streak, "Best streak": "1"}.items()


def test_an_unaided_win_counts_once_sets_records_and_can_be_replayed(seated):
    data, last = one_move_from_winning()
    store(seated, data).switch("clover-leaf").play(last)
    expect(seated.page.locator("#victory")).to_contain_text("A clean win")
    expect(seated.page.locator("#victory")).to_contain_text(
        "Your first win at Clover Leaf without help"
    )
    seated.press("Undo")
    seated.press("Redo")
    moves = seated.page.locator("#move-count").inner_text().split()[0]
    seated.menu("Records")
    seated.hit(seated.dialog.get_by_text("Recent deals"))
    expect(seated.dialog.get_by_role("img", name="1 of the last 1 deal won")).to_be_visible()
    expected = {"Played": "1", "Won without help": "1", "Fewest moves": moves}
    assert seated.figures().items() >= expected.items()
    seated.dialog.get_by_label("Game").select_option("All games")
    expect(seated.dialog.get_by_role("row", name="Clover Leaf – 1 1 1")).to_be_visible()
    seated.dialog.get_by_label("Game").select_option("Clover Leaf")
    seated.hit(seated.dialog.get_by_text("Recent deals"))
    seated.press("Replay deal 617")
    expect(seated.message).to_contain_text("this game does not count")
    assert seated.position == deal("clover-leaf", 617)


def test_the_clock_stops_while_the_page_is_hidden(player):
    player.page.add_init_script(
        """window.skipped = 0;
        const now = performance.now.bind(performance);
        performance.now = () => now() + skipped * 60000;"""
    )
    player.open("clover-leaf/617").click("2C")
    player.wait("html[data-solver=ready]")
    player.page.evaluate("skipped += 10")
    player.hide()
    player.page.evaluate("skipped += 20")
    player.hide(False)
    player.click("2S")
    expect(player.page.locator("#clock")).to_contain_text("10:")


def test_a_shared_position_opens_elsewhere_and_costs_its_reader_nothing(seated):
    shared = seated.show("clover-leaf/1").follow_line(4)
    seated.menu("Share")
    copies = []
    for name in ("a link to this deal", "a link to this position", "this position as text"):
        seated.page.evaluate("navigator.clipboard.writeText('nothing yet')")
        seated.press(f"Copy {name}")
        copies.append(seated.clipboard(other_than="nothing yet"))
    assert copies[0] == f"{seated.host.url}#clover-leaf/1"
    assert Position.parse(copies[2]) == shared

    seated.start_over()
    reader = store(seated, own_deal(2, after_a_win=True)).switch("clover-leaf")
    own = reader.follow_line(1)
    reader.follow(copies[1].partition("#")[2].replace("/", "%2F") + ".")
    reader.expect_position(shared)
    reader.win_by_hints()
    assert reader.records().items() >= {"Played": "1", "Streak": "1"}.items()
    reader.follow("clover-leaf/2")
    reader.expect_position(own)


def test_a_bad_link_is_named_as_text_and_the_game_is_untouched(player):
    own = player.open().follow_line(1)
    player.step_out()
    player.open("<img%20src=x>x/1")
    expect(player.notice).to_contain_text("unknown game '<img src=x>x'")
    player.follow("clover-leaf/617/2Ch-9Dh")
    expect(player.notice).to_contain_text("move 2: 9♦ is covered")
    assert player.position == own
