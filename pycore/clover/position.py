"""Where every card lies, and the moves that the rules allow from there."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from clover.by_hand import check_fields, checked_fans
from clover.cards import ACE, KING, RANKS, Card, Suit
from clover.errors import IllegalMoveError, quote
from clover.messages import Message
from clover.moves import HOME, REDEAL, TOP, Move, Target
from clover.rules import Rules
from clover.shuffle import lay_out
from clover.words.moves import Refusal

Fan = tuple[Card, ...]
"""Bottom card first."""

_EMPTY_TAKES: dict[tuple[int, ...], Message] = {
    (): Refusal.STAYS_EMPTY(),
    (KING,): Refusal.EMPTY_TAKES_KING(),
    (ACE, KING): Refusal.EMPTY_TAKES_ACE_OR_KING(),
}


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    fans: tuple[Fan, ...]
    home: tuple[int, ...]
    """How many cards each foundation holds, indexed by `Suit`."""
    can_draw: bool
    """The draw is not yet spent. `may_draw` says whether its time has come."""
    redeals: int = 0
    """How many are left."""
    deal: int | None = None
    """The number whose shuffles the redeals use, while one is left. None if nobody knows it."""

    @classmethod
    def parse(cls, text: str | bytes, game: str | Rules | None = None) -> Position:
        """Read the notation or another program's board; `game` is for one that names none.

        Raises `NotationError` with the line and the cause.
        """
        # The reader is large, and a page can play long before it needs it.
        from clover.reader import notation

        return cls(*notation.read(text, game).fields())

    def __str__(self) -> str:
        lines = [f"game: {self.rules.id}", " ".join(["home:", *map(str, self.home_tops())])]
        if self.rules.has_draw:
            lines.append("draw: unused" if self.can_draw else "draw: used")
        if self.rules.redeals:
            lines.append(f"redeals: {self.redeals}")
        if self.redeals and self.deal:
            lines.append(f"deal: {self.deal}")
        return "\n".join(lines + [" ".join(map(str, fan)) or "-" for fan in self.fans])

    def checked(self) -> Position:
        """One built by hand, with tuples for any lists; or `CloverError` with its fault."""
        rules, can_draw, redeals, deal = self.rules, self.can_draw, self.redeals, self.deal
        check_fields(rules, self.home, can_draw, redeals, deal)
        home = tuple(self.home)
        return Position(rules, checked_fans(rules, self.fans, home), home, can_draw, redeals, deal)

    @property
    def is_won(self) -> bool:
        return not any(self.fans)

    @property
    def can_redeal(self) -> bool:
        return self.redeals > 0 and not self.is_won

    @property
    def may_draw(self) -> bool:
        """Whether the rules allow a draw now, be there a card for it or not."""
        return self.can_draw and not (self.redeals and self.rules.draw_waits)

    @property
    def is_foreseeable(self) -> bool:
        """Whether every later round follows from this position. If not, claim nothing of them."""
        return self.deal is not None or not self.can_redeal

    def as_last_round(self) -> Position:
        """This round on its own, with the same moves and no redeal to follow."""
        return replace(self, can_draw=self.may_draw, redeals=0, deal=None)

    def home_tops(self) -> list[Card]:
        return [self.rules.card_at(suit, self.home[suit] - 1) for suit in Suit if self.home[suit]]

    def wanted(self, suit: Suit) -> Card | None:
        """The card that this suit's foundation takes next."""
        return self.rules.card_at(suit, self.home[suit]) if self.home[suit] < len(RANKS) else None

    def fan_of(self, card: Card | None) -> int | None:
        """The index of the fan that holds the card; None when it is home."""
        for index, fan in enumerate(self.fans):
            if card in fan:
                return index
        return None

    def is_free(self, card: Card) -> bool:
        """Whether the card tops a fan or a foundation."""
        source = self.fan_of(card)
        if source is None:
            return self.rules.ordinal(card) == self.home[card.suit] - 1
        return self.fans[source][-1] == card

    def beneath(self, card: Card) -> Card | None:
        """The card that this one lies on, in a fan."""
        fan = next((fan for fan in self.fans if card in fan[1:]), None)
        return fan[fan.index(card) - 1] if fan else None

    def is_buried(self, card: Card | None) -> bool:
        """Whether the card lies under another in a fan."""
        source = self.fan_of(card)
        return source is not None and self.fans[source][-1] != card

    def spends_draw(self, move: Move) -> bool:
        """Whether a legal move is the draw, of either kind: only the draw moves a buried card."""
        return self.can_draw and self.is_buried(move.card)

    def accepts(self, fan: Fan, card: Card) -> bool:
        return self.rules.builds_on(card, fan[-1]) if fan else card.rank in self.rules.fan_starters

    def moves_of(self, card: Card) -> list[Move]:
        """The legal moves of one card."""
        if not self.is_free(card):
            return self._draws_of(card) if self.may_draw and self.is_buried(card) else []
        if self._stays(card):
            return []
        moves = [Move(card, HOME)] if self.rules.ordinal(card) == self.home[card.suit] else []
        return moves + [Move(card, i) for i, fan in enumerate(self.fans) if self.accepts(fan, card)]

    def draws(self) -> list[Move]:
        """The legal moves that spend the draw."""
        buried = [card for fan in self.fans for card in fan[:-1]] if self.may_draw else []
        return [move for card in buried for move in self._draws_of(card)]

    def legal_moves(self) -> list[Move]:
        cards = [card for fan in self.fans for card in (fan if self.may_draw else fan[-1:])]
        moves = [move for card in cards + self.home_tops() for move in self.moves_of(card)]
        return [*moves, REDEAL] if self.can_redeal else moves

    def objection(self, move: Move) -> Message | None:
        """Why the move is illegal, in a few words; None when it is legal."""
        card, target = move
        if move == REDEAL:
            return self._objection_to_redeal()
        if not isinstance(card, Card) or not ACE <= card.rank <= KING:
            return Refusal.NO_CARD()
        if target == TOP:
            return self.objection_to_drawing() or self._objection_to_top(card)
        if target != HOME and type(target) is not int:
            return Refusal.NO_TARGET(text=quote(str(target)))
        if not self.is_free(card) and (cause := self._objection_to_covered(card, target)):
            return cause
        if isinstance(target, int):
            return self._objection_to_build(card, target)
        wanted = self.wanted(card.suit)
        if wanted is None or self.rules.ordinal(card) < self.home[card.suit]:
            return Refusal.IS_HOME(card=card)
        return None if card == wanted else Refusal.OUT_OF_TURN(wanted=wanted, card=card)

    def objection_to_drawing(self) -> Message | None:
        """Why no draw may be made now; None when `may_draw`."""
        if not self.rules.has_draw:
            return Refusal.NO_DRAW(game=self.rules)
        if not self.can_draw:
            return Refusal.DRAW_USED()
        return None if self.may_draw else Refusal.DRAW_WAITS()

    def after(self, moves: Iterable[Move | str]) -> Position:
        return reduce(Position.play, moves, self)

    def play(self, move: Move | str) -> Position:
        """The position after the move, or `IllegalMoveError` with the reason."""
        if isinstance(move, str):
            move = Move.parse(move)
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        card, target = move
        if card is None:
            return self._redealt()
        fans, home, source = list(self.fans), list(self.home), self.fan_of(card)
        can_draw = self.can_draw
        if source is None:
            home[card.suit] -= 1
        elif fans[source][-1] == card:
            fans[source] = fans[source][:-1]
        else:
            rest, can_draw = tuple(other for other in fans[source] if other != card), False
            fans[source] = (*rest, card) if target == TOP else rest
        if target == HOME:
            home[card.suit] += 1
        elif isinstance(target, int):
            fans[target] = (*fans[target], card)
        return Position(self.rules, tuple(fans), tuple(home), can_draw, self.redeals, self.deal)

    def _redealt(self) -> Position:
        rules, left = self.rules, self.redeals - 1
        # With no number of its own it borrows one, so that its moves can be played again.
        fans = lay_out(rules, self.deal or 1, self.home, shuffles=1 + rules.redeals - left)
        return Position(rules, fans, self.home, self.can_draw, left, self.deal if left else None)

    def _draws_of(self, card: Card) -> list[Move]:
        if not self.rules.draw_plays:
            return [Move(card, TOP)]
        fans = (i for i, fan in enumerate(self.fans) if fan and self.accepts(fan, card))
        return [Move(card, HOME)] * (card == self.wanted(card.suit)) + [Move(card, i) for i in fans]

    def _stays(self, card: Card) -> bool:
        return self.rules.firsts_stay and self.rules.ordinal(card) == 0 < self.home[card.suit]

    def _objection_to_redeal(self) -> Message | None:
        if not self.rules.redeals:
            return Refusal.NO_REDEAL(game=self.rules)
        if self.is_won:
            return Refusal.IS_WON()
        return None if self.redeals else Refusal.NO_REDEAL_LEFT()

    def _objection_to_top(self, card: Card) -> Message | None:
        if self.rules.draw_plays:
            return Refusal.DRAW_PLAYS(game=self.rules)
        return None if self.is_buried(card) else Refusal.NOT_BURIED(card=card)

    def _objection_to_covered(self, card: Card, target: Target) -> Message | None:
        """None where the draw can play the card, if it fits there."""
        if not (self.rules.draw_plays and self.is_buried(card)):
            return Refusal.COVERED(card=card)
        if not self.may_draw:
            covered = Refusal.COVERED_UNTIL_LAST if self.can_draw else Refusal.COVERED_DRAWN
            return covered(card=card)
        is_empty = any(index == target and not fan for index, fan in enumerate(self.fans))
        return Refusal.DRAW_PLAYS(game=self.rules) if is_empty else None

    def _objection_to_build(self, card: Card, target: int) -> Message | None:
        if not 0 <= target < len(self.fans):
            return Refusal.NO_FAN(number=target + 1)
        if self._stays(card):
            return Refusal.STAYS_HOME(card=card, game=self.rules)
        fan = self.fans[target]
        if self.accepts(fan, card):
            return None
        if card in fan[-1:]:
            return Refusal.IS_THERE(card=card)
        starters, parents = self.rules.fan_starters, self.rules.parents(card)
        if not fan:
            return _EMPTY_TAKES.get(starters) or Refusal.EMPTY_TAKES(ranks=starters)
        if not parents:
            return (Refusal.ONLY_EMPTY if card.rank in starters else Refusal.ONLY_HOME)(card=card)
        only = Refusal.ONLY_ON_OR_EMPTY if card.rank in starters else Refusal.ONLY_ON
        return only(card=card, parents=parents)
