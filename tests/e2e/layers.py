"""Ways to lay something over the game and get some way into it. Each gives the position reached."""

from clover.analysis.narrowing import narrowed
from clover.analysis.posing.asking import ask
from clover.analysis.themes import Theme
from clover.tasks import finish
from positions import first_mistake


def _mistake(player):
    number, moves = first_mistake("clover-leaf")
    player.show(f"clover-leaf/{number}")
    return moves


def open_puzzle(player, theme):
    player.menu("Learn")
    player.dialog.get_by_label("Puzzle theme").select_option(theme)
    player.press("Puzzles")
    player.wait("html[data-stage=puzzle] [data-verdict='']")
    return player.position


def begin_puzzle(player):
    """A wrong move, since after the right one the rest would play itself."""
    start = open_puzzle(player, "win")
    player.play(finish(ask(narrowed(start), Theme.WIN)).trap)
    player.expect_verdict("lost")
    return player.position


def begin_lesson(player):
    player.menu("How to play")
    player.hit(player.dialog.locator("[data-action=lesson]"))
    player.wait("html[data-stage=lesson]")
    player.click("JC")
    player.wait("#deal-name:has-text('Step 2')")
    return player.position


def begin_review(player):
    player.play(*_mistake(player))
    player.menu("Give up")
    player.press("Give up and review")
    player.wait("html[data-stage=analysis] #stretches .mistake")
    opening = player.position
    player.press("Redo")
    assert player.position != opening
    return player.position


def begin_why(player):
    player.play(_mistake(player)[0])
    player.press("Hint")
    player.press("Why?")
    player.wait("html[data-stage=why]")
    return player.position


LAYERS = {
    "puzzle": begin_puzzle,
    "lesson": begin_lesson,
    "analysis": begin_review,
    "why": begin_why,
}
"""By the `data-stage` of each."""
