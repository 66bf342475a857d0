"""What each sentence of the coach claims, checked against the table that it is shown on.

A check is given the `Shown` and the sentence's arguments. `worth` is any search that says how many
cards a position can get home, or 0 for a lost one in a game with no rounds.
"""

from analysis.words import cards_in, moves_called, sentences
from clover import Move
from clover.words.arguments import Better, Case, Gist, Line, Moral, Need, Opening, Room, Upshot
from clover.words.coach import Care, Hint, Idea, Nudge, Outlook, Review, Teaching

CHECKS = {}
TOPICS = (
    *(Need, Gist, Room, Case, Upshot, Line, Better, Opening, Moral),
    *(Outlook, Hint, Care, Nudge, Review, Idea, Teaching),
)


def claims(*which):
    def register(check):
        CHECKS.update(dict.fromkeys(which, check))

    return register


class Shown:
    def __init__(self, position, worth, frame=None, hint=None, history=None, mistake=None):
        """`mistake` is the position and the move that are being spoken of."""
        self.at, self.worth, self.frame, self.hint = position, worth, frame, hint
        self.history, self.mistake, self.subject = history, mistake, None

    def check(self, *thoughts):
        """Gives the sentences that were checked."""
        said = [each for each in sentences(*thoughts) if each.sentence in CHECKS]
        for message in said:
            try:
                CHECKS[message.sentence](self, **message.arguments)
            except Exception as error:
                error.add_note(f"{message!r}\n{message}\n{self.at}")
                raise
        return {message.sentence for message in said}

    def below(self, card):
        return next(fan[: fan.index(card)] for fan in self.at.fans if card in fan)

    def covers(self, holders, cards):
        holders = cards_in(holders)
        is_each_needed = all(set(cards_in(cards)) & set(self.below(each)) for each in holders)
        covered = {card for each in holders for card in self.below(each)}
        return is_each_needed and covered >= set(cards_in(cards))

    def places(self, card):
        """The cards that it could be built on, other than the one that it is on."""
        return set(self.at.rules.parents(card)) - {self.at.beneath(card)}

    def is_before(self, first, card):
        ordinal = self.at.rules.ordinal
        return first.suit == card.suit and ordinal(first) < ordinal(card)

    def could_start_fan(self, card):
        return bool(self.at.accepts((), card) and self.below(card))

    def after(self, words):
        return self.at.play(moves_called(self.at, words)[0])

    def keeps(self, words):
        return self.worth(self.after(words)) == self.worth(self.at)

    def more(self, position=None):
        return self.worth(position or self.at) - sum((position or self.at).home)

    def is_lost(self, position=None):
        position = position or self.at
        return not position.can_redeal and self.worth(position) < 52

    def made(self, number):
        """The position before the game's move of that number, and the move."""
        position, moves = self.history.start, self.history.moves()
        for move in moves[: number - 1]:
            position = position.play(move)
        return position, moves[number - 1]

    def last(self):
        step = self.history.steps[self.history.cursor]
        return self.history.steps[step.parent].position, step.moves[0]

    def cost(self, position, move):
        if move.card is None:
            return self.more(position)
        return self.worth(position) - self.worth(position.play(move))


# A clause


@claims(Need.PLACE, Need.PLACES, Need.PLACES_UNDER_ONE, Need.PLACE_BENEATH, Need.PLACES_BENEATH)
def _(shown, card, places, under=None):
    shown.subject = card
    assert set(places) == shown.places(card) and shown.covers(under or card, places)
    assert not shown.could_start_fan(card) and shown.at.wanted(card.suit) != card


@claims(Need.STAYS, Need.STAYS_OVER)
def _(shown, card, first, under=None):
    shown.subject = card
    assert not shown.places(card) and not shown.could_start_fan(card)
    assert shown.is_before(first, card) and shown.covers(under or card, first)


@claims(Need.FAN, Need.FAN_OR_PLACE, Need.FAN_OR_PLACES)
def _(shown, card, places=(), under=()):
    shown.subject = card
    assert shown.could_start_fan(card) and shown.covers(under, places)
    assert all(shown.is_before(other, card) for other in shown.places(card) - {*places})


