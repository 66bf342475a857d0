"""What is said in puzzles, lessons and the course."""

from clover.messages import Sentence


class Posing:
    """A puzzle."""

    TITLE = Sentence("{game} puzzle")
    TRAP = Sentence("Win from here. Take care: the natural move loses.")
    GRADE = Sentence("Grade {grade} of {top}")
    FROM_GAME = Sentence("From your game")
    FROM_LINK = Sentence("From a link")
    OWN = Sentence("You went wrong here on {day}. Find a better way.")
    OWN_TO_WIN = Sentence("You went wrong here on {day}. Win from here.")
    WRONG = Sentence("✗ {move} loses.")
    KEY = Sentence("✓ {move} keeps the win.")
    GO_ON = Sentence("Go on, and take care.")
    PLAYS_ITSELF = Sentence("The rest plays itself.")
    SOLVED = Sentence("✓ Solved.")
    CLEAN = Sentence("✓ Solved, first time.")
    TO_DRAW = Sentence("The draw that wins is {cards:or}.")
    LOST = Sentence("This position cannot be won, so it makes no puzzle.")
    SHARED = Sentence("🍀 {game} puzzle. {question} {link}")
    NO_MISTAKES = Sentence("No more of your mistakes are waiting today.")
    NO_QUESTION = Sentence("its position makes no puzzle of that kind")
    NOT_A_CHOICE = Sentence("choose one of the moves on the buttons")


class Question:
    """By theme."""

    WIN = Sentence("Win from here.")
    CHOOSE = Sentence("Which of these moves keeps the win?")
    TRAP = Sentence("Which of these moves loses?")
    VERDICT = Sentence("Can this be won?")
    RING = Sentence("Tap a card that can never move.")
    EMPTY = Sentence("Which card should get the empty fan?")
    DRAW = Sentence("Only the draw is left. Tap the buried card to draw.")
    TAKE_BACK = Sentence("To win, take a card back from home and build on it at once. Which?")
    ROUND = Sentence("At most, how many more cards go home before the redeal?")
    BLOCKER = Sentence("A leaf wants {card} next. Tap the card that blocks it.")
    LANDING = Sentence("{card} is a blocker. Tap a card that it can land on now.")


class ThemeName:
    WIN = Sentence("Play it out")
    CHOOSE = Sentence("Which move wins")
    TRAP = Sentence("Which is the trap")
    VERDICT = Sentence("Won or lost")
    RING = Sentence("Find the ring")
    EMPTY = Sentence("The empty fan")
    DRAW = Sentence("The draw")
    TAKE_BACK = Sentence("Take one back")
    ROUND = Sentence("Count the round")
    BLOCKER = Sentence("The blocker")
    LANDING = Sentence("The landing place")


class Choice:
    """On a button."""

    WINNABLE = Sentence("Yes, it can")
    LOST = Sentence("No, it is lost")
    CARD = Sentence("{card}")
    COUNT = Sentence("{count} card", "{count} cards")


class Marking:
    RIGHT = Sentence("✓ Right.")
    WRONG = Sentence("✗ Not so.")


class Telling:
    """Why an answer is right or wrong."""

    LOSES = Sentence("{move} loses.")
    KEEPS = Sentence("{move} keeps the win.")
    THE_TRAP = Sentence("The trap is {move}, shown here.")
    WOULD_LOSE = Sentence("{move} would have lost.")
    WOULD_CLOSE = Sentence(
        "{move} would have left {cards} with no way out.",
        "{move} would have closed a ring of {cards}.",
    )
    LOST = Sentence("It is lost.")
    NO_WAY = Sentence("Why? shows where it sticks.")
    WINNABLE = Sentence("It can be won, starting with {move}.")
    ROUND = Sentence(
        "The {count} lit card can go home, after {move}.",
        "The {count} lit cards can go home. Start with {move}.",
    )
    MOVES_NOW = Sentence("{card} can move now: {move}.")
    MOVES_LATER = Sentence("{card} can move later: {move}.")
    DRAWN = Sentence("{move} keeps the win. Next: {next}.")
    TAKEN_BACK = Sentence("The way to win is {move}, then {next}.")
    NO_USE = Sentence("No free card can go onto {card}.")
    BLOCKS = Sentence("{blocker} lies on {card}, so it has to move first.")
    LANDS = Sentence("{blocker} can land on {places:or}. That frees {card} to go home.")
    A_WIN = Sentence("A way to win")
    BEST_ROUND = Sentence("The best round")
    WAY_OUT = Sentence("How {card} moves")


class Rule:
    """How cards are built, for someone who may not know the game."""

    DOWN = Sentence("A card goes on the next higher card of its suit.")
    BOTH_WAYS = Sentence("A card goes on its own suit, one rank higher or lower.")
    BY_COLOUR = Sentence("A card goes on the next higher card of the other colour.")
    BOTH_WAYS_BY_COLOUR = Sentence("A card goes on the other colour, one rank higher or lower.")
    FALLING = Sentence("Red suits go home from King down to Ace.")
    OTHER_GAME = Sentence("This step is in {game}.")


class Course:
    TITLE = Sentence("Course: {number} of {total}")
    DONE = Sentence("You have finished the course. Puzzles will keep you sharp.")
    BEGIN = Sentence("Course")
    LEARN_THIS = Sentence("Learn this")


