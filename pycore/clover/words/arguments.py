"""An argument, told a step at a time. Each sentence is about the table that it is shown on."""

from clover.messages import Sentence


class Need:
    """One card, and what stands in its ways out. `under` is a stuck card that covers one."""

    PLACE = Sentence("{card} needs {places:or}, which is under {under}.")
    PLACE_BENEATH = Sentence("{card} needs {places:or}, which it covers itself.")
    PLACES = Sentence("{card} needs {places:or}, which are under {under}.")
    PLACES_UNDER_ONE = Sentence("{card} needs {places:or}, and both are under {under}.")
    PLACES_BENEATH = Sentence("{card} needs {places:or}, and it covers both.")
    STAYS = Sentence("{card} stays until {first} is home, and {first} is under {under}.")
    STAYS_OVER = Sentence("{card} stays until {first} is home, and it covers {first} itself.")
    FAN = Sentence("{card} needs an empty fan.")
    FAN_OR_PLACE = Sentence("{card} needs an empty fan or {places:or}, which is under {under}.")
    FAN_OR_PLACES = Sentence("{card} needs an empty fan or {places:or}, which are under {under}.")
    EXIT = Sentence("{card} can only go onto {exits:or}.")
    EXIT_OR_FAN = Sentence("{card} can only go onto {exits:or}, or to an empty fan.")

    # These follow one of the above.
    COVERED = Sentence("{places} is under {under}.", "{places} are under {under}.")
    WAITS = Sentence("It cannot go home before {first}, which is under {under}.")
    WAITS_OVER = Sentence("It cannot go home before {first}, which it covers.")
    FUTILE = Sentence("On {place} it would be just as stuck.")

    BURIED = Sentence("{card} cannot move while {under} lies over it.")
    NO_PART = Sentence("{card} has no part in this.")


class Gist:
    """A ring or a dilemma as a whole."""

    RING = Sentence(
        "A ring: {cards} blocks its own way out.", "A ring: {cards} block each other's ways out."
    )
    LONG_RING = Sentence("A ring: {number} cards block each other's ways out.")
    NO_ROOM = Sentence(
        "A ring: {cards} is stuck without an empty fan, and none can be made.",
        "A ring: {cards} are stuck without an empty fan, and none can be made.",
    )
    LONG_NO_ROOM = Sentence(
        "A ring: {number} cards are stuck without an empty fan, and none can be made."
    )
    DILEMMA = Sentence(
        "Nearly a ring: it leaves one way out, which fails too.",
        "Nearly a ring: it leaves {count} ways out, and each fails.",
    )
    SHORTAGE = Sentence(
        "{cards} want an empty fan, and at most one can be made.",
        "{cards} want an empty fan, and at most {count} can be made.",
    )
    BEYOND_DRAW = Sentence(
        "One draw cannot mend this: there are {number} snags, and no card is in them all."
    )
    BEYOND_DRAW_SHARED = Sentence(
        "One draw cannot mend this: there are {number} snags. They share only {cards}, "
        "which would be stuck even if drawn."
    )
    ONE_TRY = Sentence("There is no short proof here, so this is just one try.")


class Room:
    """How many fans can be emptied. On the table the `cards` that show it are pinned."""

    NONE = Sentence("No fan can be emptied: each holds a stuck card, marked with a pin.")
    NONE_YET = Sentence("No fan can be emptied first: each holds a stuck card, marked with a pin.")
    SOME = Sentence(
        "Only one fan can be emptied first: the others each hold a stuck card, with a pin.",
        "Only {count} fans can be emptied first: the others each hold a stuck card, with a pin.",
    )
    PINS = Sentence("They are {cards}.")


class Case:
    SUPPOSE = Sentence("Suppose {moves}.")
    SUPPOSE_CLEARED = Sentence("Suppose {moves}, once the way is clear.")
    KNOWN = Sentence("{move} only leads to another of these cases.")


class Upshot:
    LOST = Sentence("So the game is lost.")
    ROUND = Sentence("So {cards} cannot get home this round.")
    ROUND_NOT_ALL = Sentence("So {cards} cannot all get home this round.")
    HELD = Sentence("{card} cannot go home while {under} lies over it.")
    TRY_FAILS = Sentence("So this try fails.")
    TRY_STOPS = Sentence("This try stops here, with the leaves waiting for {cards}.")
    REDEALT_EARLY = Sentence(
        "{count} more card could have gone home before the redeal: {card}.",
        "{count} more cards could have gone home before the redeal, starting with {card}.",
    )
    ROUND_DONE = Sentence("Now no more cards can go home this round.")


class Line:
    """The next of some moves."""

    MOVE = Sentence("Next, {move}.")
    HOME = Sentence("Next, {count} card goes home.", "Next, {count} cards go home, from {card} on.")


class Better:
    """What to play instead. It is about the table before the mistake."""

    KEEPS_WIN = Sentence("Instead, {move} keeps the win.")
    KEEPS_ROUND = Sentence("Instead, {move} costs no card.")
    LEADS_TO = Sentence("Instead, aim for {later}. A win starts with {move}.")
    LEADS_TO_IN_ROUND = Sentence("Instead, aim for {later}, starting with {move}.")
    NEEDS_NO_DRAW = Sentence("No draw is needed. A win starts with {move}.")


class Opening:
    """Why the argument does not hold after the better move."""

    FREE = Sentence("Now the ring cannot close as it did: {via} lies free for {card}.")
    UNCOVERED = Sentence("Now {card} has a way out: no card of the ring covers {via}.")
    HOME = Sentence("Now no card of the ring keeps {card} from going home.")
    EMPTY = Sentence("Now there is an empty fan for {card}.")
    TO_EMPTY = Sentence("Now fan {number} holds no card of the ring, and may empty for {card}.")
    GONE = Sentence("Now {card} is home, so that ring cannot close.")
    DRAW = Sentence("Now the draw is still in hand.")
    SAFE = Sentence("From here the game can still be won.")
    SAFE_ROUND = Sentence("No card has been lost this way.")


class Moral:
    """The part that the losing move had. It is in the past, and so holds on any table."""

    PLACE = Sentence("{blocker} was the blocker: it buried {kept}, a landing place for {card}.")
    OWN_PLACE = Sentence("{blocker} was the blocker: it buried {kept}, its own landing place.")
    HOME = Sentence("{blocker} was the blocker: it buried {kept}, which goes home before {card}.")
    OWN_HOME = Sentence("{blocker} was the blocker: it buried {kept}, which goes home before it.")
    BURIED = Sentence("{blocker} was the blocker: it buried {kept}, which could have gone home.")
    TOOK_FAN = Sentence("{blocker} took the empty fan, and {card} needed one.")
    FILLED_FAN = Sentence("{blocker} got stuck in a fan, and {card} needed an empty one.")
    DREW = Sentence("The draw went on {blocker}, and then none was left to break the ring.")


class Caption:
    """Which table this is."""

    AFTER = Sentence("After {move}")
    DEALT = Sentence("As dealt")
    START = Sentence("At the start")
    BEFORE = Sentence("Before the mistake")
    CASE = Sentence("Case {case}")
    SNAG = Sentence("Snag {number} of {total}")
    TRY = Sentence("One try")
    BETTER = Sentence("The better way")
