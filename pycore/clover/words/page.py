"""What the page says of itself."""

from clover.messages import Sentence


class Notice:
    FAULT = Sentence("{cause:first}.")
    BUG = Sentence("Something went wrong: {text}.")
    BUG_SAVED = Sentence("Something went wrong: {text}. Your game is saved.")
    OFFLINE = Sentence("Clover is ready for offline play.")
    NOT_OFFLINE = Sentence(
        "Offline play could not be set up. Clover will try again on your next visit."
    )
    UPDATE = Sentence("An update is ready. It starts the next time you open Clover.")
    INSTALL = Sentence("Install Clover? It opens like any app, and plays offline.")
    INSTALL_BY_HAND = Sentence(
        "To install Clover: Export your games, choose Share and Add to Home Screen,"
        " then Import them there, as the app starts empty."
    )
    COPIED = Sentence("Copied.")
    COPIED_TO_SEND = Sentence("Copied. Paste it to a friend.")
    NOT_COPIED = Sentence("The browser would not copy it. Here it is:")
    ONLY_LOOKED = Sentence("Holding {card} only looks. Press it again to play it.")
    DEALING = Sentence("Dealing…")
    OPENING = Sentence("Opening the link…")


class Panel:
    """The words of the coach's place, and of dialogs."""

    NEXT_THOUGHT = Sentence("Next, {number} of {total}")
    DISMISS = Sentence("Dismiss")
    FAN = Sentence("Fan {number}")
    FAN_ORDER = Sentence("The top card is last.")
    FAN_DRAW = Sentence("Choose the card to draw. The top card is last.")
    FAN_NO_DRAW = Sentence("No buried card here can be played. The top card is last.")
    FAN_EMPTY = Sentence("It is empty.")
    TAKEN_HOME = Sentence(
        "{count} card is in no fan, so it is taken to be home: {cards}.",
        "{count} cards are in no fan, so they are taken to be home, up to {cards}.",
    )
    NONE_HOME = Sentence("No card is home.")
    STEP = Sentence("Step {number} of {total}")
    MISTAKES = Sentence("Mistakes")
    NEEDLESS = Sentence("Needless moves")
    TRAPS = Sentence("Traps that you avoided")
    WHY = Sentence("Why?")
    SHOW_TRAP = Sentence("Why? {move}")
    SHOW = Sentence("Show")
    SHOW_MOVE = Sentence("Show move {number}")
    DEALS_OF = Sentence("For {game}. All but Any deal can be won.")
    FIGURE_MOVE = Sentence("{card} can go onto {parent}, which frees {under}.")
    FIGURE_MISTAKE = Sentence("Here {move} is a mistake. After it:")
    FIGURE_WRONG = Sentence("Here {move} is a mistake.")
    FIGURE_REDEAL = Sentence("Here a redeal is a mistake.")
