"""Storage prepared with the package itself, so that a test can begin late in a game."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import takewhile
from pathlib import Path

from e2e import database
from harness.tabs import Tab, line_from

SAMPLES = Path(__file__).parent.parent / "samples"


def left_by(play):
    """What is stored once `play` has had a tab with no browser, and what `play` returned."""

    def playing():
        outcome = play(tab := Tab())
        tab.close()
        return tab.device.texts(), outcome

    # Playwright's event loop has this thread.
    with ThreadPoolExecutor() as threads:
        return threads.submit(playing).result()


@cache
def one_move_from_winning():
    """The player's own deal 617, and the move after which it finishes itself."""

    def play(tab):
        for move in takewhile(lambda _: not tab.game.closed, line_from(tab.game.position)):
            tab.play(move)
            yield move

    _, (*moves, last) = left_by(lambda tab: list(play(tab)))
    return left_by(lambda tab: tab.play(*moves))[0], last


@cache
def a_streak_of_one():
    return left_by(Tab.follow)[0]


@cache
def own_deal(number, game="clover-leaf", after_a_win=False):
    """As if New deal had come up with this deal."""

    def play(tab):
        if after_a_win:
            tab.follow()
        tab.own(number, game)

    return left_by(play)[0]


def of_version(version):
    """What an older release left in `localStorage`: wins, unfinished games and settings."""
    return json.loads((SAMPLES / f"storage-v{version}.json").read_text())


def store(player, texts):
    """Put documents in the database: before the site opens, or as another tab would."""
    return _put(player, lambda: database.write(player.page, texts))


def store_locally(player, texts):
    """Put them in `localStorage`, where older releases kept everything."""
    script = """(texts) => Object.entries(JSON.parse(texts))
        .forEach(([key, text]) => localStorage.setItem(`clover:${key}`, text))"""
    return _put(player, lambda: player.page.evaluate(script, json.dumps(texts)))


def _put(player, write):
    if not (is_running := player.is_running):
        player.step_out()
    write()
    if is_running:
        database.tell(player.page)
    return player