@claims(Need.EXIT, Need.EXIT_OR_FAN)
def _(shown, card, exits):
    shown.subject = card
    others = shown.places(card) - {*exits}
    assert {*exits} <= shown.places(card) and not any(map(shown.at.is_free, others))


@claims(Need.COVERED)
def _(shown, places, under, count):
    assert shown.covers(under, places) and {*places} <= shown.places(shown.subject)


@claims(Need.WAITS, Need.WAITS_OVER)
def _(shown, first, under=None):
    assert shown.is_before(first, shown.subject) and shown.covers(under or shown.subject, first)


@claims(Need.FUTILE)
def _(shown, place):
    assert place in shown.places(shown.subject) and shown.is_before(place, shown.subject)


@claims(Need.BURIED, Upshot.HELD)
def _(shown, card, under):
    assert shown.covers(under, card)


@claims(Need.NO_PART)
def _(shown, card):
    assert card not in shown.frame.core


# An argument as a whole


@claims(Gist.RING, Gist.LONG_RING, Gist.NO_ROOM, Gist.LONG_NO_ROOM)
def _(shown, cards=None, count=None, number=None):
    frame = shown.frame
    stuck = [clause.card for clause in frame.clauses]
    assert len(stuck) == (count or number) and stuck == list(cards or stuck)
    covered = {card for each in stuck for card in shown.below(each)}
    for card in stuck:
        assert any(shown.is_before(first, card) for first in covered)
        if shown.could_start_fan(card):
            assert all({pin.card for pin in frame.pins} & {*fan} for fan in shown.at.fans)
        else:
            assert shown.places(card) <= covered


@claims(Gist.DILEMMA)
def _(shown, count):
    clauses = shown.frame.clauses
    has_fan = len(shown.frame.pins) < len(shown.at.fans)
    assert count == sum(len(each.exits) + (each.wants_fan and has_fan) for each in clauses)


@claims(Gist.SHORTAGE)
def _(shown, cards, count):
    assert len(cards) > count == len(shown.at.fans) - len(shown.frame.pins)
    assert all(shown.at.accepts((), card) for card in cards)


@claims(Gist.BEYOND_DRAW, Gist.BEYOND_DRAW_SHARED)
def _(shown, number, cards=()):
    assert shown.at.may_draw and number > 1 and set(cards) <= set(shown.frame.core)


@claims(Room.NONE)
def _(shown):
    pins = {pin.card for pin in shown.frame.pins}
    assert all(pins.intersection(fan) for fan in shown.at.fans)
    assert not any(clause.exits for clause in (*shown.frame.pins, *shown.frame.clauses))


@claims(Room.NONE_YET, Room.SOME)
def _(shown, count=0):
    pins = {pin.card for pin in shown.frame.pins}
    assert count == sum(pins.isdisjoint(fan) for fan in shown.at.fans)


@claims(Case.SUPPOSE, Case.SUPPOSE_CLEARED)
def _(shown, moves):
    card, *parent = cards_in(moves[-1])
    assert list(shown.below(card)[-1:]) == parent


@claims(Case.KNOWN)
def _(shown, move):
    card, *parent = cards_in(move)
    assert shown.at.accepts(tuple(parent), card)


@claims(Upshot.LOST, Outlook.NO, Outlook.NO_HINT, Outlook.CANNOT, Review.WAS_LOST)
def _(shown):
    assert shown.is_lost()


@claims(Upshot.ROUND, Upshot.ROUND_NOT_ALL)
def _(shown, cards):
    assert all(shown.at.fan_of(card) is not None for card in cards) and shown.worth(shown.at) < 52


@claims(Upshot.TRY_STOPS)
def _(shown, cards):
    assert all(shown.at.wanted(card.suit) == card and shown.at.is_buried(card) for card in cards)


@claims(Upshot.REDEALT_EARLY)
def _(shown, count, card):
    assert count == shown.more() and shown.at.wanted(card.suit) == card


@claims(Upshot.ROUND_DONE, Outlook.ROUND_DONE, Outlook.ROUND)
def _(shown, count=0):
    assert count == shown.more()


