"""Suits and cards, and the ways they are written and spoken."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from clover.errors import NotationError, quote
from clover.messages import Message
from clover.words.moves import Aloud
from clover.words.reading import BadText

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)

_RANK_LETTERS = "A23456789TJQK"
_RANKS_ALOUD = {ACE: Aloud.ACE(), JACK: Aloud.JACK(), QUEEN: Aloud.QUEEN(), KING: Aloud.KING()}
_SUITS_ALOUD = Aloud.CLUBS, Aloud.SPADES, Aloud.HEARTS, Aloud.DIAMONDS


class Suit(IntEnum):
    CLUBS = 0
    SPADES = 1
    HEARTS = 2
    DIAMONDS = 3

    @property
    def letter(self) -> str:
        return "CSHD"[self]

    @property
    def symbol(self) -> str:
        return "♣♠♥♦"[self]

    @property
    def is_red(self) -> bool:
        return self >= Suit.HEARTS


class Card(NamedTuple):
    suit: Suit
    rank: int

    @staticmethod
    def parse(text: str) -> Card:
        """Read `7H`, `7h`, `10H`, `7♥`, or `1S` and `11D` for an Ace and a Jack."""
        # Phones follow a suit symbol with an invisible emoji or text selector.
        card = _SPELLINGS.get(text.strip().rstrip("\ufe0e\ufe0f").upper())
        if card is None:
            raise NotationError(BadText.CARD(text=quote(text)))
        return card

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank - 1] + self.suit.letter

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    @property
    def label(self) -> str:
        """As a player writes it: `10♥`."""
        return ("10" if self.rank == 10 else _RANK_LETTERS[self.rank - 1]) + self.suit.symbol

    @property
    def aloud(self) -> Message:
        """As a player says it: `Queen of hearts`."""
        return _SUITS_ALOUD[self.suit](rank=_RANKS_ALOUD.get(self.rank, self.rank))

    @property
    def neighbours(self) -> tuple[Card, ...]:
        """The cards of this suit one rank lower and higher."""
        ranks = (self.rank - 1, self.rank + 1)
        return tuple(Card(self.suit, rank) for rank in ranks if rank in RANKS)


DECK = tuple(Card(suit, rank) for suit in Suit for rank in RANKS)

_SPELLINGS = {
    rank + suit: card
    for card in DECK
    for rank in (str(card)[0], str(card.rank))
    for suit in (card.suit.letter, card.suit.symbol, "♧♤♡♢"[card.suit])
}
