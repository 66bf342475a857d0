"""Why a table is lost, as frames: the whole argument at once, and then clause by clause."""

from __future__ import annotations

from collections.abc import Iterator

from clover.analysis.arguments.clauses import Clause
from clover.analysis.arguments.values import (
    Argument,
    BeyondDraw,
    Branch,
    Dilemma,
    OneTry,
    Ring,
    RoundLoss,
    Shortage,
)
from clover.analysis.telling.frames import Arrow, Frame, Pull
from clover.analysis.telling.lines import line_frames
from clover.analysis.telling.needs import need_of
from clover.cards import Card, Suit
from clover.messages import Message, together
from clover.position import Position
from clover.words.arguments import Caption, Case, Gist, Room, Upshot
from clover.words.moves import Label

_MOST_NAMED = 4
_SHORT = 3
"""A ring of so many clauses can be followed with no picture."""


def loss_frames(
    position: Position, argument: Argument | RoundLoss, caption: Message
) -> list[Frame]:
    reason = argument.reason if isinstance(argument, RoundLoss) else argument
    if isinstance(reason, OneTry):
        return list(_one_try(position, reason, caption))
    if isinstance(reason, BeyondDraw):
        first, *rest = _beyond_draw(position, reason, caption)
    else:
        first, *rest = _part(position, reason, caption)
    if not isinstance(argument, RoundLoss):
        return [first._replace(words=together(first.words, Upshot.LOST())), *rest]
    first = first._replace(core=argument.core)
    held = (
        first._replace(words=Upshot.HELD(card=card, under=under), focus=under)
        for card, under in argument.held
    )
    upshot = _cost(position, argument)
    return [first._replace(words=together(first.words, upshot)), *rest, *held]


def ring_frames(position: Position, ring: Ring, caption: Message) -> list[Frame]:
    """The ring alone, with nothing said of what it costs."""
    return list(_part(position, ring, caption))


def in_short(argument: Argument | RoundLoss) -> tuple[Message, ...]:
    """The clauses of a small ring. Any other argument needs its picture."""
    reason = argument.reason if isinstance(argument, RoundLoss) else argument
    if isinstance(reason, Ring) and not reason.room and len(reason.clauses) <= _SHORT:
        return tuple(map(need_of, reason.clauses))
    return ()


def in_writing(frames: list[Frame]) -> Iterator[Message]:
    """For a reader with no picture, who has to be told which cards are pinned."""
    for frame in frames:
        yield frame.words
        if frame.words.sentence in (Room.NONE, Room.NONE_YET, Room.SOME):
            yield Room.PINS(cards=tuple(pin.card for pin in frame.pins))


def _part(
    position: Position,
    part: Ring | Dilemma,
    caption: Message,
    said: frozenset[Clause] = frozenset(),
    path: tuple[tuple[int, Message], ...] = (),
) -> Iterator[Frame]:
    """A clause that was `said` on the way to a case is drawn there, and not said again."""
    pins = part.room.marks if part.room else ()
    whole = Frame(position, caption, gist_of(part), part.core, part.clauses, pins)
    yield whole
    for clause in part.clauses:
        if clause not in said:
            yield whole._replace(words=need_of(clause), focus=clause.card)
    if part.room and isinstance(part, Dilemma) and not said.issuperset(pins):
        # A case may free a fan.
        spare = part.room.spare
        yield whole._replace(words=Room.SOME(count=spare) if spare else Room.NONE_YET())
    elif part.room and isinstance(part, Ring) and not path:
        yield whole._replace(words=Room.NONE())
    if isinstance(part, Dilemma):
        said |= {*part.clauses, *pins}
        for number, branch in enumerate(part.branches, 1):
            yield from _case(whole, branch, said, (*path, (number, _label(branch))))


def _case(
    whole: Frame, branch: Branch, said: frozenset[Clause], path: tuple[tuple[int, Message], ...]
) -> Iterator[Frame]:
    numbers, moves = zip(*path, strict=True)
    caption = Caption.CASE(case=".".join(map(str, numbers)))
    if branch.then is None:
        way = Arrow(branch.card, branch.onto, Pull.GOES)
        words = Case.KNOWN(move=moves[-1])
        yield whole._replace(caption=caption, words=words, focus=branch.card, others=(way,))
        return
    is_clear = not whole.position.objection(branch.move(whole.position))
    suppose = (Case.SUPPOSE if is_clear else Case.SUPPOSE_CLEARED)(moves=moves)
    first, *rest = _part(branch.shown(whole.position), branch.then, caption, said, path)
    yield first._replace(words=together(suppose, first.words))
    yield from rest


def _label(branch: Branch) -> Message:
    if isinstance(branch.onto, int):
        return Label.TO_EMPTY(card=branch.card)
    return Label.ONTO(card=branch.card, parent=branch.onto)


def gist_of(part: Ring | Dilemma) -> Message:
    if isinstance(part, Shortage) and part.room:
        return Gist.SHORTAGE(cards=part.needy, count=part.room.spare)
    if isinstance(part, Dilemma):
        return Gist.DILEMMA(count=len(part.branches))
    cards = tuple(clause.card for clause in part.clauses)
    if len(cards) > _MOST_NAMED:
        return (Gist.LONG_NO_ROOM if part.room else Gist.LONG_RING)(number=len(cards))
    return (Gist.NO_ROOM if part.room else Gist.RING)(cards=cards, count=len(cards))


def _beyond_draw(position: Position, argument: BeyondDraw, caption: Message) -> Iterator[Frame]:
    reasons = argument.reasons
    clauses = {clause.card: clause for reason in reasons for clause in reason.clauses}
    words = Gist.BEYOND_DRAW(number=len(reasons))
    if argument.shared:
        words = Gist.BEYOND_DRAW_SHARED(number=len(reasons), cards=argument.shared)
    yield Frame(position, caption, words, argument.core, tuple(clauses.values()))
    for number, reason in enumerate(reasons, 1):
        yield from _part(position, reason, Caption.SNAG(number=number, total=len(reasons)))


def _one_try(position: Position, attempt: OneTry, caption: Message) -> Iterator[Frame]:
    yield Frame(position, caption, Gist.ONE_TRY())
    yield from line_frames(position, attempt.line, Caption.TRY())
    end = position.after(attempt.line)
    if attempt.ring:
        first, *rest = _part(end, attempt.ring, Caption.TRY())
        yield first._replace(words=together(first.words, Upshot.TRY_FAILS()))
        yield from rest
    else:
        wanted = tuple(card for suit in Suit if (card := end.wanted(suit)))
        yield Frame(end, Caption.TRY(), Upshot.TRY_STOPS(cards=wanted), wanted)


def _cost(position: Position, loss: RoundLoss) -> Message:
    """One card speaks for its suit: the first that is lost, or else the last that may be."""
    in_turn = sorted(loss.cards, key=position.rules.ordinal, reverse=loss.is_each)
    cards: tuple[Card, ...] = tuple(sorted({card.suit: card for card in in_turn}.values()))
    return (Upshot.ROUND if loss.is_each or not cards[1:] else Upshot.ROUND_NOT_ALL)(cards=cards)