@claims(Line.MOVE, Hint.PLAIN)
def _(shown, move):
    assert shown.hint in moves_called(shown.at, move)


@claims(Line.HOME)
def _(shown, count, card):
    assert shown.hint == Move(card, "home") and not shown.at.objection(shown.hint)


# The better move, and the lesson


@claims(Better.KEEPS_WIN, Better.LEADS_TO, Better.NEEDS_NO_DRAW)
def _(shown, move, later=None):
    assert shown.worth(shown.after(move)) == 52


@claims(Better.KEEPS_ROUND, Better.LEADS_TO_IN_ROUND)
def _(shown, move, later=None):
    assert shown.keeps(move)


@claims(Opening.FREE)
def _(shown, card, via):
    assert shown.at.accepts((via,), card) and not shown.at.is_buried(via)


@claims(Opening.UNCOVERED)
def _(shown, card, via):
    assert shown.at.accepts((via,), card) and shown.at.is_buried(via)


@claims(Opening.HOME)
def _(shown, card):
    assert shown.at.fan_of(card) is not None


@claims(Opening.EMPTY, Opening.TO_EMPTY)
def _(shown, card, number=None):
    assert shown.at.accepts((), card)
    assert shown.at.fans[number - 1] if number else () in shown.at.fans


@claims(Opening.GONE)
def _(shown, card):
    assert shown.at.fan_of(card) is None


@claims(Opening.DRAW)
def _(shown):
    assert shown.at.can_draw


@claims(Opening.SAFE, Outlook.WINNABLE, Outlook.YES, Review.KEEPS_WIN)
def _(shown):
    assert shown.worth(shown.at) == 52


@claims(Opening.SAFE_ROUND)
def _(shown):
    assert shown.worth(shown.at) == shown.worth(shown.mistake[0])


@claims(Moral.PLACE, Moral.OWN_PLACE, Moral.HOME, Moral.OWN_HOME, Moral.BURIED)
def _(shown, blocker, kept, card=None):
    before, move = shown.mistake
    assert blocker == move.card and kept in before.fans[move.to]
    assert card is None or before.accepts((kept,), card) or shown.is_before(kept, card)


@claims(Moral.TOOK_FAN, Moral.FILLED_FAN)
def _(shown, blocker, card):
    before, move = shown.mistake
    assert blocker == move.card != card and before.accepts((), card)


@claims(Moral.DREW)
def _(shown, blocker):
    before, move = shown.mistake
    assert blocker == move.card and before.spends_draw(move)


# Hints and nudges


@claims(Hint.FREES)
def _(shown, move, card):
    assert shown.at.is_buried(card) and shown.after(move).is_free(card)


@claims(Hint.RUN, Hint.RUN_FREES)
def _(shown, card, move, under=None):
    first, after = shown.hint, shown.after(move)
    fan = shown.at.fans[shown.at.fan_of(card)]
    assert first.card == fan[-1] != card and after == shown.at.play(first)
    for each in reversed(fan[fan.index(card) : -1]):
        after = after.play(Move(each, first.to))
    assert shown.worth(after) == shown.worth(shown.at)
    assert not under or (shown.at.is_buried(under) and after.is_free(under))


@claims(Hint.EMPTIES)
def _(shown, move):
    assert shown.after(move).fans.count(()) > shown.at.fans.count(())


def _moves(position, card, parent, to_fan):
    """The moves of a top card: onto the parent, or else to an empty fan or home."""
    moves = position.moves_of(card) if position.is_free(card) else []
    if not (parent or to_fan):
        return [move for move in moves if move.to == "home"]
    top = (parent,) if parent else ()
    return [m for m in moves if isinstance(m.to, int) and position.fans[m.to][-1:] == top]


def _makes_possible(to_fan):
    def check(shown, card, move=None, parent=None, child=None):
        assert move is None or shown.hint in moves_called(shown.at, move)
        assert move or (shown.hint.card == card and shown.at.spends_draw(shown.hint))
        after = shown.at.play(shown.hint)
        card, parent = (child, card) if child else (card, parent)
        if move is None and shown.at.rules.draw_plays:
            assert after.beneath(card) == parent
        else:
            assert _moves(after, card, parent, to_fan)
            assert not _moves(shown.at, card, parent, to_fan)

    return check


