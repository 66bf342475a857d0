"""A move: one card and where it goes, or the redeal."""

from __future__ import annotations

import re
from typing import Final, Literal, NamedTuple

from clover.cards import Card
from clover.errors import NotationError, quote
from clover.words.reading import BadText

HOME: Final = "home"
TOP: Final = "top"

Target = int | Literal["home", "top", "redeal"]
"""An index into `Position.fans`, the card's foundation, or the top of its own fan (a draw)."""


class Move(NamedTuple):
    card: Card | None
    """None in `REDEAL` alone."""
    to: Target

    @staticmethod
    def parse(text: str) -> Move:
        """Read `7H>12`, `7H>home`, `7H>top` or `redeal`. Text counts fans from 1."""
        if text.strip().lower() == REDEAL.to:
            return REDEAL
        card, _, target = text.partition(">")
        target = target.strip().lower()
        if target == HOME:
            return Move(Card.parse(card), HOME)
        if target == TOP:
            return Move(Card.parse(card), TOP)
        if not re.fullmatch("[0-9]{1,3}", target):
            raise NotationError(BadText.MOVE(text=quote(text)))
        return Move(Card.parse(card), int(target) - 1)

    def __str__(self) -> str:
        if self.card is None:
            return str(self.to)
        return f"{self.card}>{self.to + 1 if isinstance(self.to, int) else self.to}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


REDEAL: Final = Move(None, "redeal")
