"""The game on the table: it owns the slot, the clock and the result, and stores every change."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from clover.deals import deal
from clover.errors import CloverError
from clover.moves import Move
from clover.play.game import Game, Origin
from clover.play.jobs import Oracle, in_slices
from clover.play.links import Link
from clover.play.records import Finish, Outcome, Records, summarise, zone_of
from clover.play.saves.profile import GAME, GUEST, Profile, slot_for
from clover.rules import Rules
from clover.solver import Verdict


class OtherTabError(CloverError):
    """Another tab moved first. The session now holds that tab's game."""

    def __init__(self) -> None:
        super().__init__("this game has moved on in another tab, and the table has followed it")


class Session:
    def __init__(
        self,
        profile: Profile,
        first: Game,
        now: Callable[[], datetime],
        link: Link | None = None,
        timer: Callable[[], float] = time.monotonic,
    ) -> None:
        """Open the link, else what was played last, else `first`."""
        self.profile, self.now, self._timer = profile, now, timer
        self._visible, self._counted = True, timer()
        self.game = (
            profile.game(profile.last_slot() or "") or profile.game(slot_for(first)) or first
        )
        if link and (linked := self.game_at(link)) is not self.game:
            self.game = linked
            self._drop_idle_guests()
        self._save()

    @property
    def slot(self) -> str:
        return slot_for(self.game)

    # Choosing what is on the table

    def slot_game(self, origin: Origin, rules: Rules) -> Game | None:
        return self.profile.game(f"{GAME}{origin}/{rules.id}")

    def show(self, game: Game) -> None:
        """Put a game on the table. A new one takes its slot, and gives up the game it finds."""
        self._bank_time()
        slot = slot_for(game)
        if (old := self.profile.game(slot)) and old.id == game.id:
            game = old
        elif old and old.in_progress:
            # Yesterday's daily deal runs out; the player did not walk away from it.
            self._close(old, Outcome.PASSED if old.origin is Origin.DAILY else Outcome.LEFT)
        previous, self.game = self.slot, game
        if previous.startswith(GUEST):
            self._drop_idle_guests()
        self._save()

    def game_at(self, link: Link) -> Game:
        """The linked game from whichever slot holds it; else a new guest."""
        address = str(link)
        if self.game.address == address:
            return self.game
        found = [game for game in self.profile.games().values() if game.address == address]
        return max(found, key=lambda game: game.in_progress) if found else Game.linked(link)

    def others(self) -> list[Game]:
        """Games in progress that no other control leads to."""
        guests = self.profile.games(GUEST).values()
        return [game for game in guests if game.in_progress and game.id != self.game.id]

    # Playing

    def play(self, move: Move, send_home: bool = True) -> None:
        with self.changing() as game:
            game.play(move, send_home and self.profile.settings.send_home)

    def give_up(self, outcome: Outcome = Outcome.LEFT) -> None:
        with self.changing() as game:
            self._close(game, outcome if game.risks_streak else Outcome.PASSED)

    @contextmanager
    def changing(self) -> Iterator[Game]:
        """The one way to change the game: checked against other tabs, then stored at once."""
        if self.follow_other_tab():
            raise OtherTabError
        self._count_time()
        yield self.game
        if self.game.position.is_won:
            self._close(self.game, Outcome.WON)
        self._save()

    def follow_other_tab(self) -> bool:
        """Adopt what another tab stored in this slot. True if that changed the table."""
        stored, ours = self.profile.game(self.slot), self.game
        if stored is None or stored is ours:
            return False
        self.game, self._counted = stored, self._timer()
        return (stored.id, stored.position) != (ours.id, ours.position)

    # The clock runs from the first move to the result, while the page is in view

    @property
    def seconds(self) -> float:
        running = self._visible and self.game.in_progress
        return self.game.seconds + (self._timer() - self._counted if running else 0)

    def set_visible(self, visible: bool) -> None:
        self._bank_time()
        self._visible = visible

    # Records

    def records(self) -> Records:
        return summarise(self.profile.finishes(), self.game.rules.id, self.now())

    async def settle_left_deals(self, oracle: Oracle) -> None:
        """Give the streak back for each left deal that proves never to have been winnable."""
        for finish in await in_slices(self.profile.read_finishes()):
            if finish.outcome is Outcome.LEFT:
                verdict = await oracle.decide(deal(finish.game, finish.number))
                if verdict is not Verdict.UNKNOWN:
                    outcome = Outcome.UNWINNABLE if verdict is Verdict.LOST else Outcome.LOST
                    self.profile.save_finish(finish._replace(outcome=outcome))

    def _drop_idle_guests(self) -> None:
        for slot, game in self.profile.games(GUEST).items():
            if slot != self.slot and not game.in_progress:
                self.profile.drop_game(slot)

    def _close(self, game: Game, outcome: Outcome) -> None:
        counts = not game.closed and game.origin is not Origin.PRACTICE
        game.closed = True
        if counts and game.number and not self.profile.finish(game.id):
            now = self.now()
            finish = Finish(
                id=game.id,
                game=game.rules.id,
                number=game.number,
                outcome=outcome,
                ended=int(now.timestamp() * 1000),
                zone=zone_of(now),
                seconds=int(game.seconds),
                moves=game.history.move_count,
                helped=game.helped,
                day=game.day,
            )
            self.profile.save_finish(finish)

    def _count_time(self) -> None:
        self.game.seconds, self._counted = self.seconds, self._timer()

    def _bank_time(self) -> None:
        """Store the clock, unless another tab has had the game since."""
        self._count_time()
        if self.game.in_progress and self.profile.game(self.slot) is self.game:
            self.profile.save_game(self.slot, self.game)

    def _save(self) -> None:
        self.profile.save_game(self.slot, self.game)
        self.profile.save_last_slot(self.slot)
