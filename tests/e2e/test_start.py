"""The table before Python is up, and every way of failing to start."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import Error, expect

from clover import deal, solve
from e2e.player import PHONE

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_5 like Mac OS X) Version/16.5 Safari/604.1"

STIRRED = "[scrollX, scrollY, visualViewport.scale, getSelection().toString()]"
# Notes each small module that gets compiled: those are the ones with garbage-collected types.
NOTE_MODULES = """window.compiled = [];
    const note = (bytes) => {
        const found = /JsvError_Check|trampoline_call/.exec(new TextDecoder().decode(bytes));
        if (found) compiled.push(found[0]);
    };
    const {compile, Module} = WebAssembly;
    WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
    WebAssembly.Module = new Proxy(Module, {
        construct: (made, [bytes]) => (note(bytes), new made(bytes)),
    });"""
DAMAGE_IMAGE = """async () => {
    let count = 0;
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of (await cache.keys()).filter(({url}) => url.endsWith("/image"))) {
            const stored = await cache.match(key);
            const bytes = new Uint8Array(await stored.arrayBuffer()).fill(7, 5e6, 6e6);
            await cache.put(key, new Response(bytes, {headers: stored.headers}));
            count++;
        }
    }
    return count;
}"""
# Sealed as a sound one is, but all zeros, for an interpreter with two blocks of memory.
STORE_IMAGE = """async (blocks) => {
    const {storeImage} = await import(new URL(`${clover.app}/image.js`, location));
    const snapshot = new Uint8Array(64 + blocks * 65536);
    snapshot[4] = 64;
    await storeImage(snapshot, new Uint8Array(2 * 65536));
}"""
BOXES = "all => all.map((card) => card.getBoundingClientRect().toJSON())"


def boxes(player):
    return player.page.locator("[data-card]").evaluate_all(BOXES)


def hold_python(player):
    """From the next load on, keep Python back until `letPythonIn()` is called in the page."""
    player.page.add_init_script(
        """const gate = new Promise((open) => (window.letPythonIn = open));
        const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = (...given) => gate.then(() => instantiate(...given));"""
    )
    return player


def let_python_in(player):
    player.page.evaluate("letPythonIn()")
    return player.ready()


def test_a_first_visit_shows_a_winnable_deal_keeps_a_tap_and_does_not_jump(arrive, host):
    phone, gate = arrive(PHONE, touch=True), host.hold("*.wasm")
    start = phone.open(wait=False).position
    assert solve(start).verdict == "winnable"
    phone.until("() => progress.value > 0.1")
    assert phone.page.evaluate("progress.value") < 0.5
    before = boxes(phone)
    move = next(move for move in start.legal_moves() if move.to == "home")
    phone.tap(move.card, times=2)
    gate.set()
    assert phone.ready().position == start.play(move)
    phone.press("Undo")
    assert boxes(phone) == before

    # Only here is the browser a phone's, which would scroll or zoom if it were let.
    phone.swipe(phone.point(start.fans[0][-1]), (300, 700))
    phone.swipe((380, 700), (10, 60))
    phone.tap_at(5, 420, times=2)
    assert phone.page.evaluate(STIRRED) == [0, 0, 1, ""]


def test_the_saved_game_shows_at_once_and_every_early_undo_counts(player):
    player.open("midnight-clover/1").set("Theme", "Dark")
    first, left = player.follow_line(1), player.follow_line(2)
    player.still()
    before = boxes(player)
    hold_python(player).step_out()
    player.open(wait=False)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert (player.position, boxes(player)) == (left, before)
    player.keys("u", "u", "u", "r", "r", "r", "u", "u")
    assert let_python_in(player).position == first
    player.press("Redo", times=2)
    assert boxes(player) == before

    player.step_out()
    player.open("clover-leaf/617", wait=False)
    expect(player.page.locator("#deal-name")).to_have_text("Deal 617")
    expect(player.page.locator("[data-card]:visible")).to_have_count(52)
    start, early = deal("clover-leaf", 617), boxes(player)
    assert player.position == start
    player.click("2C")
    assert let_python_in(player).position == start.play("2C>home")
    player.press("Undo")
    assert all(
        old == pytest.approx(new, abs=0.2) for old, new in zip(early, boxes(player), strict=True)
    )


def test_a_return_visit_starts_the_page_and_the_worker_from_the_image_and_is_still_random(visit):
    def dealt():
        player = visit().open("clover-leaf/617")
        expect(player.page.locator("html[data-quick]")).to_be_attached(timeout=1)
        player.wait("html[data-solver=ready]")
        assert "root" in player.marked("quick-solver")
        player.press("New deal")
        expect(player.page.locator("#deal-name")).not_to_have_text("Deal 617")
        player.follow_line(1)
        (game,) = player.games().values()
        player.leave()
        return game["id"], game["number"]

    assert not set(dealt()) & set(dealt())


def test_a_damaged_image_costs_only_time_and_apples_browsers_avoid_what_crashes_them(arrive):
    player = arrive(user_agent=IPHONE)
    player.page.add_init_script(f"{NOTE_MODULES} delete Navigator.prototype.userAgentData;")
    player.open("clover-leaf/617").wait("html[data-quick][data-offline]")
    assert player.page.evaluate("compiled") == []
    assert not [worker for worker in player.page.workers if "code-keeper" in worker.url]
    player.step_out()
    assert player.page.evaluate(DAMAGE_IMAGE) == 1
    player.open("clover-leaf/617")
    assert player.page.locator("html[data-quick]").count() == 0
    player.press("Hint")
    player.expect_verdict("winnable")


def test_the_image_has_room_to_grow_and_one_that_has_outgrown_it_is_refused(seated):
    room = seated.page.evaluate(
        """async () => (await caches.match(`${clover.app}/image`)).headers.get("room")"""
    )
    assert int(room) > 2_000_000
    with pytest.raises(Error, match="larger than a new interpreter's memory"):
        seated.page.evaluate(STORE_IMAGE, 3)


@pytest.mark.thorough
def test_an_image_that_cannot_be_restored_leaves_its_cause_and_is_not_made_again_at_once(newcomer):
    newcomer.open("clover-leaf/617").wait("html[data-quick][data-offline]")
    newcomer.page.evaluate(STORE_IMAGE, 1)
    newcomer.reload().wait("html[data-slow]")
    assert "magic number" in newcomer.page.locator("html").get_attribute("data-slow")
    assert not newcomer.marked("quick")
    newcomer.set_date(datetime.now() + timedelta(days=3)).page.evaluate("clover.makeImage()")
    newcomer.wait("html[data-quick]")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        pytest.param("pyodide.asm.wasm", "missing", marks=pytest.mark.thorough),
        ("pyodide.asm.wasm", "truncated"),
        pytest.param("python_stdlib.zip", "truncated", marks=pytest.mark.thorough),
        pytest.param("pyodide.asm.mjs", "truncated", marks=pytest.mark.thorough),
        pytest.param("core.js", "missing", marks=pytest.mark.thorough),
        pytest.param("main.py", "missing", marks=pytest.mark.thorough),
        ("page.zip", "truncated"),
    ],
)
def test_a_broken_file_is_reported_and_retry_mends_it(newcomer, host, name, fault):
    host.faults[f"*/{name}"] = fault
    newcomer.open(wait=False).wait("html[data-state=failed]")
    expect(newcomer.page.get_by_role("alert")).to_contain_text("Clover could not start")
    expect(newcomer.page.get_by_role("progressbar")).to_be_hidden()
    host.faults.clear()
    # Not any navigation: a change of the address is one too.
    with newcomer.page.expect_event("domcontentloaded"):
        newcomer.press("Retry")
    newcomer.problems.clear()
    newcomer.ready()


@pytest.mark.parametrize(
    "name", ["pyodide.asm.mjs", pytest.param("interpreter.js", marks=pytest.mark.thorough)]
)
def test_a_module_whose_first_request_is_aborted_does_not_stop_the_start(newcomer, name):
    newcomer.page.route(f"**/{name}", lambda route: route.abort("aborted"), times=1)
    with newcomer.page.expect_event("requestfailed"):
        newcomer.open(wait=False)
    newcomer.wait("html:not([data-state=loading])")
    assert newcomer.is_running


def test_a_stalled_download_ends_in_a_message(newcomer, host):
    newcomer.page.clock.install()
    host.hold("*.wasm")
    newcomer.open(wait=False).until("() => progress.value > 0.1")
    while not newcomer.button("Retry").is_visible():
        newcomer.page.clock.fast_forward("01:00")
    expect(newcomer.page.get_by_role("alert")).to_contain_text("stalled")


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("CSS.supports = (what) => !what.includes(':has')", "too old. It needs iOS 16.4, Chrome"),
    ],
)
def test_an_unfit_browser_gets_a_message_and_no_retry(newcomer, lack, words):
    newcomer.page.add_init_script(lack)
    newcomer.open(wait=False)
    expect(newcomer.page.get_by_role("alert")).to_contain_text(words)
    expect(newcomer.button("Retry")).to_be_hidden()


def test_without_javascript_there_is_a_message(arrive):
    player = arrive(java_script_enabled=False).open(wait=False)
    expect(player.page.locator("noscript [lang=en]")).to_be_visible()
    expect(player.page.locator("#progress")).to_be_hidden()


def test_an_unexpected_error_is_shown_and_the_game_resumes(seated):
    left = seated.show("clover-leaf/1").follow_line(2)
    seated.page.evaluate("() => { HTMLDialogElement.prototype.showModal = () => null.broken }")
    seated.menu("Records")
    expect(seated.notice).to_contain_text("Something went wrong")
    with seated.page.expect_event("domcontentloaded"):
        seated.press("Resume")
    assert seated.ready().position == left
    seated.forgive("broken")


def test_the_policy_stops_injected_script(seated):
    seated.page.evaluate(
        """() => new Promise((refused) => {
            addEventListener("securitypolicyviolation", () => refused(), {once: true});
            document.body.insertAdjacentHTML("beforeend", "<b id=bait onclick=window.bitten=1>");
        })"""
    )
    assert seated.page.evaluate("bait.click(), bait.remove(), window.bitten") is None
    seated.forgive("Content Security Policy")
