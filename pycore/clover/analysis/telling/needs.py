"""A clause in words, and the answer to a tap on a card."""

from __future__ import annotations

from clover.analysis.arguments.clauses import Clause
from clover.analysis.telling.frames import Frame
from clover.cards import Card
from clover.messages import Message, together
from clover.words.arguments import Need


def need_of(clause: Clause) -> Message:
    """Where the card could go, what covers that, and why it cannot go home."""
    card, (first, under) = clause.card, clause.waits
    if not (clause.places or clause.exits or clause.wants_fan):
        if under == card:
            return Need.STAYS_OVER(card=card, first=first)
        return Need.STAYS(card=card, first=first, under=under)
    said = _places(clause)
    if not clause.is_wait_implied:
        waits = Need.WAITS_OVER(first=first)
        said.append(waits if under == card else Need.WAITS(first=first, under=under))
    if clause.futile:
        said.append(Need.FUTILE(place=clause.futile))
    return together(*said)


def asked_about(frame: Frame, card: Card) -> tuple[Frame, tuple[Message, ...]]:
    """The frame with that card's clause in focus, or that of the stuck card over it."""
    clauses = {clause.card: clause for clause in (*frame.pins, *frame.clauses)}
    if card in clauses:
        return frame._replace(focus=card), (need_of(clauses[card]),)
    fan = next((fan for fan in frame.position.fans if card in fan), (card,))
    under = next((each for each in fan[fan.index(card) + 1 :] if each in clauses), None)
    if under is None:
        return frame._replace(focus=None), (Need.NO_PART(card=card),)
    said = Need.BURIED(card=card, under=under), need_of(clauses[under])
    return frame._replace(focus=under), said


def _places(clause: Clause) -> list[Message]:
    card, places = clause.card, tuple(place.card for place in clause.places)
    under = tuple(dict.fromkeys(place.under for place in clause.places))
    if clause.exits:
        opening = Need.EXIT_OR_FAN if clause.wants_fan else Need.EXIT
        covered = [Need.COVERED(places=places, under=under, count=len(places))] if places else []
        return [opening(card=card, exits=clause.exits), *covered]
    if not places:
        return [Need.FAN(card=card)]
    if under == (card,) and not clause.wants_fan:
        return [
            (Need.PLACES_BENEATH if places[1:] else Need.PLACE_BENEATH)(card=card, places=places)
        ]
    if clause.wants_fan:
        words = Need.FAN_OR_PLACES if places[1:] else Need.FAN_OR_PLACE
    else:
        words = Need.PLACES if under[1:] else Need.PLACES_UNDER_ONE if places[1:] else Need.PLACE
    return [words(card=card, places=places, under=under)]
