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
    NO_HINT = Sentence("No move wins from here.")
    NEVER = Sentence("This deal was never winnable.")
    NEVER_FROM_START = Sentence("This position could not be won from the start.")
    LOST_AT = Sentence("This deal can no longer be won. It was lost at move {number}, {move}.")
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


class Asking:
    """The button that asks for the verdict, and shows it under Watch me."""

    CHECK = Sentence("Can I still win?")
    WINNABLE = Sentence("Still winnable")
    LOST = Sentence("Lost")
    ROUND = Sentence("{count} more can go", "{count} more can go")
    ROUND_DONE = Sentence("Round done")


class Hint:
    PLAIN = Sentence("{move}.")
    FREES = Sentence("{move}: frees {card}.")
    EMPTIES = Sentence("{move}: empties a fan.")
    TO_SEND = Sentence("{move}, so that {card} can go home.")
    TO_BUILD = Sentence("{move}, so that {card} can go onto {parent}.")
    TO_START = Sentence("{move}, so that {card} can take an empty fan.")
    RUN = Sentence("Drag {card} to turn its run over: {move} first.")
    RUN_FREES = Sentence("Drag {card} to turn its run over, {move} first: frees {under}.")
    REDEAL = Sentence("Redeal now.")
    DRAW_FOR_HOME = Sentence("Draw {card}, so that it can go home.")
    DRAW_TO_MOVE = Sentence("Draw {card}, so that it can go onto {parent}.")
    DRAW_TO_START = Sentence("Draw {card}, so that it can take an empty fan.")
    DRAW_TO_HOLD = Sentence("Draw {card}, so that {child} can go onto it.")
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
    """A question about one card."""

    FREE = Sentence("How could you free {card}?")
    PLACE = Sentence("What would give {card} somewhere to go?")
    HOME = Sentence("Is a leaf ready for {card}?")
    MOVE = Sentence("Where would {card} be of more use?")
    BACK = Sentence("Could a card from home give {card} a place?")
    DRAW = Sentence("Is a card under {card} worth the draw?")
    REDEAL = Sentence("Can {card} still get home in this round?")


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
    SAID = Sentence("{idea}.")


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
    TITLE = Sentence("Why? {number} of {total}")
    NEXT = Sentence("Next")


class Review:
    TITLE = Sentence("Review")
    WORKING = Sentence("Going over your moves…")
    UNDECIDED = Sentence("The solver could not settle this game in time.")
    AT_START = Sentence("The start.")
    AT_MOVE = Sentence("Move {number}: {move}.")
    AT_UNDONE = Sentence("Move {number}, later undone: {move}.")
    IS_WON = Sentence("Every card is home.")
    WAS_LOST = Sentence("The game was already lost.")
    FIND_BETTER = Sentence("Here you played {move}, which lost. Can you find a better move?")
    FIND_BETTER_IN_ROUND = Sentence(
        "Here you played {move}, which cost {count} card. Can you find a better move?",
        "Here you played {move}, which cost {count} cards. Can you find a better move?",
    )
    FIND_BETTER_THAN_REDEAL = Sentence(
        "Here you redealt, with {count} more card able to go home. Can you see how?",
        "Here you redealt, with {count} more cards able to go home. Can you see how?",
    )
    AT_TRIED = Sentence("You try {move}.")
    KEEPS_WIN = Sentence("That keeps the win.")
    COSTS_NOTHING = Sentence("That costs no card.")
    AT_COACHED = Sentence("Move {number}, the coach's: {move}.")
    COACHED = Sentence(
        "The coach chose {count} of the moves.", "The coach chose {count} of the moves."
    )
    ALL_COACHED = Sentence("The coach chose all the moves.")
    NO_MISTAKE_IN_REST = Sentence("You made no mistake in the others.")
    TRAP = Sentence("At move {number}: {move}.")
    THREW = Sentence("That loses the game.")
    THREW_CARDS = Sentence(
        "That costs {count} card this round.", "That costs {count} cards this round."
    )
    NEEDLESS = Sentence("The win did not need it.")
    PAR = Sentence(
        "The solver found a win in {count} move.", "The solver found a win in {count} moves."
    )
    PAR_BESIDE = Sentence(
        "The solver found a win in {count} move; this one took {taken}.",
        "The solver found a win in {count} moves; this one took {taken}.",
    )
    NO_PAR = Sentence("Getting the most cards home in each round does not win this deal.")
    NO_MISTAKE = Sentence("You made no mistake.")
    MISTAKES = Sentence("You made {count} mistake.", "You made {count} mistakes.")
    TRAPS = Sentence("You avoided {count} trap.", "You avoided {count} traps.")
    NO_NEEDLESS = Sentence("No move could simply have been left out.")
    SOME_NEEDLESS = Sentence(
        "The win did not need {count} of your moves.", "The win did not need {count} of your moves."
    )
    NO_MOVES = Sentence("the moves of that game are no longer kept")
