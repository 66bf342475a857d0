"""What is said of results and records."""

from clover.messages import Sentence


class Win:
    WON = Sentence("You won")
    ALL_HOME = Sentence("All home")
    NO_COUNT = Sentence("This one does not count as a win")
    HELPED = Sentence("With help")
    UNAIDED = Sentence("Without help")
    WITH_UNDO = Sentence("All your own work, with undo")
    CLEAN = Sentence("A clean win: no undo, no help")
    LATE = Sentence("Won after its day: it mends no daily streak")
    TOOK = Sentence("{count} move in {time}", "{count} moves in {time}")
    SOLVER_TOOK = Sentence("The solver took {count} move", "The solver took {count} moves")
    FRIEND_TOOK = Sentence("Your friend took {count} move", "Your friend took {count} moves")
    FIRST = Sentence("Your first win at {game} without help")
    FASTEST_AND_SHORTEST = Sentence("Your fastest and shortest win yet")
    FASTEST = Sentence("Your fastest win yet")
    SHORTEST = Sentence("Your fewest moves yet")
    IN_A_ROW = Sentence("{count} win in a row", "{count} wins in a row")
    SQUARES = Sentence(
        "The game in {total} parts: {undone} with moves taken back, and {coached} with hints"
    )
    SHARED = Sentence(
        "🍀 {game} · {deal}\n{squares}\nWon in {count} move. {manner}.\n{link}",
        "🍀 {game} · {deal}\n{squares}\nWon in {count} moves. {manner}.\n{link}",
    )


class Entry:
    """One result in a list."""

    NAME = Sentence("{deal} · {level}")
    WON = Sentence("Won in {time}, {count} move · {day}", "Won in {time}, {count} moves · {day}")
    WON_HELPED = Sentence("Won with help · {day}")
    WON_LATE = Sentence("Won late · {day}")
    NOT_WON = Sentence("Not won · {day}")
    UNWINNABLE = Sentence("Never winnable · {day}")
    UNWINNABLE_IN_ROUNDS = Sentence("The most cards does not win it · {day}")
    REVIEW = Sentence("Review")
    REVIEW_DEAL = Sentence("Review deal {number}")
    REPLAY = Sentence("Replay")
    REPLAY_DEAL = Sentence("Replay deal {number}")


class Figure:
    COUNT = Sentence("{number}")
    NONE = Sentence("–")
    GAME = Sentence("Game")
    LEVEL = Sentence("Level")
    EASY = Sentence("Easy")
    MEDIUM = Sentence("Medium")
    HARD = Sentence("Hard")
    NO_LEVEL = Sentence("No level")
    ALL = Sentence("All")
    CLEAN = Sentence("Clean wins")
    PLAYED = Sentence("Played")
    WON = Sentence("Won")
    UNAIDED = Sentence("Won without help")
    STREAK = Sentence("Streak")
    BEST_STREAK = Sentence("Best streak")
    UNAIDED_STREAK = Sentence("Streak without help")
    BEST_UNAIDED_STREAK = Sentence("Best streak without help")
    WIN_RATE = Sentence("Win rate")
    BEST_TIME = Sentence("Best time")
    FEWEST_MOVES = Sentence("Fewest moves")
    MOVES = Sentence("Moves")
    TIME = Sentence("Time")
    HINTS = Sentence("Hints")
    UNDOS = Sentence("Undos")


class Rated:
    TITLE = Sentence("Rating")
    UNSURE = Sentence("{number}?")
    NONE_YET = Sentence("Finish a daily deal or a puzzle of this game to get one.")
    SETTLING = Sentence(
        "Settles after {count} more decision", "Settles after {count} more decisions"
    )
    FROM = Sentence("From {count} decision", "From {count} decisions")
    HOW = Sentence(
        "The rating comes from puzzles, and from your first choices in daily deals. There a mistake"
        " counts even if you undo it, and a hinted move does not count. The lines on the chart are"
        " simulated players."
    )
    BLIND = Sentence("Guesses")
    ONE_FAN = Sentence("Sees one-fan rings")
    RINGS = Sentence("Sees all rings")
    PERFECT = Sentence("Perfect")
    CHART = Sentence("Your rating day by day. Its lowest was {low}, and its highest {high}.")
    UP = Sentence("Rating {rating} (+{change})")
    DOWN = Sentence("Rating {rating} (−{change})")
    SAME = Sentence("Rating {rating}")


class Remark:
    READING = Sentence("Reading your results")
    FIRST_PLAYED = Sentence("First played on {day}.")
    BEST_TIME = Sentence("Best time set on {day}.")
    FEWEST_MOVES = Sentence("Fewest moves set on {day}.")
    TREND = Sentence("Wins in your last {total} deals: {now}. In the {total} before: {before}.")
    WEAKEST = Sentence(
        "Weakest idea · {count} recent miss",
        "Weakest idea · {count} recent misses",
    )
    PRACTISE = Sentence("Practise")
    MORE = Sentence("More figures")
    CLEAN = Sentence("A clean win has no undo and no help.")
    PUZZLES = Sentence("Puzzles solved at the first try: {number} of {total}.")
    RECENT = Sentence("Recent deals")
    NONE_YET = Sentence("The deals you finish will be listed here.")
    CHART = Sentence("Oldest first. A solid bar is a win; the taller, the longer it took.")
    CHART_ALOUD = Sentence(
        "{number} of the last {count} deal won", "{number} of the last {count} deals won"
    )


class Day:
    """The calendar."""

    WAITING = Sentence("Waiting")
    UNPLAYED = Sentence("Not played")
    BEGUN = Sentence("In play")
    WON = Sentence("Won")
    LATE = Sentence("Won late")
    NOT_WON = Sentence("Not won")
    MONTH = Sentence("{day:month}")
    DATE = Sentence("{day}")
    WEEKDAY = Sentence("{day:weekday}")
    TODAY = Sentence("No. {number} · Today")
    EDITION = Sentence("No. {number} · {day}")
    NUMBERED = Sentence("No. {number} · {state}")
    HARDNESS = Sentence("Day {number} of {total}, from the easiest to the hardest")
    GENTLE = Sentence("Gentle game")
    TRICKY = Sentence("Tricky game")
    FIERCE = Sentence("Fierce game")
    PLAY = Sentence("Play")
    GO_ON = Sentence("Go on")
    OPEN = Sentence("Open")
    STREAK = Sentence("{count}-day streak", "{count}-day streak")
    NO_STREAK = Sentence("No streak")
    MARKED = Sentence("{day}: {mark}")
    GAME_MARKED = Sentence("{game}: {mark}")
