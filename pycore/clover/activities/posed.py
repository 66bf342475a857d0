"""What all puzzles share: where each came from, its link, and the note of how it went."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, NamedTuple

from clover.activities.actions import Action, Offers
from clover.activities.activity import Heading
from clover.activities.aside import Aside
from clover.activities.desk import Desk
from clover.activities.explaining import Explaining
from clover.analysis.decision import Decision, Difficulty
from clover.analysis.narrowing import widened
from clover.analysis.principles import Principle
from clover.analysis.themes import TOP_GRADE, Theme
from clover.game.links import Link
from clover.messages import Message, Sentence
from clover.position import Position
from clover.profile.practice import Attempt, Source, mark_of
from clover.profile.records.rating import Trial, written
from clover.profile.saves.notes import ATTEMPTS, TRIALS
from clover.rules import GAMES, Rules
from clover.words.learning import Posing, Question, ThemeName


class Occasion(NamedTuple):
    """How a puzzle came to the table. It is all plain values, so that it can outlast a reload."""

    source: str = Source.LINK
    plan: str = ""
    """What Next puzzle is to ask for."""
    grade: int | None = None
    idea: str | None = None
    slip: str | None = None
    difficulty: Difficulty | None = None
    """Only one that was made for this player has it, and is rated."""


def theme_name(theme: Theme) -> Message:
    sentence: Sentence = getattr(ThemeName, theme.name)
    return sentence()


def question_of(theme: Theme) -> Sentence:
    sentence: Sentence = getattr(Question, theme.name)
    return sentence


def id_of(position: Position) -> str:
    return mark_of(str(Link(widened(position), None)))


class Posed(Aside):
    name = "puzzle"

    def __init__(self, desk: Desk, start: Position, theme: Theme, occasion: Occasion) -> None:
        super().__init__(desk, start)
        self.theme, self.occasion, self.id = theme, occasion, occasion.slip or id_of(start)
        self.game: Rules = GAMES[start.rules.id]
        """The one in which the player goes on from here."""
        self._link = Link(widened(start), None, is_puzzle=True, theme=theme)

    @property
    def heading(self) -> Heading:
        title, occasion = Posing.TITLE(game=self.game), self.occasion
        if occasion.slip:
            return Heading(title, Posing.FROM_GAME())
        if occasion.grade:
            return Heading(title, Posing.GRADE(grade=occasion.grade, top=TOP_GRADE))
        return Heading(title, Posing.FROM_LINK())

    @property
    def address(self) -> str | None:
        return str(self._link)

    def saved(self) -> dict[str, Any]:
        return super().saved() | {"link": str(self._link), "occasion": list(self.occasion)}

    @abstractmethod
    async def explanation(self) -> Explaining:
        """What Why? shows just now."""

    def _why(self, _: str) -> None:
        async def enter() -> None:
            self.desk.enter(await self.explanation(), on_top=True)

        self.desk.think(enter())

    def _sharing_offers(self) -> Offers:
        page, here = self.desk.page, widened(self.position)
        link, question = f"{page.site}#{self._link}", question_of(self.theme)()
        shared = Posing.SHARED(game=self.game, question=question, link=link)
        return {
            Action.SHARE_PUZZLE: lambda _: page.share(shared),
            Action.COPY_DEAL: lambda _: page.copy(link),
            Action.COPY_POSITION: lambda _: page.copy(f"{page.site}#{Link(here, None)}"),
            Action.COPY_TEXT: lambda _: page.copy(str(here)),
        }

    def _note(self, clean: bool) -> bool:
        """The first thing that happens on a day is what counts. True if it was never missed."""
        session, occasion = self.desk.session, self.occasion
        now, notes = session.now(), session.profile.notes
        facts = self.id, self.game.id, now.date(), int(now.timestamp() * 1000), clean
        idea = Principle(occasion.idea) if occasion.idea else None
        notes.add(
            ATTEMPTS, Attempt(*facts, Source(occasion.source), self.theme, occasion.grade, idea)
        )
        if occasion.difficulty:
            decision = written([Decision(occasion.difficulty, clean)])
            notes.add(TRIALS, Trial(*facts[:-1], decision))
        return all(each.clean for each in notes.all(ATTEMPTS) if each.puzzle == self.id)
