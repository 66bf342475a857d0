"""Ways to lay something over the game and get some way into it. Each gives the position reached."""

from clover import deal
from positions import first_mistake


def _mistake(player):
    number, moves = first_mistake("clover-leaf")
    player.show(f"clover-leaf/{number}")
    return deal("clover-leaf", number), moves


def begin_puzzle(player):
    player.menu("Puzzles")
    player.wait("html[data-stage=puzzle] [data-verdict='']")
    return player.follow_line(1)


def begin_lesson(player):
    player.menu("How to play")
    player.hit(player.dialog.locator("[data-action=lesson]"))
    player.wait("html[data-stage=lesson]")
    player.click("JC")
    player.click("2H")
    player.wait("#deal-name:has-text('Step 2')")
    return player.position


def begin_review(player):
    start, moves = _mistake(player)
    player.play(*moves)
    player.menu("Give up")
    player.press("Give up and review")
    # It opens at the mistake.
    player.expect_position(start.play(moves[0]))
    player.press("Redo")
    player.expect_position(later := start.play(moves[0]).play(moves[1]))
    return later


def begin_why(player):
    _, moves = _mistake(player)
    player.play(moves[0])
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
