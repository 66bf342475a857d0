"""The games, as data. No code outside this table asks for a game by name."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from clover.cards import ACE, DECK, KING, Card, Suit
from clover.errors import NotationError, quote
from clover.words.reading import BadText


class Building(StrEnum):
    """The ways in which one card goes on another."""

    BOTH_WAYS = "in suit, up or down"
    DOWN = "down in suit"
    BY_COLOUR = "down by colour"
    BOTH_WAYS_BY_COLOUR = "by colour, up or down"

    @staticmethod
    def of(both_ways: bool, by_colour: bool) -> Building:
        if by_colour:
            return Building.BOTH_WAYS_BY_COLOUR if both_ways else Building.BY_COLOUR
        return Building.BOTH_WAYS if both_ways else Building.DOWN


@dataclass(frozen=True, slots=True, repr=False)
class Rules:
    id: str
    name: str
    fan_count: int
    descending: frozenset[Suit]
    """The suits that go home from King to Ace. The others go from Ace to King."""
    builds_both_ways: bool
    """A card always goes on the next higher rank; with this, on the next lower too."""
    fan_starters: tuple[int, ...]
    """The ranks that an empty fan takes, if any."""
    has_draw: bool = False
    """Once in a game, a buried card may be drawn: unless the rules say more, to its fan's top."""
    ease_bands: tuple[float, float] = (20, 40)
    """The scores from `analysis.grading.ease` at which a deal becomes medium, then easy."""
    starts_home: bool = True
    """Whether the first card of each suit is home before the deal."""
    builds_by_colour: bool = False
    """A card goes on the other colour, and not on its own suit."""
    redeals: int = 0
    firsts_stay: bool = False
    """The first card of a foundation is never taken back."""
    hard_traps: int | None = None
    """Where `ease` cannot tell medium from hard, the `grading.traps` that make a deal hard."""
    draw_waits: bool = False
    """The draw may be made only when no redeal is left."""
    draw_plays: bool = False
    """The drawn card is played at once, home or onto a top card."""
    variant_of: str | None = None
    """The id of the game within which a menu offers this one."""

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"

    def __hash__(self) -> int:
        # Every position is hashed with its rules.
        return hash(self.id)

    @property
    def label(self) -> str:
        return self.name

    @property
    def building(self) -> Building:
        return Building.of(self.builds_both_ways, self.builds_by_colour)

    @property
    def cards_dealt(self) -> int:
        return len(DECK) - len(Suit) * self.starts_home

    @property
    def depth(self) -> int:
        """The most cards that are dealt to one fan."""
        return -(-self.cards_dealt // self.fan_count)

    def is_called(self, name: str) -> bool:
        """By its id or display name, in any letter case, and however the words are joined."""
        return _letters(name) in (_letters(self.id), _letters(self.name))

    def ordinal(self, card: Card) -> int:
        """How many cards of its suit go home before this one."""
        return KING - card.rank if card.suit in self.descending else card.rank - ACE

    def card_at(self, suit: Suit, ordinal: int) -> Card:
        return Card(suit, KING - ordinal if suit in self.descending else ACE + ordinal)

    def parents(self, card: Card) -> tuple[Card, ...]:
        """The cards that this one may be put on."""
        return _parents(self.builds_by_colour, self.builds_both_ways, card)

    def builds_on(self, card: Card, parent: Card) -> bool:
        return parent in _parents(self.builds_by_colour, self.builds_both_ways, card)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


@cache
def _parents(by_colour: bool, both_ways: bool, card: Card) -> tuple[Card, ...]:
    suits = [s for s in Suit if s.is_red != card.suit.is_red] if by_colour else [card.suit]
    ranks = (card.rank - 1, card.rank + 1) if both_ways else (card.rank + 1,)
    return tuple(Card(suit, rank) for rank in ranks for suit in suits if ACE <= rank <= KING)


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
            hard_traps=9,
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
        Rules(
            "fan",
            "Fan",
            fan_count=18,
            descending=frozenset(),
            builds_both_ways=False,
            fan_starters=(KING,),
            ease_bands=(12, 30),
            starts_home=False,
        ),
        Rules(
            "box-fan",
            "Box Fan",
            fan_count=16,
            descending=frozenset(),
            builds_both_ways=False,
            fan_starters=(KING,),
            ease_bands=(15, 25),
            builds_by_colour=True,
        ),
        Rules(
            "la-belle-lucie",
            "La Belle Lucie",
            fan_count=18,
            descending=frozenset(),
            builds_both_ways=False,
            fan_starters=(),
            ease_bands=(23, 36),
            starts_home=False,
            redeals=2,
        ),
        Rules(
            "trefoil",
            "Trefoil",
            fan_count=16,
            descending=frozenset(),
            builds_both_ways=False,
            fan_starters=(),
            ease_bands=(26, 40),
            redeals=2,
            firsts_stay=True,
        ),
        Rules(
            "three-shuffles-and-a-draw",
            "Three Shuffles and a Draw",
            fan_count=18,
            descending=frozenset(),
            builds_both_ways=False,
            fan_starters=(),
            has_draw=True,
            ease_bands=(25, 38),
            starts_home=False,
            redeals=2,
            draw_waits=True,
            draw_plays=True,
            variant_of="la-belle-lucie",
        ),
    )
}


def find_rules(game: str | Rules) -> Rules:
    """Look a game up by its id or display name."""
    if isinstance(game, Rules):
        return game
    rules = GAMES.get(game) or next((r for r in GAMES.values() if r.is_called(game)), None)
    if rules is None:
        raise NotationError(BadText.GAME(text=quote(game), games=tuple(GAMES)))
    return rules
