"""One document from two copies that were changed apart, in two tabs or on two devices."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from clover.errors import CloverError
from clover.game.game import Game, Origin
from clover.profile.records.results import reconciled
from clover.profile.saves import formats
from clover.profile.saves.fields import Document, NewerError, decode, encode
from clover.tasks import Task


def merged(key: str, ours: str, theirs: str, set_aside: Callable[[str, str], None]) -> Task[str]:
    """Where only one can stand and neither is the better, it is `ours`."""
    kind = key.partition("/")[0]
    if ours == theirs or kind == "set-aside":
        return ours
    found: list[Any] = []
    for text, other in ((ours, theirs), (theirs, ours)):
        try:
            found.append((yield from _reading(kind, decode(text))))
        except NewerError:
            return text
        except CloverError:
            set_aside(key, text)
            return other
    if kind in ("game", "moves"):
        before, both = formats.write_game(found[0]), formats.write_game((yield from joined(*found)))
        return ours if both == before else encode(both)
    if kind == "result":
        result = reconciled(*found)
        return ours if result == found[0] else encode(formats.write_result(result))
    return theirs if found[1] < found[0] else ours


def _reading(kind: str, document: Document) -> Task[Any]:
    """A game, a result, or else a rank: the lower stands."""
    if kind in ("game", "moves"):
        return (yield from formats.reading_game(document))
    if kind == "result":
        return formats.read_result(document)
    # The latest choice stands, and the earliest note.
    return _time(document.get("since", document.get("ended"))) - _time(document.get("at"))


def _time(value: object) -> int:
    return value if type(value) is int else 0


def joined(ours: Game, theirs: Game) -> Task[Game]:
    """It has every move of both, and stands where it got furthest."""
    both = yield from formats.reading_game(formats.write_game(ours))
    if theirs.history.start != ours.history.start:
        return both
    numbers = yield from both.history.absorb(theirs.history)
    count = len(both.history.steps)

    def standing(game: Game) -> tuple[bool, bool, int, int]:
        has_all = len(game.history.steps) == count
        if has_all:
            return True, False, 0, game.touched
        return False, game.position.is_won, game.history.move_count, game.touched

    if standing(theirs) > standing(ours):
        both.history.go_to(numbers[theirs.history.cursor], numbers[theirs.history.tip])
        both.held = theirs.held
    later = max(ours, theirs, key=lambda game: game.touched)
    return replace(
        both,
        origin=Origin.OWN if theirs.origin is Origin.OWN else ours.origin,
        day=ours.day or theirs.day,
        level=ours.level or theirs.level,
        late=all(game.late for game in (ours, theirs) if game.is_started)
        and (ours.late or theirs.late),
        seconds=max(both.seconds, theirs.seconds),
        hints=max(ours.hints, theirs.hints),
        undos=max(ours.undos, theirs.undos),
        helped=ours.helped or theirs.helped,
        closed=ours.closed or theirs.closed,
        is_retried=later.is_retried,
        beat=later.beat or ours.beat or theirs.beat,
        touched=later.touched,
    )
