"""The games, as data. No code outside this table asks for a game by name."""

from __future__ import annotations

import re
from dataclasses import dataclass

from clover.cards import ACE, KING, Card, Suit
from clover.errors import NotationError, quote


@dataclass(frozen=True, slots=True, repr=False)
class Rules:
    id: str
    name: str
    fan_count: int
    descending: frozenset[Suit]
    """The suits that go home from King to Ace. The others go from Ace to King."""
    builds_both_ways: bool
    """A card always goes on its suit's next higher rank; with this, on the next lower too."""
    fan_starters: tuple[int, ...]
    """The ranks that an empty fan takes."""
    has_draw: bool = False
    ease_bands: tuple[float, float] = (20, 40)
    """The scores from `clover.play.dealer.ease` at which a deal becomes medium, then easy."""

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"

    def step(self, card: Card) -> int:
        """How many cards of its suit go home before this one."""
        return KING - card.rank if card.suit in self.descending else card.rank - ACE

    def card_at(self, suit: Suit, step: int) -> Card:
        return Card(suit, KING - step if suit in self.descending else ACE + step)

    def parents(self, card: Card) -> tuple[Card, ...]:
        """The cards that this one may be put on."""
        return tuple(parent for parent in card.neighbours if self.builds_on(card, parent))

    def builds_on(self, card: Card, parent: Card) -> bool:
        gap = parent.rank - card.rank
        return card.suit == parent.suit and (gap == 1 or (gap == -1 and self.builds_both_ways))


_RED = frozenset({Suit.HEARTS, Suit.DIAMONDS})

GAMES = {
    rules.id: rules
    for rules in (
        Rules(
            "clover-leaf",
            "Clover Leaf",
            fan_count=16,
            descending=_RED,
            builds_both_ways=True,
            fan_starters=(ACE, KING),
            ease_bands=(18, 36),
        ),
        Rules(
            "alexander-the-great",
            "Alexander the Great",
            fan_count=12,
            descending=_RED,
            builds_both_ways=True,
            fan_starters=(ACE, KING),
            ease_bands=(7.5, 13),
        ),
        Rules(
            "midnight-clover",
            "Midnight Clover",
            fan_count=16,
            descending=frozenset(),
            builds_both_ways=False,
            fan_starters=(KING,),
            has_draw=True,
            ease_bands=(16, 34),
        ),
    )
}


def find_rules(game: str | Rules) -> Rules:
    """Look a game up by its id or display name, in any letter case."""
    if isinstance(game, Rules):
        return game
    rules = GAMES.get("-".join(re.split(r"[\s_-]+", game.strip().lower())))
    if rules is None:
        raise NotationError(f"unknown game {quote(game)}; the games are {', '.join(GAMES)}")
    return rules
