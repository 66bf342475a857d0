"""Checks an argument as a player would, card by card. It shares no code with the finder.

What is *known* is a list of stacks. Each is a fan from its bottom up to a card that has not moved,
and is paired with the fan's index, or with None if it could be in any fan. Any other card may be
anywhere. Every check is an assertion, so a false argument raises `AssertionError`.
"""

from clover.analysis.arguments.clauses import Shape
from clover.analysis.arguments.values import BeyondDraw, Dilemma, OneTry, Ring, Shortage
from clover.cards import DECK
from clover.solver import most_home
from clover.tasks import finish


def check(position, argument):
    """That it shows the position to be lost in this round, or for a try, where the try ends."""
    if isinstance(argument, OneTry):
        assert argument.core == ()
        for move in argument.line:
            assert move.card and not position.objection(move)
            position = position.play(move)
        if argument.ring:
            check(position, argument.ring)
    else:
        _losses(position, argument)


def check_round(before, move, loss):
    """That the cards cannot get home after the move, and that no such argument held before it."""
    after, cards = before.play(move), set(loss.cards)
    assert cards and all(after.fan_of(card) is not None for card in cards)
    for lost in _losses(after, loss.reason):
        assert cards <= lost if loss.is_each else cards & lost
    stuck = {clause.card for reason in _reasons(loss.reason) for clause in reason.clauses}
    for card, under in loss.held:
        fan = after.fans[after.fan_of(under)]
        assert under in stuck and card in fan[: fan.index(under)] and card in loss.core
    try:
        old = _losses(before, loss.reason)
    except AssertionError:
        old = [set()]
    assert not all(cards & lost for lost in old)
    assert sum(before.home) + len(cards) <= finish(most_home(before))


def check_way_out(position, reason, found):
    """That it is a way out for one of the reason's cards, and that none of them is in the way."""
    stuck = {each.card for each in (*reason.clauses, *(reason.room.marks if reason.room else ()))}
    card, way, via, is_clear = found
    assert card in stuck and position.fan_of(card) is not None
    if way == "fan":
        assert position.accepts((), card) and not stuck & set(position.fans[via])
        assert is_clear == (not position.fans[via])
        return
    ordinal = position.rules.ordinal
    earlier = [each for each in DECK if each.suit == card.suit and ordinal(each) < ordinal(card)]
    assert via in (position.rules.parents(card) if way == "onto" else earlier)
    covered = {each for fan in position.fans for each in _up_to(fan, stuck)[:-1]}
    assert covered.isdisjoint([via] if way == "onto" else earlier)
    assert is_clear == all(via not in fan[:-1] for fan in position.fans)


def _reasons(argument):
    return argument.reasons if isinstance(argument, BeyondDraw) else [argument]


def _losses(position, argument):
    """For each way in which play can end, the cards that are then sure not to be home."""
    assert isinstance(argument, BeyondDraw) == position.may_draw
    readings = [_Reading(position, reason) for reason in _reasons(argument)]
    if isinstance(argument, BeyondDraw):
        # Whichever card is drawn, a reason is left that does not mind.
        assert all(any(card not in each.worth_drawing for each in readings) for card in DECK)
        assert set(argument.shared) == set.intersection(*(set(r.core) for r in argument.reasons))
    assert set(argument.core) == {card for reason in _reasons(argument) for card in reason.core}
    return [lost for each in readings for lost in each.losses]


