"""Why?: the argument drawn on the table, a thought at a time, and then the better move."""

from __future__ import annotations

from typing import Any

from clover.activities.actions import Action, Offers
from clover.activities.activity import Activity, Heading
from clover.activities.advice import Advice
from clover.activities.desk import Desk
from clover.activities.diagnosis import is_as_dealt
from clover.activities.handling import reading_offers
from clover.analysis.mending import better_frames
from clover.analysis.telling.frames import Frame
from clover.analysis.telling.losses import loss_frames
from clover.analysis.telling.needs import asked_about
from clover.cards import Card
from clover.game.history import History
from clover.messages import Message
from clover.moves import Move
from clover.position import Position
from clover.profile.changes import Change, Changed
from clover.words.arguments import Caption
from clover.words.coach import Why


class Explaining(Activity):
    name = "why"
    step_label = Why.NEXT()
    idea = ""
    """The principle to which its end links, in the course."""

    def __init__(
        self, desk: Desk, about: dict[str, Any], reason: list[Frame], better: list[Frame]
    ) -> None:
        """`about` is what `restoring` needs to ask for the frames again."""
        self._desk, self._about, self._better_from = desk, about, len(reason)
        self.frames, self.number = [*reason, *better], 0
        self._history = History(reason[0].position)

    @staticmethod
    async def of(desk: Desk, start: Position, move: Move | None, mends: bool = True) -> Explaining:
        """Of a mistake, or with no move, of a position that is lost as it lies."""
        about = {"start": str(start), "move": move and str(move), "mends": mends}
        if move is None:
            caption = Caption.DEALT() if is_as_dealt(start) else Caption.START()
            argument = await desk.solver.ask.argue(start)
            return Explaining(desk, about, loss_frames(start, argument, caption), [])
        found = await desk.solver.explain(start, move)
        why = Explaining(desk, about, found.frames, better_frames(found) if mends else [])
        why.idea = found.principle if mends else ""
        return why

    @staticmethod
    async def enter(desk: Desk, start: Position, move: Move | None, mends: bool = True) -> None:
        desk.enter(await Explaining.of(desk, start, move, mends), on_top=True)

    @property
    def history(self) -> History:
        return self._history

    @property
    def place(self) -> int:
        return self.number

    @property
    def heading(self) -> Heading:
        title = Why.TITLE(number=self.number + 1, total=len(self.frames))
        return Heading(title, self.frames[self.number].caption)

    def offers(self) -> Offers:
        offers, number = reading_offers(self._desk), self.number
        if self.frames[number].clauses:
            offers[Action.TAP] = lambda card: self._ask_about(Card.parse(card))
        if number:
            offers[Action.UNDO] = lambda _: self.turn_to(number - 1)
            offers[Action.RESTART] = lambda _: self.turn_to(0)
        if number + 1 < len(self.frames):
            offers[Action.STEP] = offers[Action.REDO] = lambda _: self.turn_to(number + 1)
        if number + 1 < self._better_from < len(self.frames):
            offers[Action.BETTER] = lambda _: self.turn_to(self._better_from)
        return offers

    def saved(self) -> dict[str, Any]:
        return self._about | {"number": self.number}

    def take_up(self, saved: dict[str, Any]) -> None:
        self.number = min(saved["number"], len(self.frames) - 1)
        self._history = History(self.frames[self.number].position)

    def turn_to(self, number: int) -> None:
        self.take_up({"number": number})
        self._desk.moved(Changed(Change.TRAVEL))

    def resume(self) -> None:
        frame = self.frames[self.number]
        self._show(frame, (frame.words,))

    def _ask_about(self, card: Card) -> None:
        self._show(*asked_about(self.frames[self.number], card))

    def _show(self, frame: Frame, thoughts: tuple[Message, ...]) -> None:
        is_last = self.number + 1 == len(self.frames)
        suggests: tuple[Action, ...] = (Action.BETTER, Action.STEP)
        if is_last:
            suggests = (Action.COURSE, Action.LEAVE) if self.idea else (Action.LEAVE,)
        self._desk.advise(
            Advice(thoughts, hint=frame.hint, frame=frame, suggests=suggests, subject=self.idea)
        )
