"""Cards and moves: what they are called, and why a move is refused."""

from clover.messages import Sentence


class Label:
    """A move. Each must fit anywhere in a sentence, with no grammar around it."""

    ONTO = Sentence("{card} onto {parent}")
    HOME = Sentence("{card} home")
    TO_EMPTY = Sentence("{card} to an empty fan")
    BACK_ONTO = Sentence("{card} back onto {parent}")
    BACK_TO_EMPTY = Sentence("{card} back to an empty fan")
    DRAWN = Sentence("{card} drawn to the top")
    DRAWN_HOME = Sentence("{card} drawn home")
    DRAWN_ONTO = Sentence("{card} drawn onto {parent}")
    REDEAL = Sentence("Redeal")


class Aloud:
    """A card as it is spoken."""

    ACE = Sentence("Ace")
    JACK = Sentence("Jack")
    QUEEN = Sentence("Queen")
    KING = Sentence("King")
    CLUBS = Sentence("{rank} of clubs")
    SPADES = Sentence("{rank} of spades")
    HEARTS = Sentence("{rank} of hearts")
    DIAMONDS = Sentence("{rank} of diamonds")


class Narration:
    """What a screen reader hears as the cards move."""

    MOVE = Sentence("{move}.")
    MOVE_AND_MORE = Sentence("{move}, and {count} more home.", "{move}, and {count} more home.")
    RUN = Sentence(
        "A run, in {count} move: first {first}, and last {last}.",
        "A run, in {count} moves: first {first}, and last {last}.",
    )
    HOLDING_RUN = Sentence("Holding the run from {card} to {top}.")
    UNDONE = Sentence("Undone: {move}.")
    REDONE = Sentence("Redone: {move}.")
    BACK_AT = Sentence("Back at move {number}.")
    BACK_AT_START = Sentence("Back at the start.")
    HOLDING = Sentence("Holding {card}.")
    PUT_BACK = Sentence("Put {card} back.")


class Refusal:
    """The cause of an `IllegalMoveError`."""

    NO_CARD = Sentence("a move needs a card of the deck")
    NO_TARGET = Sentence("a card goes to a fan's index, 'home' or 'top', not {text}")
    COVERED = Sentence("{card} is covered")
    COVERED_DRAW = Sentence("{card} is covered; Draw can bring it to the top")
    COVERED_DRAW_PLAYS = Sentence("{card} is covered; Draw can play it")
    COVERED_DRAWN = Sentence("the draw has been used, so {card} stays covered")
    IS_HOME = Sentence("{card} is already home")
    OUT_OF_TURN = Sentence("{wanted} goes home before {card}")
    NO_REDEAL = Sentence("{game} has no redeal")
    NO_REDEAL_LEFT = Sentence("no redeal is left")
    IS_WON = Sentence("the game is won")
    NO_DRAW = Sentence("{game} has no draw")
    DRAW_USED = Sentence("the draw has been used")
    DRAW_WAITS = Sentence("the draw comes only after the last redeal")
    DRAW_PLAYS = Sentence("in {game} a drawn card goes home or onto a card")
    COVERED_UNTIL_LAST = Sentence(
        "{card} is covered, and the draw comes only after the last redeal"
    )
    NOTHING_TO_DRAW = Sentence("no buried card can be played now, so the draw must wait")
    DRAWN_NEEDS = Sentence("{card} can be drawn only to go home or onto {parents:or}")
    DRAWN_WAITS = Sentence("{card} can be drawn only when it can go home")
    NOT_BURIED = Sentence("{card} is not buried in a fan")
    NO_FAN = Sentence("there is no fan {number}")
    STAYS_HOME = Sentence("{card} stays home in {game}")
    IS_THERE = Sentence("{card} is already on that fan")
    STAYS_EMPTY = Sentence("an empty fan stays empty")
    EMPTY_TAKES = Sentence("an empty fan takes only this rank: {ranks:or}")
    EMPTY_TAKES_KING = Sentence("an empty fan takes only Kings")
    EMPTY_TAKES_ACE_OR_KING = Sentence("an empty fan takes only Aces or Kings")
    ONLY_ON = Sentence("{card} goes only on {parents:or}")
    ONLY_ON_OR_EMPTY = Sentence("{card} goes only on {parents:or} or an empty fan")
    ONLY_EMPTY = Sentence("{card} goes only on an empty fan")
    ONLY_HOME = Sentence("{card} goes only on its leaf")
    NEEDS = Sentence("{card} needs {parents:or}")
    NEEDS_OR_EMPTY = Sentence("{card} needs {parents:or} or an empty fan")
    NEEDS_EMPTY = Sentence("{card} needs an empty fan")
    WAITS = Sentence("{card} can only wait to go home")
    COVERED_BY_RUN = Sentence("{card} is covered; drag it to move the whole run")
    NO_RUN = Sentence("there is no run here that can move")
    RUN_TOP_FIRST = Sentence("a run moves one card at a time, from the top, and {cause}")
    RUN_FITS_NOT = Sentence("neither end of the run, {card} or {top}, goes there")
    RUN_NO_ROOM = Sentence("cards move one at a time, and those on {card} have nowhere to wait")
    NOWHERE = Sentence("{card} has nowhere to go")
    LEAF_WANTS = Sentence("this leaf wants {card} next")
    LEAF_IS_FULL = Sentence("this leaf is complete")
    AT_MOVE = Sentence("move {number}: {cause}")
    TOO_LONG = Sentence("a game holds at most {count} move", "a game holds at most {count} moves")
