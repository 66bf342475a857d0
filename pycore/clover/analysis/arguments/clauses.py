"""One step of an argument: a card, and what stands in each of its ways out."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from clover.cards import Card


class Cover(NamedTuple):
    """A card that lies somewhere beneath a stuck one."""

    card: Card
    under: Card


class Shape(StrEnum):
    """What a clause has to say. `Clause.covers` gives the cards for it, in this order."""

    PLACE = "place"
    """It needs a card, which is covered."""
    PLACES = "places"
    """It needs either of two cards, and each is covered."""
    PLACES_UNDER_ONE = "places-under-one"
    """It needs either of two cards, and one card covers both."""
    HOME = "home"
    """It cannot go home before a card, which is covered."""
    PLACE_OR_HOME = "place-or-home"
    PLACES_OR_HOME = "places-or-home"
    """Only where building is by colour."""
    FAN = "fan"
    """It needs an empty fan, since it goes home after a card which is covered."""


class Clause(NamedTuple):
    """Each card that it could be built on is among `places`, `lies_on`, `exits` and `futile`."""

    card: Card
    places: tuple[Cover, ...]
    lies_on: Card | None
    """It is already built on this card."""
    waits: Cover
    """A card of its suit that goes home before it."""
    wants_fan: bool
    """An empty fan would take it, and it is not already at the bottom of one."""
    exits: tuple[Card, ...] = ()
    """Only in a dilemma: the cards that it can go onto. Each is a branch."""
    futile: Card | None = None
    """It could go onto this card, but goes home after it. With no fan, it would never leave."""

    @property
    def is_wait_implied(self) -> bool:
        """It waits for a card that it could be built on, so the way home needs no words."""
        is_built = self.waits.card == self.lies_on and bool(self.places)
        return is_built or self.waits in self.places

    @property
    def covers(self) -> tuple[Cover, ...]:
        """What is to be said and drawn: the places, then the wait unless it is implied."""
        return self.places if self.is_wait_implied else (*self.places, self.waits)

    @property
    def shape(self) -> Shape:
        if self.wants_fan:
            return Shape.FAN
        if not self.is_wait_implied:
            return (Shape.HOME, Shape.PLACE_OR_HOME, Shape.PLACES_OR_HOME)[len(self.places)]
        if len(self.places) == 1:
            return Shape.PLACE
        first, second = self.places
        return Shape.PLACES_UNDER_ONE if first.under == second.under else Shape.PLACES

    @property
    def cards(self) -> tuple[Card, ...]:
        """All that it rests on. An exit is no part of that."""
        covering = (card for cover in (*self.places, self.waits) for card in cover)
        built = (self.lies_on,) if self.lies_on else ()
        return tuple(dict.fromkeys((self.card, *built, *covering)))
