"""Three kinds of visitor. Whatever reaches a console, or another origin, fails the test.

`arrive` comes for the first time, from `host`. `visit` returns to a browser that has been here
once, and whose server is gone: so it plays offline, and starts quickly. `seated` is in that
browser too, at a page that is already running, with nothing stored.
"""

import pytest
from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.host import Host
from e2e.player import DESKTOP, PHONE, Player, new_context


def pytest_collection_modifyitems(items):
    """Browser tests come first, as they are the longest, and the seated ones together."""
    items.sort(key=lambda i: ("browser" not in i.fixturenames, "seated" in i.fixturenames))


# Not for the whole session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, chromium.UNOPTIMISED)


@pytest.fixture(scope="package")
def been_here(browser, site):
    clipboard = ["clipboard-read", "clipboard-write"]
    context = new_context(
        browser, has_touch=True, permissions=clipboard, timezone_id="Pacific/Auckland"
    )
    first = Player(context, Host(site)).open()
    first.wait("html[data-offline][data-quick]")
    assert first.problems == []
    first.devtools.send("Network.clearBrowserCache")
    first.leave()
    first.host.stop()
    return context, first.host


@pytest.fixture(scope="package")
def running():
    """The tab that `seated` tests pass on to each other, if one is open."""
    return []


@pytest.fixture
def seated(been_here, running):
    player = running.pop() if running else Player(*been_here).open()
    player.resize(DESKTOP)
    yield player
    problems = list(player.problems)
    try:
        player.start_over()
    except BaseException:
        player.leave()
        raise
    running.append(player)
    assert problems == []


@pytest.fixture
def phone(seated):
    seated.resize(PHONE)
    return seated


@pytest.fixture
def visit(been_here, running):
    """Opens a tab. The tabs of one test share their storage, which starts empty."""
    players = []
    if running:
        running.pop().leave()

    def visit(size=DESKTOP, motion=False):
        players.append(player := Player(*been_here))
        player.resize(size)
        return player.with_motion(motion)

    yield visit
    problems = [problem for player in players for problem in player.problems]
    for player in players:
        player.leave()
    assert problems == []


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture
def host(site):
    host = Host(dict(site))
    yield host
    host.stop()


@pytest.fixture
def arrive(browser, host):
    players = []

    def arrive(size=DESKTOP, touch=False, beside=None, **options):
        context = beside.context if beside else new_context(browser, size, touch, **options)
        players.append(Player(context, host))
        return players[-1]

    yield arrive
    problems = [problem for player in players for problem in player.problems]
    for context in {player.context for player in players}:
        context.close()
    assert problems == []


@pytest.fixture
def newcomer(arrive):
    return arrive()
