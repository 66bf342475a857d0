"""Random endgames, laid out so that a question of some theme is likely to fit."""

from __future__ import annotations

import random

from clover.analysis.narrowing import narrowed, with_fans
from clover.analysis.posing.quiz import Wish
from clover.analysis.principles import Principle
from clover.analysis.themes import Theme
from clover.cards import RANKS, Card, Suit
from clover.position import Position
from clover.rules import Rules

_LONGEST_SUIT = 12
_DEEPEST = 4


def table(rules: Rules, wish: Wish, span: int, chance: random.Random) -> Position:
    """Any ring that it is laid out for runs through `span` fans. Nothing about it is proved."""
    theme, is_choice = wish.theme, wish.theme in (Theme.CHOOSE, Theme.TRAP)
    count = 7 + 2 * wish.grade + 2 * is_choice
    if rules.builds_by_colour:
        count = 12 + wish.grade + 2 * is_choice
    if theme is Theme.EMPTY:
        count = min(5 * rules.fan_count // 2 + wish.grade // 2, len(Suit) * _LONGEST_SUIT)
    if theme is Theme.RING:
        # The ring must leave most of the cards free.
        count = max(count, (8 if rules.builds_by_colour else 6) * span + 1)
    draft = _Draft(rules, max(count, 4 * span + 3), chance)
    width = -(-len(draft.cards) // 3) + chance.randint(0, 1)
    match theme:
        case Theme.WIN | Theme.CHOOSE | Theme.TRAP:
            draft.lay_ring(span, is_open=True, shares=wish.idea is Principle.KEEP_PLACE)
            if theme is Theme.CHOOSE:
                draft.lay_ring(chance.randint(1, span), is_open=True)
            draft.lay_builds(1 + (theme is Theme.TRAP))
        case Theme.VERDICT:
            draft.lay_ring(span, is_open=chance.random() < 0.5)
            draft.lay_builds(1)
        case Theme.RING:
            draft.lay_ring(span, is_open=False)
            draft.lay_builds(2)
        case Theme.EMPTY:
            width = rules.fan_count - 1
            draft.lay_starters(2 + wish.grade // 4)
        case Theme.ROUND | Theme.BLOCKER | Theme.LANDING:
            draft.lay_builds(1)
    draft.fill(width, is_idle=theme in (Theme.EMPTY, Theme.DRAW, Theme.TAKE_BACK))
    fans = tuple(map(tuple, draft.fans))
    draws = theme in (Theme.ROUND, Theme.DRAW) or wish.idea is Principle.SAVE_DRAW
    position = Position(
        rules, fans, draft.home, rules.has_draw and draws, int(theme is Theme.ROUND)
    )
    return narrowed(with_fans(position, fans + ((),) * (rules.fan_count - len(fans))))


class _Draft:
    """The top cards are chosen first, and the rest are slid in beneath."""

    def __init__(self, rules: Rules, count: int, chance: random.Random) -> None:
        self._rules, self._chance = rules, chance
        fewest = max(2 + count // 18, 3 * rules.builds_by_colour)
        most = min(max(fewest, 2 + count // 11), len(Suit))
        suits = chance.sample(list(Suit), chance.randint(fewest, most))
        out = 2 * suits + chance.sample(suits * (_LONGEST_SUIT - 2), count - 2 * len(suits))
        self.home = tuple(len(RANKS) - out.count(suit) for suit in Suit)
        self.cards = [rules.card_at(s, n) for s in Suit for n in range(self.home[s], len(RANKS))]
        """Those not yet laid."""
        chance.shuffle(self.cards)
        self.fans: list[list[Card]] = []

    def lay_ring(self, size: int, is_open: bool, shares: bool = False) -> None:
        """Each top card's ways out go under the next. An open ring is one build from closing.

        With `shares`, that build takes a place that another card of the ring needs.
        """
        fans: list[list[Card]] = []
        needs: list[list[Card]] = []
        for turn in range(max(size, 2 * shares)):
            shared = needs[0] if shares and turn == 1 and needs else []
            if found := next(filter(None, (self._stuck(c, shared) for c in self._later())), None):
                fans.append(self._take(found[0]))
                needs.append(self._take(*found[1:]))
        landing = [needs[0].pop(0)] if is_open and needs and needs[0][1:] else []
        for fan, covered in zip(fans, needs[1:] + needs[:1], strict=True):
            fan[:0] = self._chance.sample(covered, len(covered))
        if landing:
            fans.append([fans[0].pop()])
            fans[0] += landing
            # Somewhere for the landing place to go first.
            places = [card for card in self._later() if self._rules.builds_on(landing[0], card)]
            fans += [self._take(card) for card in places[: self._chance.randint(0, 1)]]
        self.fans += fans

    def lay_builds(self, count: int) -> None:
        for _ in range(count):
            later = self._later()
            pairs = ((a, b) for a in later for b in self._rules.parents(a) if b in later)
            self.fans += [self._take(card) for card in next(pairs, ())]

    def lay_starters(self, count: int) -> None:
        """Each covers a card or two that will soon be wanted."""
        starters = [card for card in self._later() if card.rank in self._rules.fan_starters]
        for starter in starters[: min(count, 3)]:
            soon = [card for card in self.cards if self._wait(card) < 2]
            self.fans.append(self._take(*soon[: self._chance.randint(1, 2)], starter))

    def fill(self, width: int, is_idle: bool) -> None:
        """With `is_idle`, no new top card has a move or gives one."""
        rules, choice = self._rules, self._chance.choice
        for card in self._later():
            tops = [fan[-1] for fan in self.fans]
            is_busy = card.rank in rules.fan_starters or any(
                rules.builds_on(card, top) or rules.builds_on(top, card) for top in tops
            )
            if len(tops) < width and not (is_idle and is_busy):
                self.fans.append(self._take(card))
        for card in self._later()[: max(width - len(self.fans), 0)]:
            self.fans.append(self._take(card))
        for card in self.cards:
            roomy = [fan for fan in self.fans if len(fan) < _DEEPEST] or self.fans
            min((choice(roomy) for _ in range(4)), key=len).insert(0, card)
        self._chance.shuffle(self.fans)

    def _stuck(self, card: Card, shared: list[Card]) -> list[Card]:
        """The card, its other parents, and one that goes home before it; none, if one is laid."""
        parents = sorted(self._rules.parents(card), key=self._wait, reverse=True)
        own, wait = [each for each in parents if each not in shared], self._wait(card)
        earlier = [c for c in self.cards if c.suit == card.suit and self._wait(c) < wait]
        fits = {*own} <= {*self.cards} and {*shared[:1]} <= {*parents} and earlier
        if not fits or card.rank in self._rules.fan_starters:
            return []
        return [card, *own] if {*own} & {*earlier} else [card, *own, earlier[0]]

    def _wait(self, card: Card) -> int:
        return self._rules.ordinal(card) - self.home[card.suit]

    def _later(self) -> list[Card]:
        """A card that could simply go home would only be in the way of the question."""
        return [card for card in self.cards if self._wait(card)]

    def _take(self, *cards: Card) -> list[Card]:
        self.cards = [card for card in self.cards if card not in cards]
        return list(dict.fromkeys(cards))
