"""Everything as one file, and merging such a file into a profile."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from clover.errors import CloverError
from clover.play.game import Game, Origin
from clover.play.records import Finish, Outcome
from clover.play.saves import formats
from clover.play.saves.formats import DamagedError, Document
from clover.play.saves.profile import RESULT, SETTINGS, Profile, slot_for
from clover.play.saves.vault import SET_ASIDE
from clover.play.settings import Settings

T = TypeVar("T")

MAX_BYTES = 5_000_000
_KIND = "clover-backup"


@dataclass(frozen=True, slots=True)
class Backup:
    settings: Settings
    games: list[Game]
    finishes: list[Finish]


@dataclass(frozen=True, slots=True)
class Merge:
    """What importing a backup would change."""

    settings: Settings | None
    games: dict[str, Game]
    finishes: list[Finish]

    def __bool__(self) -> bool:
        return bool(self.settings or self.games or self.finishes)


def export(profile: Profile) -> str:
    document = {
        "kind": _KIND,
        "version": formats.VERSION,
        "settings": formats.write_settings(profile.settings),
        "games": [formats.write_game(game) for game in profile.games().values()],
        "results": [formats.write_finish(finish) for finish in profile.finishes()],
    }
    return formats.encode(document | {"set_aside": profile.vault.texts(SET_ASIDE)})


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise CloverError(f"it is over {MAX_BYTES // 10**6} MB, too large for a backup")


def read(data: bytes) -> Backup:
    """A whole backup, or `CloverError` naming its first fault."""
    check_size(len(data))
    if not data.strip():
        raise DamagedError("it is empty")
    # An editor may have saved the file again, with a BOM or as UTF-16.
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    text = data.decode(encoding, errors="replace")
    if _KIND not in text:
        raise DamagedError("it is not a Clover backup")
    document = formats.decode(text)
    return Backup(
        _read_part("the settings", document.get("settings"), formats.read_settings),
        _read_list("game", document.get("games"), formats.read_game),
        _read_list("result", document.get("results"), formats.read_finish),
    )


def plan(profile: Profile, backup: Backup) -> Merge:
    known = {finish.id: finish for finish in profile.finishes()}
    finishes = {f.id: f for f in backup.finishes if _is_news(f, known.get(f.id))}
    slots, games = profile.games(), {}
    for game in backup.games:
        if placed := _place(game, slots, finished=game.id in known):
            slots[placed[0]] = games[placed[0]] = placed[1]
    settings = None if backup.settings == profile.settings else backup.settings
    return Merge(settings, games, list(finishes.values()))


def apply(profile: Profile, merge: Merge) -> None:
    """All of the merge, or `CloverError` and none of it."""
    documents = {RESULT + finish.id: formats.write_finish(finish) for finish in merge.finishes}
    documents |= {slot: formats.write_game(game) for slot, game in merge.games.items()}
    if merge.settings:
        documents[SETTINGS] = formats.write_settings(merge.settings)
    if any(map(profile.vault.is_spared, documents)):
        raise CloverError("it would overwrite saved data that this release cannot read")
    profile.vault.write_all(documents)
    profile.refresh()


def _is_news(finish: Finish, known: Finish | None) -> bool:
    return known is None or (known.outcome is Outcome.LEFT and finish.outcome is Outcome.UNWINNABLE)


def _place(game: Game, slots: dict[str, Game], finished: bool) -> tuple[str, Game] | None:
    """Where an imported game goes. It never displaces a game in progress."""
    for slot, twin in slots.items():
        if twin.id == game.id:
            ours, theirs = twin.history.journal.split(), game.history.journal.split()
            further = len(theirs) > len(ours) and theirs[: len(ours)] == ours
            return (slot, replace(game, origin=twin.origin)) if further else None
    if finished or not game.in_progress:
        return None
    if (rival := slots.get(slot_for(game))) and rival.in_progress:
        game = replace(game, origin=Origin.LINK)
    return slot_for(game), game


def _read_part(name: str, document: object, reader: Callable[[Document], T]) -> T:
    try:
        return reader(formats.checked(document))
    except CloverError as error:
        raise DamagedError(f"{name}: {error}") from None


def _read_list(name: str, documents: object, reader: Callable[[Document], T]) -> list[T]:
    if not isinstance(documents, list):
        raise DamagedError(f"its list of {name}s is missing")
    return [_read_part(f"{name} {n}", part, reader) for n, part in enumerate(documents, 1)]
