"""What is said unasked when a game comes to the table: its goal, how it differs, what waits."""

from __future__ import annotations

from clover.activities.actions import Action
from clover.activities.advice import Advice
from clover.game.featured import featured
from clover.game.game import Life, Origin
from clover.messages import Message, Sentence
from clover.profile import scoring
from clover.profile.saves.notes import TOLD
from clover.profile.session import Session
from clover.rules import Rules
from clover.words.games import Greeting, Introduction


def about(topic: type, rules: Rules) -> Message:
    """A game's sentence in a topic that has one for each."""
    sentence: Sentence = getattr(topic, rules.id.upper().replace("-", "_"))
    return sentence()


def is_late(session: Session) -> bool:
    """Whether a win of the game in hand would be marked as late."""
    game, now = session.game, session.now()
    is_begun_late = game.day is not None and not game.is_started and game.day < now.date()
    return is_begun_late or scoring.is_late(game, now)


def greeting(session: Session, may_be_new: bool = True) -> Advice | None:
    """For a game that has just come to the table. A newcomer to it is offered its lesson."""
    game, profile = session.game, session.profile
    has_met = profile.notes.has(TOLD, game.rules.id) or profile.ledger.all(game.rules.id)
    lesson = (Action.LESSON,) if may_be_new and not (has_met or game.position.is_won) else ()
    if game.life is not Life.UNSTARTED or game.origin is Origin.PRACTICE:
        return Advice(suggests=lesson) if lesson else None
    thoughts = (
        *([Greeting.REPLAY()] if game.is_replay else [Greeting.LATE()] * is_late(session)),
        *([Greeting.TO_BEAT(count=game.beat)] if game.beat else []),
    )
    if lesson and not thoughts:
        by_link = game.origin is not Origin.OWN
        thoughts = (
            Greeting.NEW_TO(game=game.rules) if by_link else about(Introduction, game.rules),
        )
    return Advice(thoughts, suggests=lesson) if thoughts else None


def note_answered(session: Session, rules: Rules) -> None:
    """The lesson has been taken or declined, and is not offered again."""
    session.profile.notes.add(TOLD, rules.id)


async def daily_reminder(session: Session) -> Advice | None:
    """Only to someone who has played a daily deal before, and none of today's."""
    dailies = await session.profile.dailies(session.now())
    today, rules = dailies.today, featured(dailies.today)
    if session.game.day == today or dailies.stamp(today).is_played:
        return None
    if not any(dailies.results.values()):
        return None
    thought = Greeting.DAILY_WAITING(game=rules)
    return Advice((thought,), suggests=(Action.DAILY,), subject=f"{rules.id}/{today}")
