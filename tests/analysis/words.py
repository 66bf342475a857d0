"""Takes messages apart, so that what they claim can be checked."""

from clover import Card
from clover.analysis.labels import label
from clover.messages import Message, Together


def sentences(*messages):
    """The whole sentences of some thoughts, in order."""
    for message in messages:
        if message.sentence is Together.TWO:
            yield from sentences(*message.arguments.values())
        else:
            yield message


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    if isinstance(value, Message):
        value = tuple(value.arguments.values())
    return [card for each in value for card in cards_in(each)] if isinstance(value, tuple) else []


def moves_called(position, words):
    """The legal moves that have this label."""
    return [move for move in position.legal_moves() if label(position, move) == words]


def played(position, moves):
    return position.after(moves.split() if isinstance(moves, str) else moves)
