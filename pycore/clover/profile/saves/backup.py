"""Everything as one file, out and in. `merging` decides what an import changes."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from clover import decoding
from clover.errors import CloverError
from clover.profile.saves import big_json, formats
from clover.profile.saves.fields import VERSION, DamagedError, Document, checked, decode, encode
from clover.profile.saves.ledger import RESULT
from clover.profile.saves.notes import KINDS
from clover.profile.saves.places import StorageError
from clover.profile.saves.profile import Profile
from clover.profile.saves.shelf import GAME, MOVES
from clover.profile.saves.store import SET_ASIDE
from clover.profile.settings import Settings
from clover.slices import in_slices
from clover.tasks import Task
from clover.words.saves import Backups, Damage

Report = Callable[[float], None]
"""Is told what share of some long work is done."""

HEAD = 5_000_000
"""A backup of any size names its kind within so many bytes."""
_KIND = "clover-backup"
_LISTS = {"games": GAME, "results": RESULT, "moves": MOVES} | {k.name: f"{k.name}/" for k in KINDS}


class Backup(NamedTuple):
    settings: Settings
    texts: dict[str, str]
    """Its documents, by the key that each would have."""


def quietly(share: float) -> None:
    """A report that nobody is waiting for."""


async def export(profile: Profile) -> list[str]:
    """The file's text, in pieces."""
    store, texts, after = profile.store, dict[str, str](), 0
    await profile.read_all()
    await store.catch_up()
    try:
        while rows := await store.peek_page(after):
            texts |= {key: text for key, (text, _) in rows.items() if text}
            after = max(row.turn for row in rows.values())
    except StorageError:
        # What is in memory is then all the more worth having.
        profile.vault.tell(Backups.PARTIAL())
        profile.on_change()
    return await in_slices(_writing(profile, texts))


def _writing(profile: Profile, texts: dict[str, str]) -> Task[list[str]]:
    store, lists = profile.store, defaultdict[str, list[str]](list)
    for prefix in (*_LISTS.values(), SET_ASIDE):
        for key in store.keys(prefix[:-1]):
            # A finished game in memory may be an older copy than the database's.
            if key not in texts or store.is_unsaved(key):
                texts[key] = store.text(key) or ""
        yield
    unread = {}
    for key, text in texts.items():
        prefix = key.partition("/")[0] + "/"
        try:
            # Only what an import would take goes into its lists.
            if prefix == SET_ASIDE:
                raise DamagedError(Damage.NOT_JSON())
            yield from _keying(prefix, decode(text))
            lists[prefix].append(text)
        except CloverError:
            unread[key] = text
    settings = formats.write_settings(profile.settings)
    head = {"kind": _KIND, "version": VERSION, "settings": settings, "set_aside": unread}
    pieces = [encode(head).removesuffix("}")]
    for name, prefix in _LISTS.items():
        pieces.append(f',"{name}":[')
        for start in range(0, len(lists[prefix]), 200):
            pieces.append("," * bool(start) + ",".join(lists[prefix][start : start + 200]))
            yield
        pieces.append("]")
    return [*pieces, "}"]


def check_head(head: bytes, size: int, room: int | None) -> None:
    """What can be refused before the work: `head` begins a file of `size` bytes."""
    # Without the zeros of UTF-16, and its marks.
    plain = head.translate(None, b"\0\xef\xbb\xbf\xfe\xff")
    if not plain.strip():
        raise DamagedError(Backups.EMPTY())
    if _KIND.encode() not in plain:
        raise DamagedError(Backups.FOREIGN())
    if room is not None and size > room:
        raise StorageError(Backups.NO_ROOM(size=-(-size // 10**6), room=max(room, 0) // 10**6))


def reading(data: bytes, report: Report = quietly) -> Task[Backup]:
    """A whole backup, or `CloverError` naming its first fault."""
    text = decoding.decode(data)
    yield
    if not text[-HEAD:].rstrip().endswith("}"):
        raise DamagedError(Damage.NOT_JSON())
    found, counts, texts = Document(), defaultdict[str, int](int), {}
    for name, value, share in big_json.members(text):
        report(share)
        if name in _LISTS and value is not big_json.LIST:
            counts[name] += 1
            with _blamed(name, counts[name]):
                key = yield from _keying(_LISTS[name], checked(value))
            texts[key] = encode(value)
        elif name == "version":
            found |= checked({name: value})
        else:
            found[name] = value
    checked(found)
    # Version 1 had only these two lists.
    for name in ("games", "results", *(name for name in _LISTS if name in found)):
        if found.get(name) is not big_json.LIST:
            raise DamagedError(Backups.NO_LIST(field=name))
    with _blamed("settings", 1):
        return Backup(formats.read_settings(checked(found.get("settings"))), texts)


def _keying(prefix: str, document: Document) -> Task[str]:
    """Checks a document, and gives its key. A finished game is replayed only when it is opened."""
    yield
    if prefix == GAME:
        return prefix + (yield from formats.reading_game(document)).id
    if prefix in (RESULT, MOVES):
        return (
            prefix + (formats.read_result if prefix == RESULT else formats.read_spine)(document).id
        )
    kind = next(kind for kind in KINDS if prefix == f"{kind.name}/")
    return kind.key(kind.read(document))


@contextlib.contextmanager
def _blamed(name: str, number: int) -> Iterator[None]:
    try:
        yield
    except CloverError as error:
        raise DamagedError(Backups.IN_ENTRY(number=number, field=name, cause=error.cause)) from None
