import pytest
from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.host import Host
from e2e.player import DESKTOP, PHONE, Player, new_context


# Not for the whole session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # A test is over before optimising the interpreter's WebAssembly could pay.
        yield chromium.launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def host(site):
    host = Host(dict(site))
    yield host
    host.stop()


@pytest.fixture
def visit(browser, host):
    """Makes players. Whatever reaches a console, or another origin, fails the test."""
    players = []

    def visit(size=DESKTOP, touch=False, beside=None, **options):
        context = beside.context if beside else new_context(browser, size, touch, **options)
        players.append(Player(context, host))
        return players[-1]

    yield visit
    problems = [problem for player in players for problem in player.problems]
    for context in {player.context for player in players}:
        context.close()
    assert problems == []


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(PHONE, touch=True)
