"""Real cards in real fans, for turning a plan into moves."""

from __future__ import annotations

from clover.moves import HOME, TOP, Target
from clover.solver.layout import DECK, Layout, each, wanted

Intent = tuple[int, int]
"""A card and the neighbour to put it on. A card with itself is the draw, to wherever the rules send
it, and the neighbour just past a suit's last card is any empty fan."""


class Table:
    """A layout that is played on in place. Cards go home as soon as they can."""

    __slots__ = ("draw_plays", "fan_of", "fans", "home", "intents", "moves", "tops")

    def __init__(self, layout: Layout) -> None:
        self.draw_plays = layout.draw_plays
        self.fans = list(layout.fans)
        self.fan_of = {card: index for index, fan in enumerate(layout.fans) for card in fan}
        self.home = layout.home
        self.tops = sum(fan[-1] for fan in layout.fans if fan)
        self.intents: list[Intent] = []
        """What has been done, apart from going home."""
        self.moves: list[tuple[int, Target]] = []
        self._send_home()

    def copy(self) -> Table:
        twin = Table.__new__(Table)
        twin.fans, twin.fan_of = self.fans[:], self.fan_of.copy()
        twin.home, twin.tops, twin.draw_plays = self.home, self.tops, self.draw_plays
        twin.intents, twin.moves = self.intents[:], self.moves[:]
        return twin

    def cover(self, card: int) -> int:
        """The card that lies directly on this one, or 0."""
        if card & self.tops:
            return 0
        fan = self.fans[self.fan_of[card]]
        return fan[fan.index(card) + 1]

    def attempt(self, intent: Intent) -> None:
        """Make the move if the cards allow it, and otherwise do nothing."""
        card, onto = intent
        if card == onto:
            if card & (self.tops | self.home) or not self._draw(card):
                return
        elif not card & self.tops:
            return
        elif onto & self.tops:
            self._build(card, self.fan_of[onto])
        elif not onto & DECK and () in self.fans:
            self._build(card, self.fans.index(()))
        else:
            return
        self.intents.append(intent)
        self._send_home()

    def _build(self, card: int, target: int) -> None:
        self._take(card)
        fan = self.fans[target]
        self.tops ^= card | (fan[-1] if fan else 0)
        self.fans[target] = (*fan, card)
        self.fan_of[card] = target
        self.moves.append((card, target))

    def _draw(self, card: int) -> bool:
        """False, with nothing done, if the card must be played and cannot be."""
        goes_home = card & wanted(self.home)
        if self.draw_plays and not (goes_home or card << 1 & self.tops):
            return False
        index = self.fan_of[card]
        fan = self.fans[index]
        self.tops ^= fan[-1] | card
        self.fans[index] = (*(other for other in fan if other != card), card)
        if not self.draw_plays:
            self.moves.append((card, TOP))
        elif goes_home:
            self._go_home(card)
        else:
            self._build(card, self.fan_of[card << 1])
        return True

    def _send_home(self) -> None:
        while ready := self.tops & wanted(self.home):
            for card in each(ready):
                while card & self.tops:  # a player stays with one suit for as long as it lasts
                    self._go_home(card)
                    card <<= 1

    def _go_home(self, card: int) -> None:
        self._take(card)
        self.home |= card
        self.moves.append((card, HOME))

    def _take(self, card: int) -> None:
        index = self.fan_of[card]
        self.fans[index] = fan = self.fans[index][:-1]
        self.tops ^= card | (fan[-1] if fan else 0)
