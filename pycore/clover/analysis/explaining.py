"""Finds why a move was a mistake. Every claim rests on a search, and none on a guess.

The usual reason is a *stranded* card: the position is lost as it lies, and would not be if that one
card were off the cards beneath it.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from clover.analysis.explanation import Explanation
from clover.analysis.labels import label
from clover.analysis.principles import Principle
from clover.analysis.proving import first_proved
from clover.analysis.remedies import Turn, openings
from clover.cards import RANKS, Card
from clover.messages import Message
from clover.moves import HOME, Move
from clover.position import Position
from clover.rules import Building
from clover.safety import is_reversible
from clover.solver.judging import Try, best_try, is_stranded, keeps, reaches, worth
from clover.solver.knots import Knot, alone
from clover.solver.layout import EVERY_CARD, Layout
from clover.solver.reasons import jammed_cards, knot_reason
from clover.solver.verdicts import line_to
from clover.tasks import Task
from clover.words.coach import Reason, Remedy

_SUSPECTS = 7
_TURNS_FOR_REASON = 8
_TURNS_FOR_DETAIL = 2


class _Cause(NamedTuple):
    reason: Message
    cards: tuple[Card, ...] = ()
    victim: Card | None = None
    """The card that had to move, or to be drawn."""


def explain(before: Position, move: Move) -> Task[Explanation | None]:
    """None when the move is no mistake."""
    before.play(move)  # refuses an illegal move
    best = (yield from worth(before)) if before.rules.redeals else EVERY_CARD
    if (yield from keeps(before, move, best)):
        return None
    return (yield from explain_mistake(before, move))


def explain_mistake(before: Position, move: Move) -> Task[Explanation | None]:
    """For a move already proved not to keep the best. None when there was no win to lose."""
    best = (yield from worth(before)) if before.rules.redeals else EVERY_CARD
    if not (line := (yield from line_to(before, best))):
        return None
    if move.card is None:
        return _early_redeal(before, line, best)
    case = _Case(before, move, move.card, line, best)
    attempt = yield from best_try(before.play(move))
    cause = yield from case.cause(attempt)
    key = case.key_card(cause.victim)
    instead, remedy = yield from case.remedy(key)
    principle = case.principle(key, instead)
    return Explanation(
        cause.reason, cause.cards, instead, remedy, principle, attempt.line, attempt.is_best
    )


def _early_redeal(before: Position, line: tuple[Move, ...], best: int) -> Explanation:
    steps = _turns(before, line)
    number, card = next((n, m.card) for n, m in enumerate(line) if m.to == HOME and m.card)
    more, instead = best - sum(before.home), openings(steps, number)[0]
    reason = Reason.REDEALT_EARLY(count=more, card=card)
    remedy = _keeps_words(before, instead, best)
    return Explanation(reason, (card,), instead, remedy, Principle.FINISH_ROUND, (), False)


def _turns(start: Position, line: tuple[Move, ...]) -> list[Turn]:
    return list(zip(accumulate(line, Position.play, initial=start), line, strict=False))


def _keeps_words(before: Position, move: Move, best: int) -> Message:
    return (Remedy.KEEPS_ROUND if best < EVERY_CARD else Remedy.KEEPS_WIN)(move=label(before, move))


def _is_lost(layout: Layout) -> Task[bool]:
    return not (yield from reaches(layout, EVERY_CARD))


class _Case:
    """A mistake, beside a line of best play from the position before it."""

    def __init__(
        self, before: Position, move: Move, card: Card, line: tuple[Move, ...], best: int
    ) -> None:
        self._before, self._after, self._move, self._card = before, before.play(move), move, card
        self._line, self._best = line, best
        self._turns = _turns(before, line)
        self._is_draw = before.spends_draw(move)
        self._drawn = next((each.card for at, each in self._turns if at.spends_draw(each)), None)
        self._lifts: dict[Card, int] = {}
        """The step at which the line first moves each card in a way that cannot be taken back."""
        for number, (position, each) in enumerate(self._turns):
            if each.card and each.to != HOME and not is_reversible(position, each):
                self._lifts.setdefault(each.card, number)
        self._covered = self._after.beneath(card)
        self._base = self._covered and self._foot(self._covered)
        self._shifts = self._shifts_of_run()

    def cause(self, attempt: Try) -> Task[_Cause]:
        card, drawn = self._card, self._drawn
        # A line spends the draw only where no line can do without it.
        if self._is_draw and drawn:
            words = Reason.DRAWN_EARLY if drawn == card else Reason.DRAW_SPENT
            return _Cause(words(card=card), (card,), drawn)
        if jam := (yield from self._jam()):
            return jam
        if victim := (yield from self._first_stranded(self._suspects(), _TURNS_FOR_REASON)):
            return self._stranded(victim, (yield from self._wanted_beneath(victim)))
        return _Cause((Reason.AT_MOST if attempt.is_best else Reason.NO_WAY)(count=attempt.home))

    def key_card(self, victim: Card | None) -> Card | None:
        """The card whose move the remedy is to show: the victim, or else the nearest to blame."""
        nearest = min(self._lifts, key=self._distance, default=None)
        return victim or (self._base if self._base in self._lifts else nearest)

    def remedy(self, key: Card | None) -> Task[tuple[Move, Message]]:
        """The move nearest in idea that is no mistake, and the words for it."""
        before, best = self._before, self._best
        is_wasted = self._is_draw and not self._drawn
        others = () if is_wasted else self._alternatives(key)
        claims = ((move, keeps(before, move, best)) for move in others if move != self._move)
        if safe := (yield from first_proved(claims, _TURNS_FOR_DETAIL)):
            return safe, _keeps_words(before, safe, best)
        numbers = self._lifts | self._shifts
        number = numbers[key] if key in numbers else self._homecoming(key)
        moves, (position, later) = openings(self._turns, number), self._turns[number]
        instead = next((move for move in moves if move == self._reversed()), moves[0])
        if is_wasted:
            return instead, Remedy.NEEDS_NO_DRAW(move=label(before, instead))
        if instead == later:
            return instead, _keeps_words(before, instead, best)
        words = Remedy.LEADS_TO_IN_ROUND if best < EVERY_CARD else Remedy.LEADS_TO
        return instead, words(move=label(before, instead), later=label(position, later))

    def principle(self, key: Card | None, instead: Move) -> Principle:
        if self._is_draw or not isinstance(self._move.to, int):
            return Principle.SAVE_DRAW if self._is_draw else Principle.HOLD_BACK
        if self._covered is None:
            return Principle.KEEP_EMPTY
        if instead == self._reversed():
            return Principle.OTHER_WAY
        if self._before.rules.building is Building.DOWN or key in self._shifts:
            return Principle.PARENT_FIRST
        if self._base is None or key != self._base:
            return Principle.KEEP_PLACE
        is_lifted = self._base in self._lifts or not self._before.rules.builds_by_colour
        return Principle.PARENT_FIRST if is_lifted else Principle.IN_REACH

    def _jam(self) -> Task[_Cause | None]:
        """The plainest reason: the card has covered every way out that it had."""
        after, fan = self._after, self._after.fan_of(self._card)
        if fan is None or self._best < EVERY_CARD:
            return None
        knot = Knot((fan,))
        if jammed_cards(after, knot) != [self._card]:
            return None
        claim = knot, _is_lost(alone(Layout.of(after), knot.fans))
        if not (yield from first_proved([claim], _TURNS_FOR_DETAIL)):
            return None
        reason, parents = knot_reason(after, knot), after.rules.parents(self._card)
        assert reason
        # By colour, the covered card could have gone to its other parent and left the run alone.
        hops = after.rules.builds_by_colour and self._covered in self._shifts
        return _Cause(
            Reason.JAM(cause=reason), (self._card, *parents), self._covered if hops else self._base
        )

    def _suspects(self) -> list[Card]:
        """The cards that the move pinned, and those that the line lifts, nearest first."""
        lifted = [card for card in self._lifts if card != self._card and self._foot(card) == card]
        lifted.sort(key=lambda card: (card != self._base, self._distance(card)))
        if self._shifts:
            lifted.insert(self._base in lifted, min(self._shifts, key=self._depth))
        if self._base and self._base not in lifted:
            lifted.insert(min(len(lifted), _SUSPECTS // 2), self._base)
        return lifted[:_SUSPECTS]

    def _shifts_of_run(self) -> dict[Card, int]:
        """The step at which the line first moves each card of the covered run to another parent."""
        run, card = set(), self._covered
        while (
            card and (under := self._before.beneath(card)) and self._before.accepts((under,), card)
        ):
            run.add(card)
            card = under
        shifts: dict[Card, int] = {}
        for number, (card, target) in enumerate(self._line):
            if card in run and isinstance(target, int):
                shifts.setdefault(card, number)
        return shifts

    def _depth(self, card: Card) -> int:
        return next(fan.index(card) for fan in self._after.fans if card in fan)

    def _first_stranded(self, cards: list[Card], turns: int) -> Task[Card | None]:
        claims = ((card, is_stranded(self._after, card, self._best)) for card in cards)
        return first_proved(claims, turns)

    def _wanted_beneath(self, victim: Card) -> Task[Card | None]:
        """The deepest card under the victim that it would be enough to uncover."""
        fan = next(fan for fan in self._after.fans if victim in fan)
        moved = {move.card for move in self._line}
        covers = [card for card in fan[1 : fan.index(victim)] if card in moved]
        cover = yield from self._first_stranded(covers, _TURNS_FOR_DETAIL)
        return self._after.beneath(cover or victim)

    def _distance(self, other: Card) -> int:
        card, rules = self._card, self._before.rules
        took_a_fan = self._covered is None and isinstance(self._move.to, int)
        if took_a_fan and other.rank in rules.fan_starters:
            return 0
        gap = abs(other.rank - card.rank)
        if rules.builds_by_colour:
            is_kin = gap % 2 == (other.suit.is_red != card.suit.is_red)
        else:
            is_kin = other.suit == card.suit
        return gap if is_kin else gap + len(RANKS)

    def _stranded(self, victim: Card, under: Card | None) -> _Cause:
        card, move = self._card, label(self._before, self._move)
        if victim == self._covered and not self._is_draw:
            reason = (
                Reason.PINS(card=card, victim=victim, under=under)
                if under
                else Reason.PINS_LAST(card=card, victim=victim)
            )
        elif under:
            reason = Reason.STRANDS(move=move, victim=victim, under=under)
        else:
            reason = Reason.STRANDS_LAST(move=move, victim=victim)
        return _Cause(reason, (card, victim, *([under] if under else [])), victim)

    def _alternatives(self, key: Card | None) -> Iterator[Move]:
        """Moves that would make the point at once, whether or not the line makes them."""
        before, turned = self._before, self._reversed()
        if turned and not is_reversible(before, turned):
            yield turned
        if key:
            # Drawing it is an idea only where the line does, and one empty fan is like another.
            is_drawn = key == self._drawn
            moves = (
                move for move in before.moves_of(key) if is_drawn or not before.spends_draw(move)
            )
            by_words: dict[Message, Move] = {}
            for move in moves:
                by_words.setdefault(label(before, move), move)
            yield from by_words.values()

    def _homecoming(self, card: Card | None) -> int:
        """The step at which the line sends a card home; its first, if it never does."""
        return next((n for n, move in enumerate(self._line) if move == Move(card, HOME)), 0)

    def _reversed(self) -> Move | None:
        """The same pair, the other way round."""
        source = self._before.fan_of(self._card)
        if self._covered is None or source is None or not self._before.rules.builds_both_ways:
            return None
        return Move(self._covered, source)

    def _foot(self, card: Card) -> Card | None:
        """The first card of the run that this one is in; None if an empty fan would take it."""
        after, rules = self._after, self._after.rules
        while (under := after.beneath(card)) and rules.builds_on(card, under):
            card = under
        if after.fan_of(card) is None or (under is None and after.accepts((), card)):
            return None
        return card
