"""Why a few fans are lost, for the library and the command line. None has a full stop."""

from clover.messages import Sentence


class KnotReason:
    ONE_FAN = Sentence("The fan topped by {cards} can never be cleared")
    TWO_FANS = Sentence("The fans topped by {cards} can never both be cleared")
    FANS = Sentence("The fans topped by {cards} can never all be cleared")
    COVERS_BOTH = Sentence("{card} can only go on {parents:or}, and it covers both")
    COVER_EACH_OTHER = Sentence(
        "{card} can only go on {parents:or}, and {other} on {others:or}, "
        "but between them they cover all of those"
    )
    COVER_PLACES = Sentence("{cards} cover every card that they could go on")
    COVER_WAYS = Sentence(
        "{cards} cover every card that they could go on, and block their way home"
    )
    COVER_AWAITED = Sentence("{cards} cover the cards that they are waiting for")
    ONLY_HOME = Sentence("{cards} can only go home, after {awaited}, which it covers")
    COVERS_TWO_WAYS = Sentence(
        "{cards} can only go on {parents} or home after {awaited}, and it covers both"
    )
    COVERS_THREE_WAYS = Sentence(
        "{cards} can only go on {parents:or}, or home after {awaited}, and it covers all three"
    )
    COVER_ALL_WAYS = Sentence(
        "{cards} can only go on {parents} or home after {awaited}, "
        "but between them they cover all of those"
    )
    NEEDS_FAN = Sentence(
        "{cards} covers {awaited} but goes home last, so it needs an empty fan",
        "{cards} cover {awaited} but go home last, so they need an empty fan",
    )
    STARVED = Sentence("{cause}, and no fan can be emptied")
    STARVED_WITH_DRAW = Sentence("{cause}, and no fan can be emptied, even with the draw")
    WITH_DRAW = Sentence("{cause}, even with the draw")
    ONE_DRAW = Sentence(
        "{cause}; one draw cannot clear the fan",
        "{cause}; one draw cannot clear those {count} fans",
    )
