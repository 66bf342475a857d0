"""The game in hand: the one way to change it, its clock, and the storing of every change."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from clover.analysis.labels import label, narrate, narrate_run
from clover.errors import CloverError
from clover.game.game import Game, Life, Origin
from clover.game.history import Step
from clover.moves import Move
from clover.profile import scoring
from clover.profile.changes import Change, Changed, Listener
from clover.profile.records.results import Outcome
from clover.profile.saves.profile import Profile
from clover.profile.settings import Settings
from clover.tasks import finish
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
        game: Game,
        now: Callable[[], datetime],
        timer: Callable[[], float] = time.monotonic,
    ) -> None:
        """The game is not on the table, and nothing is stored, until one is shown."""
        self.profile, self.shelf, self.game = profile, profile.shelf, game
        self.now, self._timer = now, timer
        self.listeners: list[Listener] = []
        self._visible, self._away, self._counted = True, False, timer()
        self.is_shown = False
        self._settings = profile.settings
        profile.on_change = self._take_in

    @property
    def moment(self) -> int:
        return scoring.milliseconds(self.now())

    @property
    def streak_at_stake(self) -> bool:
        return self.game.risks_streak and not scoring.is_late(self.game, self.now())

    async def would_end_streak(self) -> bool:
        """Whether giving up the game in hand would."""
        game = self.game.rules.id
        return self.streak_at_stake and (await self.profile.records(game)).streak > 0

    def is_old_win(self, game: Game) -> bool:
        """Won on an earlier day, and so nothing to come back to."""
        midnight = self.now().replace(hour=0, minute=0, second=0, microsecond=0)
        return game.life is Life.WON and game.touched < scoring.milliseconds(midnight)

    # Choosing what is in hand

    def show(self, game: Game, instead_of: Game | None = None) -> None:
        """Take a game in hand. The own deal that it comes `instead_of` is given up, if in play."""
        self.bank_time()
        left, ended = self.game, None
        if instead_of:
            if instead_of.in_progress and self._close(instead_of, Outcome.LEFT):
                ended = instead_of
            self._retire(instead_of)
        scoring.recognise(self.profile, game)
        if game.life is Life.UNSTARTED:
            game.touched = self.moment
        self.game = game
        self._save()
        if self.is_shown and left.id != game.id and left.origin is not Origin.OWN:
            # Another tab may have played on in it, and then it is not this tab's to tidy.
            is_unchanged = finish(self.shelf.reading(left.id)) is left
            if is_unchanged and not left.is_kept:
                self._retire(left)
        self.is_shown = True
        kind = Change.GAME | Change.RESULT if ended else Change.GAME
        self._tell(Changed(kind, Title.ARRIVED(game=game.rules, title=game.title), ended=ended))

    # Playing

    def play(self, move: Move, is_coached: bool = False) -> None:
        with self._changing() as game:
            game.play(move, self.profile.settings.send_home, is_coached)
            game.is_retried = game.closed

    def play_run(self, moves: Sequence[Move], is_coached: bool = False) -> None:
        with self._changing() as game:
            game.play_run(moves, self.profile.settings.send_home, is_coached)
            game.is_retried = game.closed

    def undo(self) -> None:
        with self._changing(Change.TRAVEL) as game:
            game.undo()

    def redo(self) -> None:
        with self._changing(Change.TRAVEL) as game:
            game.redo()

    def restart(self) -> None:
        with self._changing(Change.TRAVEL) as game:
            game.restart()

    def rewind(self, step: int, tip: int) -> None:
        """Go back to where the coach says."""
        with self._changing(Change.TRAVEL) as game:
            game.go_back(step, tip)
            scoring.note_help(self.profile, game, self.now())

    def retry(self, steps: Sequence[Step]) -> None:
        """Play on in a finished game, from where these steps lead."""
        with self._changing(Change.TRAVEL) as game:
            game.history.go_to(0, game.history.tip)
            for step in steps:
                game.history.add(step.moves, is_joined=step.is_joined)
            game.held, game.is_retried = frozenset(), True

    def take_help(self, is_hint: bool = False) -> None:
        """Help counts once it is given, not when it is asked for."""
        if is_hint or not self.game.helped:
            with self._changing() as game:
                scoring.note_help(self.profile, game, self.now())
                game.hints += is_hint

    def play_shown(self, move: Move) -> None:
        """A move made for the player, after which the deal is no longer theirs to win."""
        self.take_help()
        if self.game.counts and not self.game.closed:
            self.give_up(Outcome.LOST)
        with self._changing() as game:
            game.play(move, is_coached=True)

    def give_up(self, outcome: Outcome = Outcome.LEFT) -> None:
        with self._changing() as game:
            self._close(game, outcome if self.streak_at_stake else Outcome.PASSED)
            game.is_retried = False

    def change_settings(self, settings: Settings) -> None:
        self._settings = settings
        self.profile.save_settings(settings, self.moment)
        self._tell(Changed(Change.SETTINGS))

    @contextmanager
    def _changing(self, kind: Change = Change.MOVE) -> Iterator[Game]:
        """The one way to change the game: checked against other tabs, then stored at once."""
        if self._follow_other_tab():
            raise OtherTabError
        self._count_time()
        game, now = self.game, self.now()
        cursor, was_closed, was_started = game.history.cursor, game.closed, game.is_started
        redeals = game.position.redeals
        yield game
        if game.position.redeals > redeals and game.is_unaided:
            # The player has seen the round's score, and the next shuffle.
            scoring.note_help(self.profile, game, now)
        game.touched = max(scoring.milliseconds(now), game.touched + 1)
        if game.day and not was_started:
            game.late = game.day < now.date()
        if has_won := game.position.is_won:
            self._close(game, Outcome.WON)
            game.is_retried = False
        # The moves first: once the game is stored as closed, nothing comes back for them.
        if has_won or game.closed != was_closed:
            scoring.keep_moves(self.profile, game)
        self._save()
        changed = _travelled(game, cursor, kind)
        if game.closed != was_closed:
            changed = changed._replace(kind=changed.kind | Change.RESULT, ended=game)
        self._tell(changed)

    def _close(self, game: Game, outcome: Outcome) -> bool:
        return scoring.close(self.profile, game, outcome, self.now())

    def _retire(self, game: Game) -> None:
        scoring.keep_moves(self.profile, game)
        self.shelf.remove(game.id)

    # What happens elsewhere

    def _take_in(self) -> None:
        if not self.is_shown:
            return
        self._follow_other_tab()
        game, kind = self.game, Change.SHELF | Change.ELSEWHERE
        before = game.is_replay, game.helped, game.closed
        scoring.recognise(self.profile, game)
        if before != (game.is_replay, game.helped, game.closed) or game.closed:
            kind |= Change.FIGURES
        if self._settings != self.profile.settings:
            self._settings, kind = self.profile.settings, kind | Change.SETTINGS
        self._tell(Changed(kind))

    def _follow_other_tab(self) -> bool:
        """Adopt what has become of this game. True if that changed the table."""
        ours = self.game
        stored = finish(self.shelf.reading(ours.id)) or self._successor()
        if stored is None or stored is ours:
            return False
        if is_same := stored.address == ours.address:
            stored.seconds = max(stored.seconds, self.seconds)
        scoring.recognise(self.profile, stored)
        self.game, self._counted = stored, self._timer()
        has_moved = not is_same or stored.position != ours.position
        kind = Change.GAME if not is_same else Change.TRAVEL if has_moved else Change.FIGURES
        self._tell(Changed(kind | Change.ELSEWHERE))
        return has_moved

    def _successor(self) -> Game | None:
        """For a game that has left the shelf: its twin, or the own deal that came after it."""
        twin, own = self.shelf.at(self.game.address), self.shelf.own(self.game.rules)
        if twin and (twin.closed or twin.is_replay != self.game.is_replay):
            twin = None
        spine = twin or (own if self.game.origin is Origin.OWN else None)
        return spine and finish(self.shelf.reading(spine.id))

    # The clock runs while a game is being played, and is in view

    @property
    def seconds(self) -> float:
        running = self._visible and not self._away and self.game.is_being_played
        return self.game.seconds + (self._timer() - self._counted if running else 0)

    def set_visible(self, visible: bool) -> None:
        self.bank_time()
        self._visible = visible

    def set_away(self, away: bool) -> None:
        """Something else is on the table."""
        self.bank_time()
        self._away = away

    def bank_time(self) -> None:
        """Store the clock, unless another tab has had the game since."""
        self._count_time()
        game = self.game
        if self.is_shown and game.is_being_played and finish(self.shelf.reading(game.id)) is game:
            self.shelf.save(game)

    def _tell(self, changed: Changed) -> None:
        for listener in self.listeners:
            listener(changed)

    def _count_time(self) -> None:
        self.game.seconds, self._counted = self.seconds, self._timer()

    def _save(self) -> None:
        self.shelf.save(self.game)
        self.profile.save_last_game(self.game.id, self.moment)


def _travelled(game: Game, old: int, kind: Change) -> Changed:
    steps, new = game.history.steps, game.history.cursor
    if new == old:
        return Changed(Change.FIGURES)
    made = [steps[each] for each in game.history.gesture(new)]
    if new and game.history.before(new) == old and made[1:]:
        run = [step.moves[0] for step in made]
        said = narrate_run(steps[old].position, run)
        return Changed(kind, said, (*run, *made[-1].moves[1:]))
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