class _Reading:
    def __init__(self, position, reason):
        self._rules, self._fans = position.rules, len(position.fans)
        self._on_table = {card for fan in position.fans for card in fan}
        self._cases, self._returns = [], []
        self.worth_drawing, self.losses = set(), []
        self._part(reason, list(enumerate(position.fans)), position, set(DECK))
        for known in self._returns:
            assert any(_implies(known, case) for case in self._cases)

    def _part(self, part, known, shown, idle):
        """`idle` cards have had no way out in any case on the way to this one."""
        marks = part.room.marks if part.room else ()
        stuck = {clause.card for clause in (*part.clauses, *marks)}
        assert part.clauses and len({clause.card for clause in part.clauses}) == len(part.clauses)
        known = [(index, cut) for index, stack in known if (cut := _up_to(stack, stuck))]
        held = {card for _, stack in known for card in stack}
        assert stuck <= held
        spare = self._spare_fans(part, known)
        moves = set()
        for clause in (*part.clauses, *marks):
            moves |= self._clause(clause, known, stuck, spare, shown)
        idle = self._note_draws((*part.clauses, *marks), idle)
        if any(clause.futile for clause in (*part.clauses, *marks)):
            # A futile move may still be made, so the marks have to stand without that card.
            assert isinstance(part, Ring) and spare == set()
            for mark in marks:
                assert not mark.futile
                self._clause(mark, known, {mark.card for mark in marks}, spare, shown)
        self._core(part, held)
        self.losses.append({card for card in DECK if any(self._follows(card, h) for h in held)})
        if isinstance(part, Ring):
            assert not moves
            return
        assert isinstance(part, Dilemma)
        self._cases.append((known, bool(part.room)))
        given = [(b.card, None if isinstance(b.onto, int) else b.onto) for b in part.branches]
        assert moves and set(given) == moves and len(given) == len(moves)
        for branch in part.branches:
            after = self._after(known, branch, spare)
            if branch.then:
                self._part(branch.then, after, branch.shown(shown), idle)
            else:
                self._returns.append(after)
        if isinstance(part, Shortage):
            assert all(onto is None for _, onto in given) and len(set(part.needy)) > len(spare)
            assert set(part.needy) == set(_wanting_fans(part))

    def _note_draws(self, clauses, idle):
        """Notes the cards whose draw could spoil these clauses, and gives those still idle."""
        rules = self._rules
        idle = idle & {clause.card for clause in clauses if not clause.exits}
        idle = {card for card in idle if card.rank not in rules.fan_starters}
        for clause in clauses:
            places = set(rules.parents(clause.card))
            covers = {card for cover in (*clause.places, clause.waits) for card in cover}
            self.worth_drawing |= {clause.card, *places, *covers} - idle
            # A card that only comes to the top of its fan can be built on there.
            self.worth_drawing |= set() if rules.draw_plays else places
        return idle

    def _spare_fans(self, part, known):
        """The fans that may be emptied. None stands for as many as anyone could want."""
        if not part.room:
            return None
        marked = {mark.card for mark in part.room.marks}
        kept = {index for index, stack in known if index is not None and marked & set(stack)}
        spare = set(range(self._fans)) - kept
        assert len(kept) == len(part.room.marks) and len(spare) == part.room.spare
        assert not any(index in spare for index, _ in known)
        return spare

    def _clause(self, clause, known, stuck, spare, shown):
        """Checks all that it says, and gives the moves that it leaves."""
        rules, card = self._rules, clause.card
        index, stack = next(each for each in known if card in each[1])
        below = stack[: stack.index(card)]
        for covered, under in (*clause.places, clause.waits):
            assert under in stuck
            for stacks in ([stack for _, stack in known], shown.fans):
                assert any(under in s and covered in s[: s.index(under)] for s in stacks)
        assert self._follows(card, clause.waits.card) and clause.waits.card != card
        built = [clause.lies_on] if clause.lies_on else []
        assert not built or [*below[-1:]] == built == [shown.beneath(card)]
        places = [*(place.card for place in clause.places), *built, *clause.exits]
        if clause.futile:
            assert clause.wants_fan and self._follows(card, clause.futile)
            places.append(clause.futile)
        assert sorted(places) == sorted(rules.parents(card))
        assert self._on_table >= set(places)
        _check_shape(clause)
        moves = {(card, place) for place in clause.exits}
        # At the bottom of a fan, it could only change one empty fan for another.
        is_bottom = not below and index is not None
        assert clause.wants_fan == (card.rank in rules.fan_starters and not is_bottom)
        if clause.wants_fan:
            assert spare is not None
            moves |= {(card, None)} if spare else set()
        assert not moves or stack[-1] == card
        return moves

    def _core(self, part, held):
        named = set()
        for clause in part.clauses:
            named |= {clause.card, clause.lies_on or clause.card, *clause.waits}
            named |= {card for place in clause.places for card in place}
        for branch in part.branches if isinstance(part, Dilemma) else ():
            named |= held & set(branch.then.core if branch.then else ())
        assert sorted(part.core) == sorted(named)

    def _after(self, known, branch, spare):
        card, onto = branch.card, branch.onto
        rest = [(index, left) for index, s in known if (left := s[:-1] if s[-1] == card else s)]
        if isinstance(onto, int):
            assert onto in spare
            return [*rest, (onto, (card,))]
        if not any(onto in stack for _, stack in rest):
            return [*rest, (None, (onto, card))]
        assert any(onto == stack[-1] for _, stack in rest)
        return [(index, (*s, card) if s[-1] == onto else s) for index, s in rest]

    def _follows(self, card, other):
        """Whether the card is that other, or goes home after it."""
        return card.suit == other.suit and self._rules.ordinal(card) >= self._rules.ordinal(other)


def _up_to(stack, stuck):
    return stack[: max((depth + 1 for depth, card in enumerate(stack) if card in stuck), default=0)]


def _implies(known, case):
    """Whether all that a case relies on is known. Where it counts fans, that includes their own."""
    stacks, counts = case
    return all(
        any(
            have[: len(stack)] == stack and (not counts or index is None or at is not None)
            for at, have in known
        )
        for index, stack in stacks
    )


def _wanting_fans(part):
    yield from (clause.card for clause in part.clauses if clause.wants_fan)
    for branch in part.branches if isinstance(part, Dilemma) else ():
        yield from _wanting_fans(branch.then) if branch.then else ()


def _check_shape(clause):
    """A sentence of its shape, filled from `covers`, leaves out only what the table shows."""
    covers, places = clause.covers, clause.places
    assert covers in (places, (*places, clause.waits)) and covers
    if covers == places:
        assert clause.waits.card in [clause.lies_on, *(place.card for place in places)]
    holders = len({place.under for place in places})
    expected = {
        (0, 1): Shape.HOME,
        (1, 1): Shape.PLACE,
        (1, 2): Shape.PLACE_OR_HOME,
        (2, 2): Shape.PLACES if holders == 2 else Shape.PLACES_UNDER_ONE,
        (2, 3): Shape.PLACES_OR_HOME,
    }[len(places), len(covers)]
    assert clause.shape == (Shape.FAN if clause.wants_fan else expected)
