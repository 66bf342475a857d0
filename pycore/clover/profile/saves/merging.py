"""What an import changes. It only ever adds: no move, result or help on either side is lost."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf

from clover.game.game import Origin
from clover.profile.records.results import DealResult
from clover.profile.saves import formats
from clover.profile.saves.fields import decode, encode
from clover.profile.saves.formats import Spine
from clover.profile.saves.joining import merged
from clover.profile.saves.ledger import RESULT
from clover.profile.saves.notes import HELPED, UNSTUDIED
from clover.profile.saves.places import Row, Rows
from clover.profile.saves.profile import Profile
from clover.profile.saves.shelf import GAME, MOVES
from clover.profile.saves.store import PAGE
from clover.slices import in_slices
from clover.tasks import Task

_AFTER_RESULTS = MOVES, GAME, f"{HELPED.name}/", f"{UNSTUDIED.name}/"


@dataclass(slots=True)
class Merge:
    rows: Rows = field(default_factory=dict)
    """Each with the turn that it builds on, so that a move made meanwhile is not overwritten."""
    finished: set[str] = field(default_factory=set)
    """The ids of the finished games that it adds or updates."""
    playing: int = 0


async def plan(profile: Profile, texts: dict[str, str]) -> Merge:
    await profile.read_all()
    await profile.store.flush()
    await profile.store.catch_up()
    planner = _Planner(profile)
    finished = await in_slices(planner.sorting(texts))
    for start in range(0, len(finished), PAGE):
        page = finished[start : start + PAGE]
        stored = await profile.store.peek([key for key, _ in page])
        await in_slices(planner.adding(page, stored))
    return planner.merge


class _Planner:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._store, self.merge = profile, profile.store, Merge()
        self._news: dict[str, DealResult] = {}
        self._ended: dict[tuple[str, int | None], DealResult] = {}
        """The deals that get their first result."""

    def sorting(self, texts: dict[str, str]) -> Task[list[tuple[str, str]]]:
        """Plans all but the finished games, which it gives."""
        later = {kind: list[tuple[str, str]]() for kind in _AFTER_RESULTS}
        for key, text in texts.items():
            yield
            if (kind := key.partition("/")[0] + "/") in later:
                later[kind].append((key, text))
            elif (yield from self._add(key, text)) and kind == RESULT:
                self._note(formats.read_result(decode(self.merge.rows[key].text or "")))
        finished, games, help_notes, unstudied = later.values()
        for key, text in unstudied:
            # One whose result is here already has been studied here.
            if key.partition("/")[2] in self._news:
                yield from self._add(key, text)
        yield from self._mark_help(help_notes)
        staying = []
        for spine in self._profile.shelf.spines():
            # A game here that has ended elsewhere leaves the table, and its moves join the review.
            if result := not spine.closed and self._result_of(spine, only_new=True):
                key = GAME + spine.id
                finished += [(MOVES + result.id, self._store.text(key) or "")] * spine.is_started
                self.merge.rows[key] = Row(None, self._store.turn(key))
            elif spine.in_progress:
                staying.append(spine)
        for key, text in games:
            spine = formats.read_spine(decode(text))
            if result := self._result_of(spine):
                finished.append((MOVES + result.id, text))
            elif spine.is_kept or self._store.text(key):
                self.merge.playing += yield from self._add(*_beside(staying, spine, text))
        return finished

    def adding(self, finished: list[tuple[str, str]], stored: Rows) -> Task[None]:
        for key, text in finished:
            yield
            name = key.removeprefix(MOVES)
            if f'"id":"{name}"' not in text:
                text = encode(decode(text) | {"id": name, "closed": True})
            if (yield from self._add(key, text, stored[key])):
                self.merge.finished.add(name)

    def _add(self, key: str, theirs: str, stored: Row | None = None) -> Task[bool]:
        """True if it is news."""
        here = stored or Row(self._store.text(key), self._store.turn(key))
        ours, turn = self.merge.rows.get(key, here)
        both = (yield from merged(key, ours, theirs, self._store.set_aside)) if ours else theirs
        if both != ours:
            self.merge.rows[key] = Row(both, turn)
        return both != ours

    def _note(self, result: DealResult) -> None:
        self._news[result.id] = result
        self.merge.finished.add(result.id)
        if not self._profile.ledger.of_deal(result.game, result.day or result.number):
            self._ended[result.game, result.number] = result

    def _result_of(self, spine: Spine, only_new: bool = False) -> DealResult | None:
        """The result that ends this game: its own, or its deal's."""
        ledger = self._profile.ledger
        own = self._news.get(spine.id) or ledger.get(spine.id)
        if own or spine.is_replay or not spine.counts or spine.number is None:
            return own
        old = None if only_new else ledger.of_deal(spine.game, spine.day or spine.number)
        return self._ended.get((spine.game, spine.number)) or old

    def _mark_help(self, theirs: list[tuple[str, str]]) -> Task[None]:
        """For a deal that was helped with on one device, and then finished on the other."""
        ledger, since = self._profile.ledger, dict[tuple[str, int], float]()
        notes = {key: HELPED.read(decode(text)) for key, text in theirs}
        for note in (*self._profile.notes.all(HELPED), *notes.values()):
            since[note[:2]] = min(note.since, since.get(note[:2], inf))
        for stored in [*ledger.all(), *self._news.values()] if since else ():
            yield
            result = self._news.get(stored.id, stored)
            if not result.helped and since.get((result.game, result.number), inf) < result.ended:
                self._note(result := result._replace(helped=True))
                yield from self._add(RESULT + result.id, encode(formats.write_result(result)))
        for key, text in theirs:
            # A deal that has its result needs no reminder of help.
            if notes[key][:2] not in self._ended and not ledger.of_deal(*notes[key][:2]):
                yield from self._add(key, text)


def _beside(here: list[Spine], spine: Spine, text: str) -> tuple[str, str]:
    """The key and the text under which a game from elsewhere joins those in play here."""
    twins = (each for each in here if each.deal == spine.deal and not spine.closed)
    name = next(twins, spine).id
    own = [each.id for each in here if each.origin is Origin.OWN and each.game == spine.game]
    if spine.origin is Origin.OWN and own and name not in own:
        text = encode(decode(text) | {"origin": Origin.LINK})
    return GAME + name, text