claims(Hint.TO_SEND, Hint.TO_BUILD, Hint.DRAW_FOR_HOME, Hint.DRAW_TO_MOVE, Hint.DRAW_TO_HOLD)(
    _makes_possible(to_fan=False)
)
claims(Hint.TO_START, Hint.DRAW_TO_START)(_makes_possible(to_fan=True))


@claims(Nudge.FREE)
def _(shown, card):
    assert shown.at.is_buried(card)


@claims(Nudge.HOME, Nudge.MOVE)
def _(shown, card):
    assert shown.at.is_free(card) and shown.at.moves_of(card)


@claims(Nudge.DRAW)
def _(shown, card):
    assert shown.at.may_draw and shown.below(card)


@claims(Nudge.PLACE, Nudge.BACK, Nudge.REDEAL)
def _(shown, card):
    assert shown.at.fan_of(card) is not None


@claims(Care.LOSE, Care.LOSE_BUT_DRAW, Care.COST, Care.ONLY_DRAW)
def _(shown, count=None, total=None):
    at = shown.at
    moves = [move for move in at.legal_moves() if move.card and not at.spends_draw(move)]
    ideas = {
        (move.card, move.to if move.to == "home" else at.fans[move.to][-1:]): move
        for move in moves
        if sorted(at.play(move).fans) != sorted(at.fans)
    }
    bad = sum(shown.cost(at, move) > 0 for move in ideas.values())
    assert (count, total) == (bad, len(ideas)) if total else bad == len(ideas)


# The game so far


@claims(Outlook.NEVER, Outlook.NEVER_FROM_START)
def _(shown):
    assert shown.is_lost(shown.history.start)


@claims(Outlook.LOST_AT)
def _(shown, number, move):
    before, made = shown.made(number)
    assert made in moves_called(before, move)
    assert not shown.is_lost(before) and shown.is_lost(before.play(made))


@claims(Outlook.COST, Outlook.COST_EARLIER, Outlook.COST_REDEAL)
def _(shown, number, count, move=None, round=None):
    before, made = shown.made(number)
    assert made in moves_called(before, move) if move else made.card is None
    assert count == shown.cost(before, made) > 0
    if move:
        assert before.redeals == (before.rules.redeals + 1 - round if round else shown.at.redeals)


@claims(Outlook.LAST_ROUND_LOST)
def _(shown):
    steps = [shown.history.steps[n].position for n in shown.history.path(shown.history.cursor)]
    assert steps[0].redeals and shown.is_lost(next(at for at in steps if not at.redeals))


@claims(Outlook.PERFECT_ROUNDS)
def _(shown):
    made = (shown.made(number + 1) for number in range(shown.history.move_count))
    assert not any(shown.cost(before, move) for before, move in made if before.redeals)


@claims(Outlook.REWOUND, Review.FIND_BETTER)
def _(shown, move):
    assert shown.worth(shown.at) == 52 > shown.worth(shown.after(move))


@claims(Outlook.AVOID, Review.FIND_BETTER_IN_ROUND)
def _(shown, move, count=None):
    cost = shown.cost(shown.at, moves_called(shown.at, move)[0])
    assert cost == (count or cost) > 0


@claims(Outlook.AVOID_REDEAL, Review.FIND_BETTER_THAN_REDEAL)
def _(shown, count=None):
    assert shown.at.can_redeal and shown.more() == (count or shown.more()) > 0


@claims(Review.AT_MOVE, Review.AT_UNDONE, Review.AT_COACHED, Review.AT_TRIED)
def _(shown, move, number=None):
    before, made = shown.last()
    assert made in moves_called(before, move)
    assert number is None or shown.made(number) == (before, made)


@claims(Review.THREW)
def _(shown):
    assert shown.is_lost() and not shown.is_lost(shown.last()[0])


@claims(Review.THREW_CARDS, Review.COSTS_NOTHING)
def _(shown, count=0):
    assert count == shown.cost(*shown.last())


@claims(Review.IS_WON)
def _(shown):
    assert shown.at.is_won
