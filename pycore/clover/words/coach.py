"""What the coach says."""

from clover.messages import Sentence


class Outlook:
    """How the game stands."""

    THINKING = Sentence("Thinking…")
    UNDECIDED = Sentence("The solver could not settle this position in time.")
    WINNABLE = Sentence("Still winnable.")
    YES = Sentence("Yes, you can still win.")
    NO = Sentence("No, this deal cannot be won from here.")
    CANNOT = Sentence("This deal cannot be won from here.")
    NEVER = Sentence("This deal was never winnable.")
    NEVER_FROM_START = Sentence("This position could not be won from the start.")
    LOST_AT = Sentence("This deal can no longer be won. It was lost at move {number}, {move}.")
    NOT_THIS_ROUND = Sentence("Not in this round.")
    ROUND = Sentence(
        "{count} more card can go home before the redeal.",
        "{count} more cards can go home before the redeal.",
    )
    ROUND_DONE = Sentence("No more cards can go home this round.")
    COST = Sentence(
        "Move {number} cost you {count} card this round: {move}.",
        "Move {number} cost you {count} cards this round: {move}.",
    )
    COST_EARLIER = Sentence(
        "Move {number} cost you {count} card in round {round}: {move}.",
        "Move {number} cost you {count} cards in round {round}: {move}.",
    )
    COST_REDEAL = Sentence(
        "The redeal at move {number} cost you {count} card.",
        "The redeal at move {number} cost you {count} cards.",
    )
    PERFECT_ROUNDS = Sentence("You got the most cards home in each earlier round.")
    LAST_ROUND_LOST = Sentence("The last round was lost as it was dealt.")
    STUCK = Sentence("Nothing is left but shuffling cards back and forth.")
    STUCK_BUT_DRAW = Sentence("Only your draw can get you any further.")
    STUCK_BUT_REDEAL = Sentence("Only the redeal can get you any further.")
    REWOUND = Sentence("You can still win from here. Avoid {move}.")
    AVOID = Sentence("Avoid {move}.")
    AVOID_REDEAL = Sentence("Do not redeal yet.")


class Hint:
    PLAIN = Sentence("{move}.")
    FREES = Sentence("{move}: frees {card}.")
    EMPTIES = Sentence("{move}: empties a fan.")
    TO_FREE = Sentence("{move}, to free {card}.")
    TO_BUILD = Sentence("{move}, so that {card} can go onto {parent}.")
    TO_START = Sentence("{move}, so that {card} can take an empty fan.")
    REDEAL = Sentence("Redeal now.")
    DRAW_FOR_HOME = Sentence("Draw {card}, so that it can go home.")
    DRAW_TO_MOVE = Sentence("Draw {card}, so that it can go onto {parent}.")
    DRAW_TO_START = Sentence("Draw {card}, so that it can take an empty fan.")
    DRAW_TO_HOLD = Sentence("Draw {card}, so that {child} can go onto it.")
    DRAW_TO_FREE = Sentence("Draw {card} onto {parent}, to free {wanted}.")
    CHOOSE_TO_PLAY = Sentence("Choose one of the lit cards. It is played at once.")
    CHOOSE_DRAW = Sentence("Choose a buried card to bring to the top of its fan.")


class Care:
    """How many of the moves here are mistakes."""

    LOSE = Sentence(
        "{count} of the {total} moves here loses.", "{count} of the {total} moves here lose."
    )
    LOSE_BUT_DRAW = Sentence(
        "Draws aside, {count} of the {total} moves here loses.",
        "Draws aside, {count} of the {total} moves here lose.",
    )
    ONLY_DRAW = Sentence("Only a draw keeps the win here.")
    COST = Sentence(
        "{count} of the {total} card moves here costs cards.",
        "{count} of the {total} card moves here cost cards.",
    )


class Nudge:
    HOME = Sentence("Look for a card that can go home.")
    FAN = Sentence("Work on the fan with {card} at the bottom.")
    BACK = Sentence("Think about taking a card back from home.")
    DRAW = Sentence("Think about your draw.")
    REDEAL = Sentence("This round has given all that it can.")


class Reason:
    """Why a move lost. `under` is the deepest card that it would be enough to uncover."""

    JAM = Sentence("{cause}.")
    PINS = Sentence("{card} pins {victim}, which can no longer move in time to free {under}.")
    PINS_LAST = Sentence("{card} pins {victim}, which can no longer empty its fan in time.")
    STRANDS = Sentence("After {move}, {victim} can no longer move in time to free {under}.")
    STRANDS_LAST = Sentence("After {move}, {victim} can no longer empty its fan in time.")
    DRAW_SPENT = Sentence("Every win needs the draw, and it is now spent on {card}.")
    DRAWN_EARLY = Sentence("Every win needs the draw, but {card} was drawn too soon.")
    REDEALT_EARLY = Sentence(
        "{count} more card could have gone home: {card}.",
        "{count} more cards could have gone home, starting with {card}.",
    )
    AT_MOST = Sentence(
        "After it, no play gets more than {count} card home.",
        "After it, no play gets more than {count} cards home.",
    )
    NO_WAY = Sentence(
        "After it every try jams, and the best found gets {count} card home.",
        "After it every try jams, and the best found gets {count} cards home.",
    )


