"""The game in hand, as an activity. It is always at the bottom of the table."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from clover.activities import prompts, welcome
from clover.activities.actions import Action, Offers
from clover.activities.activity import Activity, Heading
from clover.activities.advice import Advice
from clover.activities.dealer import Dealer
from clover.activities.desk import Desk
from clover.activities.handling import card_offers, copy_offers, run_offers
from clover.analysis.stuck import is_stuck
from clover.game.game import Game, Life, Origin
from clover.game.history import History
from clover.messages import Message
from clover.moves import Move
from clover.position import Position
from clover.profile.records.results import DealResult, Outcome
from clover.profile.settings import DealChoice
from clover.verdict import Verdict
from clover.words.coach import Outlook
from clover.words.games import Title

if TYPE_CHECKING:
    from clover.activities.coach import Coach


class Playing(Activity):
    name = "game"
    covers_game = False

    def __init__(self, desk: Desk, dealer: Dealer) -> None:
        self._desk, self._session, self._dealer = desk, desk.session, dealer

    @cached_property
    def coach(self) -> Coach:
        # It loads with the first request: a first move needs none.
        from clover.activities.coach import Coach

        return Coach(self._desk)

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def history(self) -> History:
        return self.game.history

    @property
    def address(self) -> str:
        return self.game.address

    @property
    def is_promised(self) -> bool:
        return self.game.level is not None

    @property
    def heading(self) -> Heading:
        return Heading(Title.GAME(game=self.game.rules), self.game.title, self._note())

    def offers(self) -> Offers:
        desk, session, game, history = self._desk, self._session, self.game, self.history
        offers = card_offers(desk, self._play) | run_offers(desk, self._play_run)
        offers |= copy_offers(desk, lambda: game.link(False), lambda: game.link(True))
        offers[Action.NEW] = lambda _: self._dealer.new()
        if history.cursor:
            offers[Action.UNDO] = lambda _: self._go_back(
                history.steps[history.cursor].parent, session.undo
            )
        if history.upcoming:
            offers[Action.REDO] = lambda _: session.redo()
        if history.cursor != game.given:
            offers[Action.RESTART] = lambda _: self._go_back(game.given, session.restart)
        if game.life is Life.UNSTARTED and game.origin is Origin.OWN:
            offers[Action.LEVEL] = lambda choice: self._dealer.set_level(DealChoice(choice))
        if Action.LESSON in self.advice.suggests:
            offers[Action.DECLINE] = lambda _: self._decline()
        if game.closed:
            offers[Action.REVIEW] = lambda _: self._review()
        elif game.is_kept:
            offers[Action.RESIGN] = lambda _: self._resign()
        return offers | (self._winners_offers() if game.position.is_won else self._coachs_offers())

    def resume(self) -> None:
        """What is said unasked: the score of a round that is over, and that the player is stuck."""
        position = self.position
        if self.advice.thoughts or position.is_won:
            return
        if self._session.profile.settings.watch:
            self.coach.watch()
            return
        stuck = _of_being_stuck(position) if is_stuck(position) else None
        if stuck:
            self._desk.advise(Advice((stuck,)))
        if stuck == Outlook.STUCK():
            self.coach.suggest_way_out()
        elif self.history.is_just_redealt:
            self.coach.tell_score()

    def _go_back(self, step: int, go: Callable[[], None]) -> Awaitable[None] | None:
        game = self.game
        if game.is_unaided and game.history.steps[step].position.redeals > game.position.redeals:
            return self._cross_redeal(go)
        go()
        return None

    async def _cross_redeal(self, go: Callable[[], None]) -> None:
        before = self.game.id, self.history.cursor
        is_wanted = await self._desk.page.ask(prompts.go_back())
        if is_wanted and self._desk.is_game and (self.game.id, self.history.cursor) == before:
            go()

    def _play(self, move: Move) -> None:
        self._session.play(move, is_coached=move in (self.advice.hint, self.advice.instead))

    def _play_run(self, moves: Sequence[Move]) -> None:
        self._session.play_run(moves, is_coached=self.advice.run[: len(moves)] == tuple(moves))

    def _decline(self) -> None:
        welcome.note_answered(self._session, self.game.rules)
        self._desk.hush()

    def _coachs_offers(self) -> Offers:
        offers: Offers = {
            Action.HINT: lambda _: self.coach.hint(),
            Action.CHECK: lambda _: self.coach.check(),
        }
        if self.advice.verdict != Verdict.LOST:
            offers[Action.SHOW] = lambda _: self.coach.show_me()
        if self.advice.hint or self.advice.suggests:
            follow_ups: Offers = {
                Action.NUDGE: lambda _: self.coach.nudge(),
                Action.WHY: lambda _: self.coach.why(),
                Action.REWIND: lambda _: self.coach.rewind(),
            }
            offers |= {a: follow_ups[a] for a in self.advice.suggests if a in follow_ups}
        return offers

    def _winners_offers(self) -> Offers:
        game = self.game
        offers: Offers = {Action.NEXT: lambda _: self._dealer.move_on()}
        result = self._session.profile.ledger.get(game.id)
        if result and result.outcome is Outcome.WON:
            offers[Action.SHARE_WIN] = lambda _: self._share(result)
        return offers

    def _share(self, win: DealResult) -> None:
        from clover.profile.records import reports

        page = self._desk.page
        page.share(reports.shared(win, self.history, page.site))

    async def _resign(self) -> None:
        session, game = self._session, self.game
        if game.life is Life.UNSTARTED:
            prompt = prompts.put_away()
        else:
            prompt = prompts.give_up(game, await session.would_end_streak())
        if await self._desk.page.ask(prompt) and self._desk.is_game and self.game.id == game.id:
            is_unplayed = self.game.life is Life.UNSTARTED
            session.give_up()
            await (self._dealer.move_on() if is_unplayed else self._review())

    async def _review(self) -> None:
        from clover.activities.reviewing import Reviewing

        if self.game.origin is Origin.PRACTICE:
            # The same deal may be waiting elsewhere, to be played for the record.
            self._session.take_help()
        self._desk.enter(await Reviewing.of(self._desk, self._dealer, self.game))

    def _note(self) -> Message | None:
        game = self.game
        if game.is_replay:
            return Title.NO_COUNT()
        if not game.closed and welcome.is_late(self._session):
            return Title.LATE()
        if game.level:
            level: Message = getattr(Title, game.level.name)()
            return level
        # Whether it can be won would give the deal away, until the coach has said so.
        return Title.UNRATED() if game.counts and not (game.closed or game.helped) else None


def _of_being_stuck(position: Position) -> Message:
    if position.draws():
        return Outlook.STUCK_BUT_DRAW()
    return Outlook.STUCK_BUT_REDEAL() if position.can_redeal else Outlook.STUCK()
