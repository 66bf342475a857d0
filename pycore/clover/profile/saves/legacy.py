"""Versions 1 and 2 kept everything where the journal is now, with games in named slots."""

from __future__ import annotations

import zlib
from dataclasses import asdict

from clover.errors import CloverError
from clover.profile.saves import formats
from clover.profile.saves.fields import DamagedError, Document, Fields, decode, encode, identifier
from clover.profile.saves.places import Journal
from clover.profile.settings import Settings

_KINDS = {
    *("game", "result", "moves", "helped", "slips", "puzzles", "told"),
    *("settings", "last", "set-aside"),
}


def is_old(key: str) -> bool:
    return key.partition("/")[0] in _KINDS


def documents(key: str, text: str, journal: Journal) -> dict[str, str]:
    """What an old entry comes to, by key. One that cannot be read is left for the vault."""
    try:
        if key == "settings":
            return _settings(text)
        if key == "last":
            slot = str(decode(text).get("slot"))
            game = _game(slot, journal.get(slot) or "")["id"]
            return {key: encode(formats.write_last(formats.Last(game, 0)))}
        if key.startswith("game/"):
            document = _game(key, text)
            return {
                f"game/{document['id']}": text if document == decode(text) else encode(document)
            }
    except CloverError:
        if key == "last":
            return {key: encode(formats.write_last(formats.Last("none", 0)))}
        return {f"{'setting' if key == 'settings' else 'game'}/{_checksum(text)}": text}
    return {key: text}


def _settings(text: str) -> dict[str, str]:
    """Only those that were changed, so that an old tab's defaults undo nothing."""
    found = {}
    try:
        settings = formats.read_settings(decode(text))
    except DamagedError as error:
        settings, found = error.salvage or Settings(), {f"setting/{_checksum(text)}": text}
    usual = asdict(Settings())
    chosen = {name: value for name, value in asdict(settings).items() if value != usual[name]}
    for name, value in (chosen or {"theme": usual["theme"]}).items():
        found[f"setting/{name}"] = encode(formats.write_setting(formats.Setting(name, value, 0)))
    return found


def _game(slot: str, text: str) -> Document:
    """A game that lacks its origin or its id has them from its slot."""
    document, (_, kind, name) = decode(text), f"{slot}//".split("/")[:3]
    if kind == "own":
        document["origin"] = kind
    from_slot = Fields({"id": name} if kind == "guest" else {}).get(
        "id", identifier, _checksum(text)
    )
    return document | {"id": Fields(document).get("id", identifier, from_slot)}


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):x}"
