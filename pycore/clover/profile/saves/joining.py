"""One game from two copies that were played on apart, in two tabs or on two devices."""

from __future__ import annotations

from dataclasses import replace

from clover.game.game import Game
from clover.profile.saves import formats
from clover.tasks import Task


def joined(ours: Game, theirs: Game) -> Task[Game]:
    """It has every move of both, and stands where it got furthest."""
    both = yield from formats.reading_game(formats.write_game(ours))
    if theirs.history.start != ours.history.start:
        return both
    numbers = yield from both.history.absorb(theirs.history)
    is_news = len(both.history.steps) > len(ours.history.steps)
    only_theirs = len(both.history.steps) == len(theirs.history.steps)
    is_further = only_theirs or theirs.history.move_count > ours.history.move_count
    if is_news and not ours.position.is_won and (is_further or theirs.position.is_won):
        both.history.go_to(numbers[theirs.history.cursor], numbers[theirs.history.tip])
        both.held = theirs.held
    return replace(
        both,
        seconds=max(both.seconds, theirs.seconds),
        hints=max(ours.hints, theirs.hints),
        undos=max(ours.undos, theirs.undos),
        helped=ours.helped or theirs.helped,
        closed=ours.closed or theirs.closed,
    )
