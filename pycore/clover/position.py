"""Where every card lies, and the moves that the rules allow from there."""

from __future__ import annotations

from dataclasses import dataclass

from clover.cards import ACE, DECK, KING, RANKS, Card, Suit
from clover.census import fault_of
from clover.deal_numbers import LAST_DEAL
from clover.errors import CloverError, IllegalMoveError, quote
from clover.messages import Message
from clover.moves import HOME, REDEAL, TOP, Move
from clover.rules import Rules
from clover.shuffle import lay_out
from clover.words.moves import Refusal

Fan = tuple[Card, ...]
"""Bottom card first."""

_CARDS = {card: card for card in DECK}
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
        rules, home = self.rules, tuple(self.home)
        if not isinstance(rules, Rules):
            raise CloverError("a position's rules are a Rules, such as clover.GAMES['fan']")
        try:
            fans = tuple(tuple(_CARDS[card] for card in fan) for fan in self.fans)
        except (KeyError, TypeError):
            raise CloverError("a fan holds cards of the deck, such as Card.parse('7H')") from None
        if len(home) != len(Suit) or not all(_is_within(count, 0, KING) for count in home):
            raise CloverError(f"home is a count from 0 to {KING} for each suit")
        if self.can_draw not in (False, rules.has_draw):
            raise CloverError(f"can_draw cannot be {self.can_draw!r} in {rules.name}")
        if not _is_within(self.redeals, 0, rules.redeals):
            raise CloverError(f"redeals cannot be {self.redeals!r} in {rules.name}")
        if self.deal is not None and not _is_within(self.deal, 1, LAST_DEAL):
            raise CloverError("deal is None, or a number from 1 to 10^20")
        if not rules.fan_starters:
            # An empty fan that takes nothing may as well be left out.
            fans += ((),) * (rules.fan_count - len(fans))
        if fault := fault_of(rules, fans, home):
            raise CloverError(fault)
        return Position(rules, fans, home, self.can_draw, self.redeals, self.deal)

    @property
    def is_won(self) -> bool:
        return not any(self.fans)

    @property
    def can_redeal(self) -> bool:
        return self.redeals > 0 and not self.is_won

    @property
    def is_foreseeable(self) -> bool:
        """Whether every later round follows from this position. If not, claim nothing of them."""
        return self.deal is not None or not self.can_redeal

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
            return self.rules.step(card) == self.home[card.suit] - 1
        return self.fans[source][-1] == card

    def beneath(self, card: Card) -> Card | None:
        """The card that this one lies on, in a fan."""
        fan = next((fan for fan in self.fans if card in fan[1:]), None)
        return fan[fan.index(card) - 1] if fan else None

    def accepts(self, fan: Fan, card: Card) -> bool:
        return self.rules.builds_on(card, fan[-1]) if fan else card.rank in self.rules.fan_starters

    def moves_of(self, card: Card) -> list[Move]:
        """The legal moves of one card."""
        if not self.is_free(card):
            drawable = self.can_draw and self.fan_of(card) is not None
            return [Move(card, TOP)] if drawable else []
        if self._stays(card):
            return []
        moves = [Move(card, HOME)] if self.rules.step(card) == self.home[card.suit] else []
        return moves + [Move(card, i) for i, fan in enumerate(self.fans) if self.accepts(fan, card)]

    def legal_moves(self) -> list[Move]:
        cards = [card for fan in self.fans for card in (fan if self.can_draw else fan[-1:])]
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
            return self._objection_to_draw(card)
        if target != HOME and type(target) is not int:
            return Refusal.NO_TARGET(text=quote(str(target)))
        if not self.is_free(card):
            return Refusal.COVERED(card=card)
        if isinstance(target, int):
            return self._objection_to_build(card, target)
        wanted = self.wanted(card.suit)
        if wanted is None or self.rules.step(card) < self.home[card.suit]:
            return Refusal.IS_HOME(card=card)
        return None if card == wanted else Refusal.OUT_OF_TURN(wanted=wanted, card=card)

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
        if source is None:
            home[card.suit] -= 1
        elif target == TOP:
            fans[source] = (*(other for other in fans[source] if other != card), card)
        else:
            fans[source] = fans[source][:-1]
        if target == HOME:
            home[card.suit] += 1
        elif isinstance(target, int):
            fans[target] = (*fans[target], card)
        can_draw = self.can_draw and target != TOP
        return Position(self.rules, tuple(fans), tuple(home), can_draw, self.redeals, self.deal)

    def _redealt(self) -> Position:
        rules, left = self.rules, self.redeals - 1
        # With no number of its own it borrows one, so that its moves can be played again.
        fans = lay_out(rules, self.deal or 1, self.home, shuffles=1 + rules.redeals - left)
        return Position(rules, fans, self.home, self.can_draw, left, self.deal if left else None)

    def _stays(self, card: Card) -> bool:
        return self.rules.firsts_stay and self.rules.step(card) == 0 < self.home[card.suit]

    def _objection_to_redeal(self) -> Message | None:
        if not self.rules.redeals:
            return Refusal.NO_REDEAL(game=self.rules)
        if self.is_won:
            return Refusal.IS_WON()
        return None if self.redeals else Refusal.NO_REDEAL_LEFT()

    def _objection_to_draw(self, card: Card) -> Message | None:
        if not self.rules.has_draw:
            return Refusal.NO_DRAW(game=self.rules)
        if not self.can_draw:
            return Refusal.DRAW_USED()
        if self.fan_of(card) is None or self.is_free(card):
            return Refusal.NOT_BURIED(card=card)
        return None

    def _objection_to_build(self, card: Card, target: int) -> Message | None:
        if not 0 <= target < len(self.fans):
            return Refusal.NO_FAN(number=target + 1)
        if self._stays(card):
            return Refusal.STAYS_HOME(card=card, game=self.rules)
        fan = self.fans[target]
        if self.accepts(fan, card):
            return None
        if card in fan:
            return Refusal.IS_THERE(card=card)
        starters, parents = self.rules.fan_starters, self.rules.parents(card)
        if not fan:
            return _EMPTY_TAKES.get(starters) or Refusal.EMPTY_TAKES(ranks=starters)
        if not parents:
            return (Refusal.ONLY_EMPTY if card.rank in starters else Refusal.ONLY_HOME)(card=card)
        only = Refusal.ONLY_ON_OR_EMPTY if card.rank in starters else Refusal.ONLY_ON
        return only(card=card, parents=parents)


def _is_within(value: object, least: int, most: int) -> bool:
    return isinstance(value, int) and least <= value <= most
