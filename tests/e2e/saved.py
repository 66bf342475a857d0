"""Storage prepared with the package itself, so that a test can begin late in a game."""

import json
from pathlib import Path

from clover import solve
from harness.device import MemoryStorage, move, open_session, win


def one_move_from_winning():
    """The player's own deal 617, and the move after which it finishes itself."""
    session = open_session(storage := MemoryStorage())
    move(session, len(win(open_session())) - 1)
    return storage.data, solve(session.game.position).line[0]


def a_streak_of_one():
    win(open_session(storage := MemoryStorage()))
    return storage.data


def version_1():
    """What the first release stored, with a win and two unfinished games."""
    return json.loads((Path(__file__).parent.parent / "samples" / "storage-v1.json").read_text())


def store(player, data):
    """Put the data in the browser: before the site opens, or as another tab would."""
    if not player.is_running:
        player.step_out()
    player.page.evaluate(
        """(text) => {
            Object.entries(JSON.parse(text))
                .forEach(([key, value]) => localStorage.setItem(`clover:${key}`, value));
            dispatchEvent(new StorageEvent("storage"));
        }""",
        json.dumps(data),
    )
    return player