class Chapter:
    BLOCKER = Sentence("Find the blocker")
    LANDING = Sentence("Find its landing place")
    ONE_FAN = Sentence("A ring in one fan")
    TWO_FANS = Sentence("A ring in two fans")
    THREE_FANS = Sentence("A ring in three fans")
    VERDICT = Sentence("Won or lost")
    PARENT_FIRST = Sentence("Do not close a ring")
    KEEP_PLACE = Sentence("Keep a place to build on")
    OTHER_WAY = Sentence("Turn the run the other way")
    KEEP_EMPTY = Sentence("Keep the empty fan")
    HOLD_BACK = Sentence("Keep a card out to build on")
    SAVE_DRAW = Sentence("Save the draw")
    FINISH_ROUND = Sentence("Finish the round first")


class Brief:
    """What a chapter teaches. It stands beside each of its questions."""

    BLOCKER = Sentence("Start from the cards that the leaves want. A card on top of one blocks it.")
    LANDING = Sentence("A blocker that cannot go home needs a card to land on.")
    ONE_FAN = Sentence(
        "A card is stuck for good if it covers every card that it could land on, "
        "and a card of its suit that must go home first. That is a ring."
    )
    TWO_FANS = Sentence(
        "Two cards can each cover what the other needs. Ask what a blocker needs, "
        "and what lies on that."
    )
    THREE_FANS = Sentence(
        "Follow the needs from fan to fan. If they lead back to where you began, it is a ring."
    )
    VERDICT = Sentence("One ring loses the game, however much else can move. Look for one first.")
    PARENT_FIRST = Sentence(
        "A build buries its whole fan. Before you build, ask how the card will get off again."
    )
    KEEP_PLACE = Sentence("Two cards may want one landing place. See which has no other.")
    OTHER_WAY = Sentence(
        "Two neighbours can go either way round. Bury the fan that you can do without."
    )
    KEEP_EMPTY = Sentence("An empty fan takes one card. Give it to the one most in the way.")
    HOLD_BACK = Sentence("The top card of a leaf may come back to the table, as a landing place.")
    SAVE_DRAW = Sentence("Once a game you may draw a buried card. Keep that for breaking a ring.")
    FINISH_ROUND = Sentence(
        "Before a redeal, get home all that you can. A ring holds back only some of the cards."
    )


class Lesson:
    TITLE = Sentence("{game} lesson")
    PROGRESS = Sentence("Step {number} of {total}")
    GOAL = Sentence(
        "Get every card home to its leaf, in suit from Ace up to King. "
        "Each pile is a fan, and only its top card moves."
    )
    GOAL_FALLING = Sentence(
        "Get every card home to its leaf. Black climbs to the King, and red falls to the Ace. "
        "Each pile is a fan, and only its top card moves."
    )
    TAP = Sentence("A leaf wants {card} next. Tap it to send it home.")
    TAP_BY_KEYS = Sentence(
        "A leaf wants {card} next. Go to its fan with the arrows, and press Enter."
    )
    WELL_DONE = Sentence("✓ With nothing in the way, the rest go home by themselves.")
    DRAG = Sentence("{card} covers {wanted}. Drag it onto {parent}. A tap does that too.")
    DRAG_BY_KEYS = Sentence(
        "{card} covers {wanted}. Pick it up with Space, and press Space again on {parent}."
    )
    LOWER = Sentence("{card} covers {wanted}. Move it onto {parent}, one rank lower.")
    EMPTY_KING = Sentence("An empty fan takes a King, and nothing else.")
    EMPTY_KING_OR_ACE = Sentence("An empty fan takes a King or an Ace, and nothing else.")
    TO_EMPTY = Sentence("Move {card} to the empty fan, to free {wanted}.")
    STAYS_EMPTY = Sentence("An empty fan takes no card, not even a King. It is gone.")
    LAST_CARD = Sentence("Send {card} home, and see its fan go.")
    REDEALS = Sentence(
        "When you are stuck you may redeal, once in a game.",
        "When you are stuck you may redeal, {count} times in a game.",
    )
    REDEAL = Sentence("Nothing can move. Press Redeal.")
    REDEALT = Sentence("The cards that were left have been shuffled and dealt into new fans.")
    FINISH = Sentence("Now get them all home. Hint will help.")
    TAKE_BACK = Sentence("The top card of a leaf may come back to the table.")
    BACK = Sentence("{blocker} needs a place. Move {card} from its leaf onto {parent}.")
    ONTO = Sentence("Now move {card} onto {parent}.")
    DRAW = Sentence("Once in a game you may draw a buried card to the top of its fan.")
    PLAYED_DRAW = Sentence(
        "After the last redeal you may draw one buried card, and play it at once."
    )
    DRAW_IT = Sentence("{card} is buried. Press Draw, then choose it.")
    TRAPS = Sentence("Some moves lose the game. Hint tells you, and Rewind takes you back.")
    TRAP = Sentence("See one happen: move {card} onto {parent}.")
    LOST = Sentence("That lost: {card} covers {wanted}, and can never get off. Press Rewind.")
    REWOUND = Sentence("You are back before the mistake. Move {card} onto {parent} first.")
    AGAIN = Sentence("That move lost, so here is the step again.")
    ONLY = Sentence("for this step, make the marked move")
    DONE = Sentence("Those are the rules. Play, or let the course teach you the skill.")


class Door:
    """The dialog that leads to the lesson, the course and puzzles."""

    TITLE = Sentence("Learn {game}")
    LESSON = Sentence("The rules, in {count} step", "The rules, in {count} steps")
    COURSE_NEW = Sentence("The skill, in {count} step", "The skill, in {count} steps")
    COURSE_ON = Sentence("{number} of {total} done. Next: {chapter}")
    COURSE_DONE = Sentence("All {total} done")
    DONE = Sentence("{number} of {total}")
    WAITING = Sentence("{count} waiting", "{count} waiting")
    NONE_WAITING = Sentence("None is waiting")
    ANY_THEME = Sentence("Mixed")
    OWN_GRADE = Sentence("Yours: grade {grade} of {top}")
