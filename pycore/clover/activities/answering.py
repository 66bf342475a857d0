"""A puzzle that is one question. Right or wrong, the answer is drawn on the table."""

from __future__ import annotations

from typing import Any

from clover.activities.actions import Action, Offers
from clover.activities.activity import Option, Placard
from clover.activities.advice import THINKING, Advice
from clover.activities.desk import Desk
from clover.activities.explaining import Explaining
from clover.activities.handling import reading_offers
from clover.activities.posed import Occasion, Posed, question_of
from clover.analysis.labels import label
from clover.analysis.posing.quiz import Answer, Quiz
from clover.analysis.posing.replies import Reply, arrows_of
from clover.analysis.telling.frames import Frame
from clover.analysis.themes import Theme
from clover.cards import Card
from clover.errors import IllegalMoveError
from clover.game.history import History
from clover.game.taps import draw_move
from clover.messages import Message, together
from clover.moves import Move
from clover.position import Position
from clover.profile.changes import Change, Changed
from clover.verdict import Verdict
from clover.words.arguments import Caption
from clover.words.learning import Choice, Marking, Posing
from clover.words.moves import Refusal


class Answering(Posed):
    def __init__(self, desk: Desk, quiz: Quiz, occasion: Occasion) -> None:
        super().__init__(desk, quiz.position, quiz.theme, occasion)
        self.quiz = quiz
        self._given: Answer | None = None
        self._is_shown = False
        """The answer was asked for, and not found."""
        self._reply: Reply | None = None

    @property
    def is_right(self) -> bool:
        return self._given in self.quiz.answers and not self._is_shown

    @property
    def place(self) -> int:
        return self._given is not None

    @property
    def placard(self) -> Placard:
        return Placard(None, tuple(map(self._option, self.quiz.choices)))

    def offers(self) -> Offers:
        quiz, offers = self.quiz, reading_offers(self.desk) | self._sharing_offers()
        if self._given is not None:
            offers |= dict.fromkeys((Action.UNDO, Action.RETRY), lambda _: self._give(None))
            return offers | ({Action.WHY: self._why} if self._reply and self._reply.why else {})
        offers[Action.HINT] = lambda _: self._give(quiz.answers[0], is_shown=True)
        offers[Action.ANSWER] = lambda text: self._give(self._read(text))
        if quiz.theme not in (Theme.VERDICT, Theme.ROUND):
            offers[Action.TAP] = lambda card: self._tap(Card.parse(card))
        if isinstance(quiz.answers[0], Move):
            offers[Action.PLAY] = lambda move: self._give(self._read(move))
        if quiz.theme is Theme.DRAW:
            offers[Action.DRAW_CARD] = offers[Action.TAP]
            offers[Action.DRAW_FROM] = lambda fan: self.desk.page.open_fan(int(fan), to_draw=True)
        return offers

    def saved(self) -> dict[str, Any]:
        given = None if self._given is None else str(self._given)
        return super().saved() | {"given": given, "is_shown": self._is_shown}

    def take_up(self, saved: dict[str, Any]) -> None:
        self._given = None if saved["given"] is None else self._read(saved["given"])
        self._is_shown = saved["is_shown"]

    def resume(self) -> None:
        quiz, plan = self.quiz, self.occasion.plan
        if self._given is None:
            words = question_of(quiz.theme)(**({"card": quiz.subject} if quiz.subject else {}))
            arrows = arrows_of(quiz.choices, quiz.position)
            frame = Frame(quiz.position, Caption.START(), words, focus=quiz.subject, others=arrows)
            self.desk.advise(Advice((words,), frame=frame, suggests=self._onward(), subject=plan))
        elif self._reply is None:
            self.desk.think(self._explain())
            self.desk.advise(Advice(self._mark(), THINKING, suggests=self._onward(), subject=plan))
        else:
            frame, verdict = self._reply.short, Verdict.WINNABLE if self.is_right else Verdict.LOST
            words = together(*self._mark(), frame.words, *self._correction())
            verdict_or_none = "" if self._is_shown else verdict
            self.desk.advise(
                Advice(
                    (words,), verdict_or_none, frame=frame, suggests=self._onward(), subject=plan
                )
            )

    async def explanation(self) -> Explaining:
        return Explaining(self.desk, {}, (await self._replied()).why, [])

    def _onward(self) -> tuple[Action, ...]:
        return Action.SHARE_PUZZLE if self._given is None else Action.WHY, Action.PUZZLE

    def _mark(self) -> tuple[Message, ...]:
        return () if self._is_shown else (Marking.RIGHT() if self.is_right else Marking.WRONG(),)

    def _correction(self) -> tuple[Message, ...]:
        """Where neither a button nor the picture shows the right answer."""
        cards = tuple(card for card in self.quiz.answers if isinstance(card, Card))
        is_missed = self.quiz.theme is Theme.DRAW and self._given not in cards
        return (Posing.TO_DRAW(cards=cards),) if is_missed else ()

    def _option(self, choice: Answer) -> Option:
        is_right = choice in self.quiz.answers
        is_marked = self._given is not None and (is_right or choice == self._given)
        return Option(_name(self.quiz, choice), str(choice), is_right if is_marked else None)

    def _read(self, text: str) -> Answer:
        """What could be no answer is refused, and is no miss."""
        quiz = self.quiz
        for choice in quiz.choices:
            if str(choice) == text:
                return choice
        if quiz.choices:
            raise IllegalMoveError(Posing.NOT_A_CHOICE())
        card = Card.parse(text)
        if quiz.position.fan_of(card) is None:
            raise IllegalMoveError(Refusal.IS_HOME(card=card))
        if quiz.theme is Theme.DRAW:
            draw_move(quiz.position, card)
        return card

    def _tap(self, card: Card) -> None:
        """A card stands for its move, where just one of the choices moves it."""
        moves = [each for each in self.quiz.choices if isinstance(each, Move) and each.card == card]
        self._give(self._read(str(moves[0] if len(moves) == 1 else card)))

    def _give(self, answer: Answer | None, is_shown: bool = False) -> None:
        self._given, self._is_shown, self._reply = answer, is_shown, None
        if answer is not None:
            self._note(clean=self.is_right)
        self._lay(self.quiz.position)

    def _lay(self, position: Position) -> None:
        self._history = History(position)
        self.desk.moved(Changed(Change.TRAVEL))

    async def _replied(self) -> Reply:
        if self._given is None:
            raise LookupError("no answer has been given")
        return self._reply or await self.desk.solver.ask.reply(self.quiz, self._given)

    async def _explain(self) -> None:
        self._reply = await self._replied()
        self._lay(self._reply.short.position)


def _name(quiz: Quiz, choice: Answer) -> Message:
    match choice:
        case Move(card=Card() as card) if quiz.theme is Theme.EMPTY:
            return Choice.CARD(card=card)
        case Move():
            return label(quiz.position, choice)
        case Card():
            return Choice.CARD(card=choice)
        case Verdict():
            return Choice.WINNABLE() if choice is Verdict.WINNABLE else Choice.LOST()
    return Choice.COUNT(count=choice)
