"""The table before Python is up, and every way of failing to start."""

import pytest
from playwright.sync_api import expect

from clover import deal, solve

BOXES = "all => all.map((card) => card.getBoundingClientRect().toJSON())"


def boxes(player):
    return player.page.locator("[data-card]").evaluate_all(BOXES)


def restart_slowly(player, link=""):
    """Load the page again with Python held back. Returns the gate."""
    player.page.goto("about:blank")
    player.devtools.send("Network.clearBrowserCache")
    gate = player.host.hold("*.wasm")
    player.open(link, wait=False)
    return gate


def test_a_first_visit_shows_a_winnable_deal_keeps_a_tap_and_does_not_jump(phone, host):
    gate = host.hold("*.wasm")
    start = phone.open(wait=False).position
    assert solve(start).verdict == "winnable"
    phone.until("() => progress.value > 0.1")
    assert phone.page.evaluate("progress.value") < 0.5
    before = boxes(phone)
    move = next(move for move in start.legal_moves() if move.to == "home")
    for _ in range(2):
        phone.page.touchscreen.tap(*phone.point(move.card))
    gate.set()
    assert phone.ready().position == start.play(move)
    phone.press("Undo")
    assert boxes(phone) == before


def test_the_saved_game_shows_at_once_but_never_for_another_link(player, host):
    host.hold("sw.js")
    player.open("midnight-clover/1").set("Theme", "Dark")
    left = player.follow_line(3)
    before = boxes(player)
    gate = restart_slowly(player)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert (player.position, boxes(player)) == (left, before)
    gate.set()
    assert boxes(player.ready()) == before

    gate = restart_slowly(player, "clover-leaf/617")
    expect(player.page.locator("[data-card]:visible")).to_have_count(0)
    gate.set()
    assert player.ready().position == deal("clover-leaf", 617)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("pyodide.asm.wasm", "missing"),
        ("pyodide.asm.wasm", "truncated"),
        ("python_stdlib.zip", "truncated"),
        ("pyodide.asm.mjs", "truncated"),
        ("core.js", "missing"),
        ("main.py", "missing"),
        ("page.zip", "truncated"),
    ],
)
def test_a_broken_file_is_reported_and_retry_mends_it(player, host, name, fault):
    host.faults[f"*/{name}"] = fault
    player.open(wait=False).wait("html[data-state=failed]")
    expect(player.page.get_by_role("alert")).to_contain_text("Clover could not start")
    expect(player.page.get_by_role("progressbar")).to_be_hidden()
    host.faults.clear()
    with player.page.expect_navigation(url=f"{host.url}*"):
        player.press("Retry")
    player.problems.clear()
    player.ready()


def test_a_stalled_download_ends_in_a_message(player, host):
    player.page.clock.install()
    host.hold("*.wasm")
    player.open(wait=False).until("() => progress.value > 0.1")
    while not player.button("Retry").is_visible():
        player.page.clock.fast_forward("01:00")
    expect(player.page.get_by_role("alert")).to_contain_text("stalled")


def test_without_webassembly_there_is_a_message_and_no_retry(player):
    player.page.add_init_script("delete window.WebAssembly")
    player.open(wait=False)
    expect(player.page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    expect(player.button("Retry")).to_be_hidden()


def test_without_javascript_there_is_a_message(visit):
    player = visit(java_script_enabled=False).open(wait=False)
    expect(player.page.locator("noscript p")).to_be_visible()
    expect(player.page.locator("progress")).to_be_hidden()


def test_an_unexpected_error_is_shown_and_the_game_resumes(player):
    left = player.open().follow_line(2)
    player.page.evaluate("() => { HTMLDialogElement.prototype.showModal = () => null.broken }")
    player.menu("Records")
    expect(player.notice).to_contain_text("Something went wrong")
    with player.page.expect_navigation():
        player.press("Resume")
    assert player.ready().position == left
    player.forgive("broken")


def test_the_policy_stops_injected_script(player):
    player.open().page.evaluate(
        "document.body.insertAdjacentHTML('beforeend', '<b id=bait onclick=window.bitten=1>')"
    )
    player.page.evaluate("bait.click()")
    assert player.page.evaluate("window.bitten") is None
    player.forgive("Content Security Policy")
