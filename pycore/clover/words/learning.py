"""What is said in puzzles and lessons."""

from clover.messages import Sentence


class Posing:
    """A puzzle."""

    TITLE = Sentence("{game} puzzle")
    GRADE = Sentence("Grade {grade} of {top}")
    FROM_GAME = Sentence("From your game")
    FROM_LINK = Sentence("From a link")
    TRAP = Sentence("Win from here. Take care: the natural move loses.")
    PLAIN = Sentence("Win from here.")
    OWN = Sentence("Win from here. You went wrong in this position on {day}.")
    WRONG = Sentence("{move} loses.")
    SOLVED = Sentence("Solved.")
    CLEAN = Sentence("Solved, first time.")
    LOST = Sentence("This position cannot be won, so it makes no puzzle.")
    SHARED = Sentence("🍀 {game} puzzle: win from here. {link}")


class Lesson:
    TITLE = Sentence("Lesson")
    PROGRESS = Sentence("Step {number} of {total}")
    GOAL = Sentence("Get every card home. Black climbs to the King, and red falls to the Ace.")
    TAP = Sentence("A gold dot marks the card that a leaf wants next. Tap one.")
    COVERED = Sentence("Q♠ covers J♠. A card goes on its own suit: move Q♠ onto K♠.")
    EMPTY = Sentence("An empty fan takes a King or an Ace. Move K♣ there to free J♣.")
    TRAP = Sentence("Some moves lose the game. See one happen: move J♠ onto Q♠.")
    LOST = Sentence("That lost: J♠ can only go on 10♠ or Q♠, and it covers both. Press Rewind.")
    REWOUND = Sentence("You are back before the mistake. Move Q♠ first this time.")
    DRAW = Sentence("J♣ is buried. Once a game you may draw: press Draw, then choose J♣.")
    PLAYED_DRAW = Sentence("In the last round you may draw once. Press Draw, then choose J♣.")
    FINISH_ROUND = Sentence("K♥ can go home. Always finish a round before you redeal.")
    REDEAL = Sentence("Nothing more can go home. Press Redeal. You have two.")
    AGAIN = Sentence("That move lost, so here is the step again.")
    ONLY = Sentence("for this step, make the marked move")
    DONE = Sentence("That is all there is to it. When you are unsure, press Hint.")
    RULE_DONE = Sentence("That is how it works.")
