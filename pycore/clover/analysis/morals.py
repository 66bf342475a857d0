"""What a mistake teaches. It follows from the part that the move has in the argument."""

from __future__ import annotations

from clover.analysis.arguments.lessons import Blame, Way, blame
from clover.analysis.arguments.values import Argument, RoundLoss, parts
from clover.analysis.principles import Principle
from clover.analysis.remedies import reversed_pair
from clover.cards import Card
from clover.messages import Message, together
from clover.moves import HOME, Move
from clover.position import Position
from clover.words.arguments import Moral
from clover.words.coach import Idea


def moral_of(
    before: Position, move: Move, argument: Argument | RoundLoss | None, instead: Move
) -> tuple[Principle, Message]:
    """The principle, and the lesson: its name, and how these cards show it."""
    part = blame(argument, move) if argument else None
    principle = _principle(before, move, part, instead)
    shown = move.card and argument and _shown(before, move, move.card, argument, part)
    name = Idea.SAID(idea=principle.idea)
    return principle, together(name, shown or principle.teaching)


def _principle(before: Position, move: Move, part: Blame | None, instead: Move) -> Principle:
    rules = before.rules
    if move.card is None:
        return Principle.FINISH_ROUND
    if before.spends_draw(move):
        return Principle.SAVE_DRAW
    if not isinstance(move.to, int):
        return Principle.HOLD_BACK
    if not before.fans[move.to]:
        return Principle.KEEP_EMPTY
    if part and part.way is Way.ONTO and part.kept == part.pinned:
        return Principle.KEEP_PLACE
    if instead == reversed_pair(before, move):
        return Principle.OTHER_WAY
    if part and part.way is Way.HOME and rules.builds_by_colour:
        return Principle.IN_REACH
    return Principle.PARENT_FIRST


def _shown(
    before: Position, move: Move, card: Card, argument: Argument | RoundLoss, part: Blame | None
) -> Message | None:
    if before.spends_draw(move):
        return Moral.DREW(blocker=card) if argument.core else None
    if move.to == HOME or not isinstance(move.to, int):
        return None
    if not (beneath := before.fans[move.to]):
        reason = argument.reason if isinstance(argument, RoundLoss) else argument
        needy = (each.card for one in parts(reason) for each in one.clauses if each.wants_fan)
        other = next((each for each in needy if each != card), None)
        return other and Moral.TOOK_FAN(blocker=card, card=other)
    if part is None:
        return None
    kept, other = part.kept, part.needed_by
    if kept is None:
        return Moral.FILLED_FAN(blocker=card, card=other) if other != card else None
    if kept not in beneath:
        # It covers that card only in a case of a dilemma.
        return None
    if kept == other:
        return Moral.BURIED(blocker=card, kept=kept)
    if other == card:
        return (Moral.OWN_PLACE if part.way is Way.ONTO else Moral.OWN_HOME)(
            blocker=card, kept=kept
        )
    return (Moral.PLACE if part.way is Way.ONTO else Moral.HOME)(
        blocker=card, kept=kept, card=other
    )
