"""What is said of text that cannot be read: a card, a move, a number, a board or a link.

`text` is the player's own, and cards are named as the notation writes them. Neither is translated,
and nor is anything in quotes, which is what must be typed.
"""

from clover.messages import Sentence


class Where:
    """The place of a fault."""

    LINE = Sentence("line {number}: {cause}")
    FAN = Sentence("fan {number}: {cause}")
    AS_GAME = Sentence("it fits no game; as {game}, {cause}")


class BadText:
    BYTES = Sentence("it is not text in UTF-8 or UTF-16; save it as UTF-8")
    TOO_LONG = Sentence("the text is too long")
    CARD = Sentence("unknown card {text}")
    MOVE = Sentence("{text} is not a move like 7H>12, 7H>home or 7H>top")
    GAME = Sentence("unknown game {text}; the games are {games}")


class BadNumber:
    MISSING = Sentence("the deal number is missing")
    NOT_WHOLE = Sentence("{text} is not a whole number like 617 or 1,000,000")
    OUT_OF_RANGE = Sentence("there is no deal {text}: deal numbers run from 1 to 10^20")
    OTHER_SHUFFLE = Sentence("{text} is another shuffle: 'ms' fits only deals below {limit}")


class BadBoard:
    NO_FANS = Sentence("there are no fans; a position has a line for each")
    STRAY = Sentence("{text} is not a fan, nor a header like 'redeals: 1'; put # before a remark")
    JSON = Sentence("the JSON is cut short, or has no list of 'tableau piles'")
    ELSEWHERE = Sentence("there are cards in {text}, but a card is either in a fan or home")
    COLUMNS = Sentence("these may be columns; give each fan a line, bottom card first")
    UNCLEAR = Sentence("this may be one fan or several; give each fan a line")
    NUMBERING = Sentence("give every fan a number of its own, or number none")
    IMPOSSIBLE = Sentence(
        "no play puts {card} on {under} here; give each fan a line, bottom card first"
    )
    FAN_COUNT = Sentence(
        "{game} has {count} fan, not {found}", "{game} has {count} fans, not {found}"
    )
    TWICE = Sentence("{card} appears twice")
    TWICE_SINCE = Sentence("{card} appears twice (first on line {number})")
    ALSO_HOME = Sentence("{card} appears twice (it is also home)")
    MISSING = Sentence("missing cards, neither home nor in a fan: {cards}")
    STAYS_HOME = Sentence("{card} is in a fan, but stays home in {game}")


class BadHeader:
    SECOND = Sentence("a second {header} line")
    OTHER_GAME = Sentence("the board is of {named}, not {game}")
    TWO_TOPS = Sentence("{card} and {other} cannot both be the top card at home")
    FOUNDATION = Sentence("{text} is not a foundation like H-5")
    DRAW = Sentence("the draw is 'unused' or 'used', not {text}")
    REDEALS = Sentence("0 to {most} redeals are left, not {text}")


class Unsaid:
    """A header that is left out, where a guess could change the answer."""

    GAME = Sentence("no 'game:' line, and the board fits {games:or}")
    DRAW = Sentence(
        "the board does not say if the draw is left; add 'draw: unused' or 'draw: used'"
    )
    REDEALS = Sentence("the board does not say how many redeals are left; add {lines:or}")
    DEAL = Sentence("later rounds depend on the shuffle, and the board has no 'deal:' line")


class BadLink:
    NO_DEAL = Sentence("that address names no deal; Share or open copies one that does")
    CUT = Sentence("the link may have been cut short or broken at {text}; give it alone and whole")
    SEVERAL = Sentence("there is more than one link; give only one")
