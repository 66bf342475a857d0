"""Everything as one file, out and in. `merging` decides what an import changes."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from clover.errors import CloverError
from clover.game.game import Game
from clover.profile.saves import big_json, fields, formats
from clover.profile.saves.archive import MOVES
from clover.profile.saves.fields import (
    VERSION,
    DamagedError,
    Document,
    Fields,
    checked,
    encode,
    whole,
)
from clover.profile.saves.merging import Backup, Report, quietly
from clover.profile.saves.notes import KINDS
from clover.profile.saves.profile import Profile
from clover.profile.saves.vault import SET_ASIDE
from clover.tasks import Task
from clover.words.saves import Backups, Damage

T = TypeVar("T")

MAX_BYTES = 5_000_000
_KIND = "clover-backup"


def exporting(profile: Profile) -> Task[str]:
    kept = []
    for key in profile.vault.keys(MOVES):
        if (yield from profile.archive.reading(key.removeprefix(MOVES))):
            kept.append(fields.decode(profile.vault.text(key) or ""))
    lists: dict[str, Iterable[Document]] = {
        "games": map(formats.write_game, (yield from profile.reading_games()).values()),
        "results": map(formats.write_result, (yield from profile.read_results())),
        "moves": kept,
    }
    for kind in KINDS:
        lists[kind.name] = map(kind.write, profile.notes.all(kind))
        yield
    head = {
        "kind": _KIND,
        "version": VERSION,
        "settings": formats.write_settings(profile.settings),
        "set_aside": profile.vault.texts(SET_ASIDE),
    }
    parts = [encode(head).removesuffix("}")]
    for name, documents in lists.items():
        texts = []
        for document in documents:
            texts.append(encode(document))
            yield
        parts.append(f'"{name}":[{",".join(texts)}]')
    return ",".join(parts) + "}"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise CloverError(Backups.TOO_LARGE(size=MAX_BYTES // 10**6))


def reading(data: bytes, report: Report = quietly) -> Task[Backup]:
    """A whole backup, or `CloverError` naming its first fault."""
    check_size(len(data))
    text = data.decode(json.detect_encoding(data), errors="replace")
    yield
    if not text or text.isspace():
        raise DamagedError(Backups.EMPTY())
    if _KIND not in text:
        raise DamagedError(Backups.FOREIGN())
    try:
        document = checked((yield from big_json.read_object(text, lambda share: report(share / 2))))
    except CloverError:
        raise
    except (ValueError, RecursionError):
        raise DamagedError(Damage.NOT_JSON()) from None

    def each(name: str, reader: Callable[[Document], Task[T]]) -> Task[list[T]]:
        documents = document.get(name, None if name in ("games", "results") else [])
        if not isinstance(documents, list):
            raise DamagedError(Backups.NO_LIST(field=name))
        found = []
        for count, one in enumerate(documents, 1):
            found.append((yield from _part(name, count, one, reader)))
            if name == "results":
                report(0.5 + count / len(documents) / 2)
        return found

    notes: dict[str, list[Any]] = {}
    for kind in KINDS:
        notes[kind.name] = yield from each(kind.name, _at_once(kind.read))
    return Backup(
        (
            yield from _part(
                "settings", 1, document.get("settings"), _at_once(formats.read_settings)
            )
        ),
        (yield from each("games", formats.reading_game)),
        (yield from each("results", _at_once(formats.read_result))),
        (yield from each("moves", _reading_moves)),
        notes,
    )


def _at_once(reader: Callable[[Document], T]) -> Callable[[Document], Task[T]]:
    def task(document: Document) -> Task[T]:
        yield
        return reader(document)

    return task


def _reading_moves(document: Document) -> Task[tuple[Game, int]]:
    return (yield from formats.reading_game(document)), Fields(document).get("ended", whole, 0)


def _part(
    name: str, number: int, document: object, reader: Callable[[Document], Task[T]]
) -> Task[T]:
    try:
        return (yield from reader(checked(document)))
    except CloverError as error:
        raise DamagedError(Backups.IN_ENTRY(number=number, field=name, cause=error.cause)) from None
