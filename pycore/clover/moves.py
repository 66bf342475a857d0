"""A move: one card and where it goes."""

from __future__ import annotations

import re
from typing import Final, Literal, NamedTuple

from clover.cards import Card
from clover.errors import NotationError, quote

HOME: Final = "home"
TOP: Final = "top"

Target = int | Literal["home", "top"]
"""An index into `Position.fans`, the card's foundation, or the top of its own fan (the draw)."""


class Move(NamedTuple):
    card: Card
    to: Target

    @staticmethod
    def parse(text: str) -> Move:
        """Read `7H>12`, `7H>home` or `7H>top`. Text counts fans from 1."""
        card, _, target = text.partition(">")
        target = target.strip().lower()
        if target == HOME:
            return Move(Card.parse(card), HOME)
        if target == TOP:
            return Move(Card.parse(card), TOP)
        if not re.fullmatch("[0-9]{1,3}", target):
            raise NotationError(f"{quote(text)} is not a move like 7H>12, 7H>home or 7H>top")
        return Move(Card.parse(card), int(target) - 1)

    def __str__(self) -> str:
        return f"{self.card}>{self.to + 1 if isinstance(self.to, int) else self.to}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"
