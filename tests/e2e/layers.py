"""Ways to lay something over the game and get some way into it. Each gives the position reached."""

from positions import first_mistake


def _mistake(player):
    number, moves = first_mistake("clover-leaf")
    player.show(f"clover-leaf/{number}")
    return moves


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
