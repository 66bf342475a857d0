"""How a game ended, and which endings count."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from clover.analysis.level import Level
from clover.tasks import Task

CHUNK = 400
"""How many results are gone through between pauses."""


class Outcome(StrEnum):
    WON = "won"
    LEFT = "left"
    """Given up, and not yet known to have been winnable."""
    LOST = "lost"
    """Given up or shown, though it could have been won."""
    UNWINNABLE = "unwinnable"
    PASSED = "passed"
    """Not won, with no streak at stake."""


class DealResult(NamedTuple):
    """How one game ended. Its id is the game's, so it can be stored only once."""

    id: str
    game: str
    number: int
    outcome: Outcome
    ended: int
    """Milliseconds since 1970."""
    zone: int
    """Minutes east of UTC at the end."""
    seconds: int
    moves: int
    helped: bool
    day: date | None
    undos: int | None = None
    """None in a result of version 1, which did not say."""
    level: Level | None = None
    late: bool = False
    """A daily deal that ended after its day."""

    @property
    def ended_on(self) -> date:
        """The player's own date at the end."""
        return date(1970, 1, 1) + timedelta(minutes=self.zone, milliseconds=self.ended)

    def could_be_of(self, day: date) -> bool:
        """Whether it ended late enough to have been played as that day's deal."""
        return self.ended_on >= day - timedelta(days=1)


# Where two devices ended one game differently, the later in this list stands.
_STANDING = (Outcome.PASSED, Outcome.LEFT, Outcome.LOST, Outcome.UNWINNABLE, Outcome.WON)


def zone_of(moment: datetime) -> int:
    return (moment.utcoffset() or timedelta()) // timedelta(minutes=1)


def reconciled(one: DealResult, other: DealResult) -> DealResult:
    """The one result of a game that ended in two places. Help that either had is kept."""
    kept = max(one, other, key=lambda f: (_STANDING.index(f.outcome), -f.ended, str(f)))
    # Giving up opens the review, so a later win of the same game knew more than it should.
    was_seen = any(f.outcome is not Outcome.WON and f.ended < kept.ended for f in (one, other))
    helped = one.helped or other.helped or (kept.outcome is Outcome.WON and was_seen)
    kept = _with_best(kept._replace(helped=helped), other if kept is one else one)
    daily = kept if kept.day else one if one.day else other
    return kept._replace(day=daily.day, late=daily.late)


def _with_best(kept: DealResult, other: DealResult) -> DealResult:
    """Of two wins of one deal, the better time and the fewer moves, unless those had help."""
    if other.outcome is not Outcome.WON or kept.outcome is not Outcome.WON or other.helped:
        return kept
    return kept._replace(
        seconds=min(kept.seconds, other.seconds), moves=min(kept.moves, other.moves)
    )


def counting(results: Iterable[DealResult]) -> Task[list[DealResult]]:
    """The results that count, oldest first. A deal that ended on two devices counts once.

    Version 1 counted a replay as a new game, and those stay as they were, daily deals apart.
    """
    kept: list[DealResult | None] = []
    first: dict[tuple[str, int | date], int] = {}
    # By end and then by id, in two sorts: one sort by pairs would hold the page.
    by_id = sorted(results, key=attrgetter("id"))
    yield
    days = {(result.game, result.number): result.day for result in by_id if result.day}
    yield
    for count, result in enumerate(sorted(by_id, key=attrgetter("ended"))):
        if not count % CHUNK:
            yield
        # A plain link to a day's deal was once taken for another deal.
        day = result.day or days.get((result.game, result.number))
        if day and not result.day and result.undos is not None and result.could_be_of(day):
            result = result._replace(day=day, late=result.ended_on > day)
        deal = result.game, result.day or result.number
        index = first.setdefault(deal, len(kept))
        if index == len(kept) or (result.undos is None and not result.day):
            kept.append(result)
        elif result.outcome is Outcome.WON and (old := kept[index]):
            if old.outcome is Outcome.WON:
                kept[index] = _with_best(old, result)._replace(late=old.late and result.late)
            else:
                # A win is never dropped, but the player had seen this deal before.
                first[deal], kept[index] = len(kept), None
                kept.append(result._replace(helped=True))
    return list(filter(None, kept))
