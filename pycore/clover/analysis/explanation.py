"""Why a move was a mistake, as a value."""

from __future__ import annotations

from dataclasses import dataclass

from clover.analysis.arguments.values import Argument, OneTry, RoundLoss
from clover.analysis.labels import label
from clover.analysis.principles import Principle
from clover.analysis.telling.frames import Frame
from clover.analysis.telling.losses import in_short, in_writing, loss_frames
from clover.cards import Card
from clover.messages import Message
from clover.moves import HOME, Move
from clover.position import Position
from clover.words.arguments import Caption, Upshot


@dataclass(frozen=True, slots=True)
class Explanation:
    position: Position
    """The one that the move was made from."""
    move: Move
    is_loss: bool
    """It lost the game. Any other mistake costs a round some cards."""
    argument: Argument | RoundLoss | None
    """About the position just after the move. A redeal has none: its plan shows what it cost."""
    plan: tuple[Move, ...]
    """What to play instead, as far as the move that makes the point."""
    remedy: Message
    principle: Principle
    lesson: Message
    refutation: tuple[Move, ...] = ()
    """The best try after the move. Only the library asks for it."""

    @property
    def instead(self) -> Move:
        return self.plan[0]

    @property
    def core(self) -> tuple[Card, ...]:
        """The cards that the argument rests on, covering and covered. One try has none."""
        return self.argument.core if self.argument else ()

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to blame: the core, or failing that those which the reason turns on."""
        if self.argument is None:
            return self._missed[:1]
        is_try = isinstance(self.argument, OneTry)
        return self.frames[-1].core if is_try else self.core

    @property
    def frames(self) -> list[Frame]:
        """The reason, a thought at a time."""
        if self.argument is None:
            words = Upshot.REDEALT_EARLY(count=len(self._missed), card=self._missed[0])
            return [Frame(self.position, Caption.BEFORE(), words, self._missed)]
        caption = Caption.AFTER(move=label(self.position, self.move))
        return loss_frames(self.position.play(self.move), self.argument, caption)

    @property
    def in_short(self) -> tuple[Message, ...]:
        """What can be said with no picture, on the table just after the move."""
        return in_short(self.argument) if self.argument else ()

    @property
    def reason(self) -> str:
        said = self.in_short if self.is_loss else ()
        return " ".join(map(str, said or in_writing(self.frames)))

    @property
    def _missed(self) -> tuple[Card, ...]:
        return tuple(dict.fromkeys(m.card for m in self.plan if m.card and m.to == HOME))

    def __str__(self) -> str:
        return f"{self.reason}\n{self.remedy}\n{self.lesson}"
