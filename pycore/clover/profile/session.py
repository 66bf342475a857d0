"""The game in hand: the one way to change it, its clock, and the storing of every change."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from clover import tasks
from clover.analysis.labels import label, narrate
from clover.errors import CloverError
from clover.game.game import Game, Life, Origin
from clover.game.links import Link
from clover.moves import Move
from clover.profile import scoring
from clover.profile.changes import Change, Changed, Listener
from clover.profile.records.results import Outcome
from clover.profile.saves.profile import SETTINGS, Profile, slot_for
from clover.profile.settings import Settings
from clover.profile.shelf import Shelf
from clover.rules import Rules
from clover.slices import in_slices
from clover.words.games import Title
from clover.words.moves import Narration
from clover.words.saves import Storing


class OtherTabError(CloverError):
    """Another tab moved first. The session now holds that tab's game."""

    def __init__(self) -> None:
        super().__init__(Storing.OTHER_TAB())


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
        self.shelf = Shelf(profile)
        self.listeners: list[Listener] = []
        self._visible, self._away, self._counted = True, False, timer()
        self.game = (
            profile.game(profile.last_slot() or "") or profile.game(slot_for(first)) or first
        )
        if link and (linked := self.game_at(link)) is not self.game:
            self.show(linked)
        elif self.game is first:
            self._save()

    @property
    def slot(self) -> str:
        return slot_for(self.game)

    @property
    def streak_at_stake(self) -> bool:
        return self.game.risks_streak and not scoring.is_late(self.game, self.now())

    async def would_end_streak(self) -> bool:
        """Whether giving up the game in hand would."""
        if not self.streak_at_stake:
            return False
        return (
            await in_slices(self.profile.ledger.records(self.game.rules.id, self.now()))
        ).streak > 0

    # Choosing what is in hand

    def slot_game(self, origin: Origin, rules: Rules) -> Game | None:
        return self.shelf.game(origin, rules)

    def game_at(self, link: Link) -> Game:
        """The linked game from whichever slot holds it; else a new guest."""
        return self.find(str(Link(link.start, link.number, link.moves))) or Game.linked(link)

    def find(self, address: str) -> Game | None:
        self.follow_other_tab()
        return self.game if self.game.address == address else self.shelf.find(address)

    def is_old_win(self, game: Game) -> bool:
        """Won on an earlier day, and so nothing to come back to."""
        result = self.profile.result(game.id) if game.life is Life.WON else None
        return result is not None and result.ended_on < self.now().date()

    def others(self) -> list[Game]:
        """Unfinished games that no other control leads to."""
        waiting = tasks.finish(self.shelf.waiting(self.now().date()))
        return [game for game in waiting if game.id != self.game.id]

    def show(self, game: Game) -> None:
        """Take a game in hand. A new one takes its slot, and gives up the game that it finds."""
        self.bank_time()
        left, ended = self.game, None
        if (old := self.profile.game(slot_for(game))) and old.id == game.id:
            old.beat, game = game.beat or old.beat, old
        elif old and old.in_progress and old.day:
            # The player did not walk away from it; its day ran out.
            self.shelf.set_aside(old)
        elif old:
            if old.in_progress and scoring.close(self.profile, old, Outcome.LEFT, self.now()):
                ended = old
            scoring.keep_moves(self.profile, old)
        scoring.recognise(self.profile, game)
        self.game = game
        self._save()
        if left.id != game.id:
            latest = self.profile.game(slot_for(left))
            scoring.keep_moves(self.profile, latest if latest and latest.id == left.id else left)
            self.shelf.tidy(left)
        kind = Change.GAME | Change.RESULT if ended else Change.GAME
        self._tell(Changed(kind, Title.ARRIVED(game=game.rules, title=game.title), ended=ended))

    # Playing

    def play(self, move: Move, send_home: bool = True) -> None:
        with self.changing() as game:
            game.play(move, send_home and self.profile.settings.send_home)

    def undo(self) -> None:
        with self.changing(Change.TRAVEL) as game:
            game.undo()

    def redo(self) -> None:
        with self.changing(Change.TRAVEL) as game:
            game.redo()

    def restart(self) -> None:
        with self.changing(Change.TRAVEL) as game:
            game.restart()

    def rewind(self, step: int, tip: int) -> None:
        """Go back to where the coach says."""
        with self.changing(Change.TRAVEL) as game:
            game.go_back(step, tip)
            scoring.note_help(self.profile, game, self.now())

    def take_help(self, is_hint: bool = False) -> None:
        """Help counts once it is given, not when it is asked for."""
        if is_hint or not self.game.helped:
            with self.changing() as game:
                scoring.note_help(self.profile, game, self.now())
                game.hints += is_hint

    def play_shown(self, move: Move) -> None:
        """A move made for the player, after which the deal is no longer theirs to win."""
        self.take_help()
        if self.game.counts and not self.game.closed:
            self.give_up(Outcome.LOST)
        self.play(move, send_home=False)

    def give_up(self, outcome: Outcome = Outcome.LEFT) -> None:
        with self.changing() as game:
            outcome = outcome if self.streak_at_stake else Outcome.PASSED
            scoring.close(self.profile, game, outcome, self.now())

    @contextmanager
    def changing(self, kind: Change = Change.MOVE) -> Iterator[Game]:
        """The one way to change the game: checked against other tabs, then stored at once."""
        if self.follow_other_tab():
            raise OtherTabError
        self._count_time()
        game = self.game
        cursor, was_closed = game.history.cursor, game.closed
        yield game
        if has_won := game.position.is_won:
            scoring.close(self.profile, game, Outcome.WON, self.now())
        self._save()
        changed = _travelled(game, cursor, kind)
        if has_won or game.closed != was_closed:
            scoring.keep_moves(self.profile, game)
        if game.closed != was_closed:
            changed = changed._replace(kind=changed.kind | Change.RESULT, ended=game)
        self._tell(changed)

    def change_settings(self, settings: Settings) -> None:
        self.profile.save_settings(settings)
        self._tell(Changed(Change.SETTINGS))

    # What happens elsewhere

    def follow_other_tab(self) -> bool:
        """Adopt what another tab stored in this slot. True if that changed the table."""
        stored, ours = self.profile.game(self.slot), self.game
        if stored is None or stored is ours:
            ours.closed = ours.closed or self.profile.result(ours.id) is not None
            return False
        if stored.id == ours.id:
            stored.seconds = max(stored.seconds, self.seconds)
        scoring.recognise(self.profile, stored)
        self.game, self._counted = stored, self._timer()
        same_game = stored.id == ours.id
        moved = not same_game or stored.position != ours.position
        kind = Change.GAME if not same_game else Change.TRAVEL if moved else Change.FIGURES
        self._tell(Changed(kind | Change.ELSEWHERE))
        return moved

    def refresh(self, key: str | None) -> bool:
        """Take in a key that another tab changed, or all of them. True if the table changed."""
        self.profile.refresh(key)
        moved = key in (None, self.slot) and self.follow_other_tab()
        kind = Change.SHELF | Change.SETTINGS if key in (None, SETTINGS) else Change.SHELF
        self._tell(Changed(kind | Change.ELSEWHERE))
        return moved

    def take_in_import(self) -> None:
        self.follow_other_tab()
        self.recognise()
        self.bank_time()
        self._tell(Changed(Change.SHELF | Change.SETTINGS))

    def recognise(self) -> None:
        """Look at the game in hand again, now that every result has been read."""
        before = self.game.is_replay, self.game.helped
        scoring.recognise(self.profile, self.game)
        if before != (self.game.is_replay, self.game.helped):
            self._tell(Changed(Change.FIGURES))

    # The clock runs while a game is being played, and is in view

    @property
    def seconds(self) -> float:
        running = self._visible and not self._away and self.game.is_being_played
        return self.game.seconds + (self._timer() - self._counted if running else 0)

    def set_visible(self, visible: bool) -> None:
        self.bank_time()
        self._visible = visible
        if visible:
            # A page that was frozen has missed what other tabs stored.
            settings = self.profile.settings
            self.profile.look_again()
            if self.profile.settings != settings:
                self._tell(Changed(Change.SETTINGS | Change.ELSEWHERE))

    def set_away(self, away: bool) -> None:
        """Something else is on the table."""
        self.bank_time()
        self._away = away

    def bank_time(self) -> None:
        """Store the clock, unless another tab has had the game since."""
        self._count_time()
        if self.game.is_being_played and self.profile.game(self.slot) is self.game:
            self.profile.save_game(self.slot, self.game)

    def _tell(self, changed: Changed) -> None:
        for listener in self.listeners:
            listener(changed)

    def _count_time(self) -> None:
        self.game.seconds, self._counted = self.seconds, self._timer()

    def _save(self) -> None:
        self.profile.save_game(self.slot, self.game)
        self.profile.save_last_slot(self.slot)


def _travelled(game: Game, old: int, kind: Change) -> Changed:
    steps, new = game.history.steps, game.history.cursor
    if new == old:
        return Changed(Change.FIGURES)
    if steps[new].parent == old and new:
        before, moves = steps[old].position, steps[new].moves
        if kind is Change.MOVE:
            return Changed(kind, narrate(before, moves), moves)
        return Changed(kind, Narration.REDONE(move=label(before, moves[0])), moves)
    if steps[old].parent == new:
        said = Narration.UNDONE(move=label(game.position, steps[old].moves[0]))
    else:
        count = game.history.move_count
        said = Narration.BACK_AT(number=count) if count else Narration.BACK_AT_START()
    return Changed(Change.TRAVEL, said)