class Remedy:
    """What to play instead."""

    KEEPS_WIN = Sentence("Instead, {move} keeps the win.")
    KEEPS_ROUND = Sentence("Instead, {move} costs no card.")
    LEADS_TO = Sentence("Aim for {later} instead: a win starts with {move}.")
    LEADS_TO_IN_ROUND = Sentence("Aim for {later} instead, starting with {move}.")
    NEEDS_NO_DRAW = Sentence("No draw is needed: a win starts with {move}.")


class Idea:
    """A principle's name."""

    PARENT_FIRST = Sentence("Move the parent first")
    OTHER_WAY = Sentence("Turn the run the other way")
    IN_REACH = Sentence("Keep wanted cards in reach")
    KEEP_PLACE = Sentence("Keep a place to build on")
    KEEP_EMPTY = Sentence("Keep the empty fan")
    HOLD_BACK = Sentence("Keep a card out to build on")
    SAVE_DRAW = Sentence("Save the draw")
    FINISH_ROUND = Sentence("Finish the round first")
    SAID = Sentence("The idea: {idea}.")


class Teaching:
    """A principle, spelt out."""

    PARENT_FIRST = Sentence(
        "A card that you build on is pinned. If it has to move, move it before you cover it."
    )
    OTHER_WAY = Sentence(
        "Two neighbours can go either way round, and the one beneath is pinned. Look at both ways."
    )
    IN_REACH = Sentence(
        "Before you build, look at what lies lower in that fan, and how soon it is wanted."
    )
    KEEP_PLACE = Sentence(
        "Each build uses up a place. See first which other card needs one nearby."
    )
    KEEP_EMPTY = Sentence(
        "An empty fan serves one card. Give it to the one that is most in the way."
    )
    HOLD_BACK = Sentence(
        "A card at home holds nothing. Leave it out while the other colour still needs it."
    )
    SAVE_DRAW = Sentence("There is one draw. Keep it for the card that nothing else can free.")
    FINISH_ROUND = Sentence(
        "Every card that you get home before a redeal is one less to deal with after it."
    )


class Why:
    TITLE = Sentence("Why?")
    PROGRESS = Sentence("{done} of {count} move", "{done} of {count} moves")
    MISTAKE = Sentence("The mistake: {move}.")
    BEST_TRY = Sentence("The best try: {move}.")
    A_TRY = Sentence("A good try: {move}.")
    JAMMED = Sentence(
        "It jams with {count} card home. No play gets more.",
        "It jams with {count} cards home. No play gets more.",
    )
    STOPPED = Sentence(
        "This try gets {count} card home, and no play wins.",
        "This try gets {count} cards home, and no play wins.",
    )
    WAITING = Sentence("The leaves are waiting for {cards}.")
    ROUND = Sentence("What could have come first: {move}.")
    ROUND_DONE = Sentence(
        "That makes {count} card home before the redeal.",
        "That makes {count} cards home before the redeal.",
    )


class Review:
    TITLE = Sentence("Review")
    WORKING = Sentence("Going over your moves…")
    UNDECIDED = Sentence("The solver could not settle this game in time.")
    AT_START = Sentence("The start.")
    AT_MOVE = Sentence("Move {number}: {move}.")
    AT_UNDONE = Sentence("Move {number}, later undone: {move}.")
    AT_TRIED = Sentence("Trying {move}.")
    IS_WON = Sentence("Every card is home.")
    IS_LOST = Sentence("The game is lost here.")
    THREW = Sentence("It lost the game.")
    THREW_CARDS = Sentence("It cost {count} card this round.", "It cost {count} cards this round.")
    NEEDLESS = Sentence("The win did not need it.")
    THEN = Sentence("Then {moves}.")
    PAR = Sentence(
        "The solver found a win in {count} move.", "The solver found a win in {count} moves."
    )
    PAR_BESIDE = Sentence(
        "The solver found a win in {count} move; you took {taken}.",
        "The solver found a win in {count} moves; you took {taken}.",
    )
    NO_PAR = Sentence("Following the hints, round by round, does not win this deal.")
    NO_MISTAKE = Sentence("You made no mistake.")
    MISTAKES = Sentence("You made {count} mistake.", "You made {count} mistakes.")
    TRAPS = Sentence("You avoided {count} trap.", "You avoided {count} traps.")
    NO_NEEDLESS = Sentence("No move could simply have been left out.")
    SOME_NEEDLESS = Sentence(
        "Your win had {count} move that it did not need.",
        "Your win had {count} moves that it did not need.",
    )
    NO_MOVES = Sentence("the moves of that game are no longer kept")
