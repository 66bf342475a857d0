"""What is said of text that cannot be read: a card, a move, a number, a board or a link."""

from clover.messages import Sentence


class Assumed:
    NO_REDEALS = Sentence(
        "The board does not say how many redeals are left, so it is taken to have none."
    )
