"""The small things remembered beside games and results. Two devices' notes merge by union."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from clover.analysis.principles import Principle
from clover.analysis.themes import TOP_GRADE, Theme
from clover.moves import Move
from clover.profile.practice import Attempt, Slip, Source, Tally
from clover.profile.records.rating import Trial, checked_decisions
from clover.profile.saves.fields import (
    Document,
    Fields,
    day,
    flag,
    game_id,
    identifier,
    number,
    stamped,
    text,
    whole,
)
from clover.profile.saves.vault import Vault

T = TypeVar("T")


class Helped(NamedTuple):
    """A deal on which the player has had help. It outlives the game in which that was given."""

    game: str
    number: int
    since: int = 0
    """Milliseconds since 1970. A win on another device after this was not unaided."""


class Kind(NamedTuple, Generic[T]):
    name: str
    """Its list in a backup, and the start of its keys."""
    read: Callable[[Document], T]
    write: Callable[[T], Document]
    id: Callable[[T], str]

    def key(self, note: T) -> str:
        return f"{self.name}/{self.id(note)}"


def _read_helped(document: Document) -> Helped:
    fields = Fields(document)
    names = fields.need("game", game_id), fields.need("number", number)
    return fields.done(Helped(*names, fields.get("since", whole, 0)))


def _read_slip(document: Document) -> Slip:
    fields = Fields(document)
    names = fields.need("id", identifier), fields.need("game", game_id)
    facts = fields.need("principle", Principle), fields.need("day", day)
    move = fields.get("move", lambda value: Move.parse(text(value)), None)
    return fields.done(Slip(*names, fields.get("link", text, ""), *facts, move))


def _read_attempt(document: Document) -> Attempt:
    fields = Fields(document)
    names = fields.need("puzzle", identifier), fields.need("game", game_id), fields.need("day", day)
    facts = fields.get("ended", whole, 0), fields.get("clean", flag, False)
    kind = fields.get("source", Source, None), fields.get("theme", Theme, None)
    grade = fields.get("grade", lambda value: whole(value, 1, TOP_GRADE), None)
    return fields.done(Attempt(*names, *facts, *kind, grade, fields.get("idea", Principle, None)))


def _read_tally(document: Document) -> Tally:
    fields = Fields(document)
    names = fields.need("game", game_id), fields.need("number", number)
    rounds = fields.need("rounds", whole)
    return fields.done(Tally(*names, min(fields.need("perfect", whole), rounds), rounds))


def _read_trial(document: Document) -> Trial:
    fields = Fields(document)
    names = fields.need("id", identifier), fields.need("game", game_id), fields.need("day", day)
    decisions = fields.need("decisions", lambda value: checked_decisions(text(value)))
    return fields.done(Trial(*names, fields.get("ended", whole, 0), decisions))


def _write_dated(note: Slip | Attempt | Trial) -> Document:
    return stamped(**note._asdict() | {"day": str(note.day)})


def _write_slip(slip: Slip) -> Document:
    return _write_dated(slip) | stamped(move=slip.move and str(slip.move))


HELPED = Kind[Helped](
    "helped",
    _read_helped,
    lambda note: stamped(game=note.game, number=str(note.number), since=note.since),
    lambda note: f"{note.game}/{note.number}",
)
SLIPS = Kind[Slip]("slips", _read_slip, _write_slip, lambda slip: slip.id)
ATTEMPTS = Kind[Attempt]("puzzles", _read_attempt, _write_dated, lambda attempt: attempt.id)
TALLIES = Kind[Tally](
    "rounds",
    _read_tally,
    lambda tally: stamped(**tally._asdict() | {"number": str(tally.number)}),
    lambda tally: f"{tally.game}/{tally.number}",
)
TRIALS = Kind[Trial]("trials", _read_trial, _write_dated, lambda trial: f"{trial.game}/{trial.id}")


def _of_topics(name: str) -> Kind[str]:
    return Kind(
        name, lambda found: Fields(found).need("topic", text), lambda t: stamped(topic=t), str
    )


TOLD = _of_topics("told")
"""What the player has been told once, and need not hear again."""
UNSTUDIED = _of_topics("unstudied")
"""The ids of finished games whose mistakes have yet to be noted."""

KINDS: tuple[Kind[Any], ...] = (HELPED, SLIPS, ATTEMPTS, TALLIES, TRIALS, TOLD, UNSTUDIED)


class Notes:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._notes: dict[str, dict[str, Any]] = {kind.name: {} for kind in KINDS}

    def has(self, kind: Kind[T], note: T) -> bool:
        return kind.key(note) in self._notes[kind.name]

    def all(self, kind: Kind[T]) -> list[T]:
        return list(self._notes[kind.name].values())

    def add(self, kind: Kind[T], note: T) -> None:
        """The first of a name stands."""
        if not self.has(kind, note):
            self._notes[kind.name][kind.key(note)] = note
            self._vault.write(kind.key(note), kind.write(note))

    def remove(self, kind: Kind[T], note: T) -> None:
        if self._notes[kind.name].pop(kind.key(note), None):
            self._vault.write(kind.key(note), None)

    def take_in(self, key: str) -> None:
        """Read a key that is new, or was changed from outside, if it is a note's."""
        for kind in (kind for kind in KINDS if key.startswith(f"{kind.name}/")):
            if (note := self._vault.read(key, kind.read, kind.write)) is None:
                self._notes[kind.name].pop(key, None)
            else:
                self._notes[kind.name][key] = note
