"""What an import changes. It only ever adds: no move, result or help on either side is lost."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from clover.errors import CloverError
from clover.game.game import Game, Origin
from clover.profile.records.results import DealResult, Outcome, reconciled
from clover.profile.saves import formats
from clover.profile.saves.archive import MOVES, within_budget, write_moves
from clover.profile.saves.fields import Document, encode
from clover.profile.saves.joining import joined
from clover.profile.saves.ledger import RESULT
from clover.profile.saves.notes import HELPED, KINDS
from clover.profile.saves.profile import SETTINGS, Profile, slot_for
from clover.profile.settings import Settings
from clover.tasks import Task
from clover.words.saves import Backups

Report = Callable[[float], None]
"""Is told what share of some long work is done."""


def quietly(share: float) -> None:
    """A report that nobody is waiting for."""


@dataclass(frozen=True, slots=True)
class Backup:
    settings: Settings
    games: list[Game]
    results: list[DealResult]
    moves: list[tuple[Game, int]] = field(default_factory=list)
    """Finished games, each with the time of its end."""
    notes: dict[str, list[Any]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Merge:
    """What importing a backup would change."""

    settings: Settings | None
    games: dict[str, Game]
    results: list[DealResult]
    moves: dict[str, tuple[Game, int]] = field(default_factory=dict)
    notes: dict[str, Document] = field(default_factory=dict)
    retired: dict[str, str] = field(default_factory=dict)
    """By slot, the ids of games that have been won elsewhere."""

    def __bool__(self) -> bool:
        return any((self.settings, self.games, self.finished, self.notes))

    @property
    def finished(self) -> set[str]:
        """The ids of the finished games that it adds or updates."""
        kept = (game.id for game, _ in self.moves.values())
        return {*(result.id for result in self.results), *kept, *self.retired.values()}


def planning(profile: Profile, backup: Backup) -> Task[Merge]:
    news = yield from _new_results(profile, backup)
    settings = None if backup.settings == profile.settings else backup.settings
    merge = Merge(settings, {}, list(news.values()))
    slots = yield from profile.reading_games()
    theirs = [*backup.games, *(game for game, _ in backup.moves)]
    ended, known = list(backup.moves), {game.id for game in slots.values()}

    def result_of(game: Game) -> DealResult | None:
        return news.get(game.id) or profile.ledger.find(game.rules.id, game.id)

    for slot, ours in list(slots.items()):
        both, result = ours, result_of(ours)
        for twin in (game for game in theirs if game.id == ours.id):
            both = yield from joined(both, twin)
        old = profile.ledger.find(ours.rules.id, ours.id)
        is_won = both.position.is_won or (_is_win(result) and not _is_win(old))
        if is_won and not ours.position.is_won:
            merge.retired[slot] = ours.id
            del slots[slot]
        elif formats.write_game(both) != formats.write_game(ours):
            slots[slot] = merge.games[slot] = both
        ended += [(both, result.ended)] if result else []

    for game in theirs:
        if result := result_of(game):
            ended.append((game, result.ended))
        elif game.is_kept and game.id not in known:
            known.add((game := _placed(game, slots)).id)
            slots[slot_for(game)] = merge.games[slot_for(game)] = game
    yield from _plan_moves(profile, ended, merge)
    yield from _plan_notes(profile, backup, merge)
    return merge


def applying(profile: Profile, merge: Merge, report: Report = quietly) -> Task[None]:
    texts = {key: encode(document) for key, document in merge.notes.items()}
    for result in merge.results:
        texts[RESULT + result.id] = encode(formats.write_result(result))
        yield
    texts |= {slot: encode(formats.write_game(game)) for slot, game in merge.games.items()}
    if merge.settings:
        texts[SETTINGS] = encode(formats.write_settings(merge.settings))
    if any(map(profile.vault.is_spared, texts)):
        raise CloverError(Backups.WOULD_OVERWRITE())
    for count, _ in enumerate(profile.vault.writing_all(texts)):
        report(min(count / len(texts), 1))
        yield
    for result in merge.results:
        profile.ledger.note(result)
        yield
    for game, ended in merge.moves.values():
        profile.archive.keep(game, ended)
        yield
    for slot in merge.retired.keys() - merge.games.keys():
        profile.drop_game(slot)
    profile.archive.trim()
    for kind in KINDS:
        profile.notes.trim(kind)
        yield
    profile.refresh(SETTINGS)


def _new_results(profile: Profile, backup: Backup) -> Task[dict[str, DealResult]]:
    """Those to store, by id."""
    yield from profile.ledger.reading()
    news: dict[str, DealResult] = {}
    for theirs in backup.results:
        ours = news.get(theirs.id) or profile.ledger.find(theirs.game, theirs.id)
        if ours != theirs and (both := reconciled(ours, theirs) if ours else theirs) != ours:
            news[theirs.id] = both
        yield
    # A deal that was helped with on one device, and then finished on the other.
    notes = [*profile.notes.all(HELPED), *backup.notes.get(HELPED.name, [])]
    since = {(n.game, n.number): n.since for n in sorted(notes, key=lambda note: -note.since)}
    for stored in [*profile.ledger.all(), *news.values()] if since else ():
        result = news.get(stored.id, stored)
        if not result.helped and since.get((result.game, result.number), inf) < result.ended:
            news[result.id] = result._replace(helped=True)
        yield
    return news


def _is_win(result: DealResult | None) -> bool:
    return result is not None and result.outcome is Outcome.WON


def _placed(game: Game, slots: dict[str, Game]) -> Game:
    """The game, as a guest if its own slot holds one in play, or a later daily deal."""
    rival = slots.get(slot_for(game))
    is_later = rival and rival.day and game.day and rival.day >= game.day
    if rival and (rival.is_being_played or is_later):
        return replace(game, origin=Origin.LINK)
    return game


def _plan_moves(profile: Profile, ended: list[tuple[Game, int]], merge: Merge) -> Task[None]:
    stored = profile.vault.texts(MOVES)
    texts, found = dict(stored), dict[str, tuple[Game, int]]()
    for game, moment in ended:
        key = MOVES + game.id
        ours = found[key][0] if key in found else (yield from profile.archive.reading(game.id))
        both = (yield from joined(ours, game)) if ours else game
        if ours is None or both.history.journal != ours.history.journal:
            found[key], texts[key] = (both, moment), encode(write_moves(both, moment))
        yield
    merge.moves.update({key: found[key] for key in within_budget(texts) & found.keys()})


def _plan_notes(profile: Profile, backup: Backup, merge: Merge) -> Task[None]:
    finished = {(result.game, result.number) for result in merge.results}
    for kind in KINDS:
        ours = {kind.key(note): note for note in profile.notes.all(kind)}
        theirs = {kind.key(note): note for note in backup.notes.get(kind.name, [])}
        for note in kind.kept((theirs | ours).values()):
            # A deal that has its result needs no reminder of help.
            is_spent = kind is HELPED and (
                note[:2] in finished or profile.ledger.of_deal(*note[:2])
            )
            if kind.key(note) not in ours and not is_spent:
                merge.notes[kind.key(note)] = kind.write(note)
            yield
