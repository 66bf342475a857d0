"""What is said of the rounds of a game with redeals."""

from clover.messages import Sentence


class Scored:
    ROUND = Sentence("Round {round}: {got} of a possible {possible} went home.")
    PERFECT = Sentence("Round {round} was perfect: {got} of a possible {possible}.")
    FOR_ODDS = Sentence(
        "Round {round} was perfect: {got} of a possible {possible}, at no cost in odds."
    )
    NOTHING = Sentence("Round {round}: no card could go home.")
    TALLY = Sentence("{count} perfect round of {total}", "{count} perfect rounds of {total}")
    RECORD = Sentence("Perfect rounds, without help: {count} of {total}.")


class Chance:
    """Of a win after the last redeal."""

    MOST = Sentence("With the most cards home, {most} of all shuffles can be won.")
    BETTER = Sentence(
        "Keeping {cards} out wins {best} of all shuffles; the most cards home, {most}."
    )
    PROMISED = Sentence(
        "This deal was chosen because the most cards wins it. The hints keep to that."
    )
    NUDGE = Sentence("Might the redeal go better with {cards} still out?")
    TOOK_ODDS = Sentence("You redealt at good odds, and the shuffle went against you.")


class Crossing:
    """A redeal, in either direction."""

    CAN_MOVE = Sentence("{card} can still move.")
    IS_FINAL = Sentence("Going back across a redeal counts as help.")
    GO_BACK = Sentence("Go back across the redeal?")
    COSTS = Sentence("You have seen the round's score and the new cards, so this counts as help.")
    GO_BACK_ANYWAY = Sentence("Go back")
