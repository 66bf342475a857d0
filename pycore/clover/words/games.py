"""What is said of games and deals: their names, their first words, and what leaving one costs."""

from clover.messages import Sentence


class Title:
    GAME = Sentence("{game}")
    DEAL = Sentence("Deal {number}")
    REPLAY = Sentence("Replay of deal {number}")
    DAILY = Sentence("Daily deal, {day}")
    FEATURED = Sentence("Daily No. {number}")
    SHARED = Sentence("Shared game {number}")
    PASTED = Sentence("Position {code}")
    COMING = Sentence("Getting ready…")
    WINDOW = Sentence("{title} · {subtitle}")
    ARRIVED = Sentence("{game}. {title}.")
    SHOW_ME = Sentence("Show me")
    EASY = Sentence("Easy, winnable")
    MEDIUM = Sentence("Medium, winnable")
    HARD = Sentence("Hard, winnable")
    UNRATED = Sentence("May be unwinnable")
    LATE = Sentence("Late")
    NO_COUNT = Sentence("Does not count")
    WAITING = Sentence("{game} · {day}")
    UNFINISHED = Sentence("{count} unfinished", "{count} unfinished")
    MOVES = Sentence("{count} move", "{count} moves")
    CLOCK = Sentence("{time}")
    TO_BEAT = Sentence("{moves} to beat")


class Spoken:
    """The table, for a screen reader."""

    FAN = Sentence("Fan {number}, from the top: {cards}")
    EMPTY_FAN = Sentence("Fan {number}: empty")
    LEAF = Sentence("Leaf: {card} is home, and it wants {wanted}")
    EMPTY_LEAF = Sentence("Leaf: empty, and it wants {wanted}")
    FULL_LEAF = Sentence("Leaf: complete, with {card}")
    DRAW_UNUSED = Sentence("unused")
    DRAW_USED = Sentence("used")
    REDEALS = Sentence("{count} left", "{count} left")


class Button:
    """The labels that change."""

    BACK = Sentence("Back")
    SKIP = Sentence("Skip")
    STOP = Sentence("Stop")
    STEP = Sentence("Step")
    PAUSE = Sentence("Pause")
    PLAY = Sentence("Play")
    CANCEL = Sentence("Cancel")


class Tag:
    """In the menu: what sets a game apart, and how hard it is. Easy and Hard are for deals."""

    CLOVER_LEAF = Sentence("Build up or down · Gentle")
    ALEXANDER_THE_GREAT = Sentence("Fewer, deeper fans · Fierce")
    MIDNIGHT_CLOVER = Sentence("Down only, one draw · Gentle")
    FAN = Sentence("The plain original · Tricky")
    BOX_FAN = Sentence("Red on black · Fierce")
    LA_BELLE_LUCIE = Sentence("Two redeals · Tricky")
    TREFOIL = Sentence("Two redeals, Aces home · Tricky")
    THREE_SHUFFLES_AND_A_DRAW = Sentence("With a draw")


class Introduction:
    """For the first time that a game is opened."""

    CLOVER_LEAF = Sentence("Get every card home to its leaf. Start with the gold dots.")
    ALEXANDER_THE_GREAT = Sentence(
        "Alexander has the rules of Clover Leaf, but twelve fans of four."
    )
    MIDNIGHT_CLOVER = Sentence("Here you build down only, and may draw one buried card.")
    FAN = Sentence("Fan builds down in suit. Only a King takes an empty fan.")
    BOX_FAN = Sentence("Box Fan builds down, red on black. A card may be worth keeping out.")
    LA_BELLE_LUCIE = Sentence("Empty fans stay empty here, but you may redeal twice.")
    TREFOIL = Sentence("The Aces start at home, and you may redeal twice.")
    THREE_SHUFFLES_AND_A_DRAW = Sentence(
        "La Belle Lucie with the merci: after the last redeal, play one buried card."
    )


class Greeting:
    FROM_BROWSER = Sentence("Played in your browser? Export there, in Settings, and import here.")
    TO_BEAT = Sentence(
        "Your friend won this deal in {count} move. Can you beat that?",
        "Your friend won this deal in {count} moves. Can you beat that?",
    )
    NEW_TO = Sentence("New to {game}? Get every card home. The lesson shows how, in a minute.")
    REPLAY = Sentence("You have finished this deal before, so this game does not count.")
    LATE = Sentence("This deal's day has passed. A win is marked as late, and mends no streak.")
    DAILY_WAITING = Sentence("Today's daily deal is waiting: {game}.")
    BOOKMARK = Sentence("You have finished deal {number}, so here is the one that you are playing.")
    BAD_LINK = Sentence("That link does not open: {cause}.")


class Leaving:
    KEEP_PLAYING = Sentence("Keep playing")
    COUNTS_NOTHING = Sentence("It does not count in your records.")
    COUNTS_AS_PLAYED = Sentence("It will count as played and not won.")
    ENDS_STREAK = Sentence("Giving it up ends your streak.")
    MAY_END_STREAK = Sentence("Giving it up ends your streak, unless it could never have been won.")
    MAY_END_STREAK_IN_ROUNDS = Sentence(
        "Giving it up ends your streak, unless the most cards in each round would not win it."
    )
    GIVE_UP_DEAL = Sentence("Give up deal {number}?")
    GIVE_UP_AND_DEAL = Sentence("Give up and deal")
    OWN_IN_PLAY = Sentence("Your deal {number} is still in play")
    OWN_COMES_FIRST = Sentence("Win it or give it up, and a new deal follows.")
    GO_TO_OWN = Sentence("Go to deal {number}")
    LEAVE = Sentence("Leave this game?")
    DAILY_WAITS = Sentence("Daily deal, in the menu, takes you back to it. Your streak is safe.")
    WAITS = Sentence("It will wait in the menu. Your streak is safe.")
    LEAVE_AND_DEAL = Sentence("Leave and deal")
    GIVE_UP = Sentence("Give up?")
    REVIEW_FOLLOWS = Sentence("You will see a review of your moves.")
    GIVE_UP_AND_REVIEW = Sentence("Give up and review")
    PUT_AWAY = Sentence("Put this position away?")
    LEAVES_MENU = Sentence("It will leave the menu.")
    KEEP_IT = Sentence("Keep it")
    PUT_IT_AWAY = Sentence("Put it away")
    SHOW_WIN = Sentence("Show the way to win?")
    SHOW_ROUND = Sentence("Show this round?")
    SHOWING_COSTS = Sentence(
        "Once a move has been played for you, this deal is no longer your win."
    )
    SHOWING_ENDS_STREAK = Sentence("That ends your streak.")
    SHOW_IT = Sentence("Show it")
    REDEAL = Sentence("Redeal now?")
    CAN_GO_HOME = Sentence("{card} can still go home in this round.")
    REDEAL_ANYWAY = Sentence("Redeal anyway")
    SPARED = Sentence("{game} {number} could never be won, so it costs you no streak.")
    SPARED_IN_ROUNDS = Sentence(
        "The most cards in each round does not win {game} {number}, so it costs you no streak."
    )
