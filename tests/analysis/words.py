"""Reading the coach's sentences back, so that what they claim can be checked."""

import re
from functools import reduce

from clover import Card, Move, Position

CARD = "(?:10|[2-9AJQK])[♣♠♥♦]"


def match(shape, text):
    """The slots of a sentence of this shape, or None. `@` is a card, `#` a count, `%` a move."""
    slots = {"@": f"({CARD})", "#": "([0-9]+)", "%": f"((?:[Dd]rawing )?{CARD}[^,.:]*)"}
    found = re.fullmatch("".join(slots.get(c) or re.escape(c) for c in shape), text)
    readers = [{"@": Card.parse, "#": int, "%": str}[c] for c in shape if c in slots]
    return found and [read(each) for read, each in zip(readers, found.groups(), strict=True)]


def cards_in(text):
    return [Card.parse(label) for label in re.findall(CARD, text)]


def moves_called(position, words):
    """The legal moves that these words could mean."""
    card, *onto = cards_in(words)
    if words.lower().startswith("drawing"):
        wanted = [Move(card, "top")]
    elif words.endswith("home"):
        wanted = [Move(card, "home")]
    else:
        assert onto or words.endswith("to an empty fan")
        wanted = [Move(card, i) for i, fan in enumerate(position.fans) if list(fan[-1:]) == onto]
    return [move for move in wanted if move in position.legal_moves()]


def played(position, moves):
    return reduce(Position.play, moves.split() if isinstance(moves, str) else moves, position)
