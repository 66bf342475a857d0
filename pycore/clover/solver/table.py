"""Real cards in real fans, for turning a plan into moves."""

from __future__ import annotations

from clover.moves import HOME, TOP, Target
from clover.solver.layout import Layout, each, wanted

Step = tuple[int, Target]
"""A move, with its card as a bit."""


class Table:
    """A layout that is played on in place, and the moves made so far. It checks no rule."""

    def __init__(self, layout: Layout) -> None:
        self.fans = [list(fan) for fan in layout.fans]
        self.fan_of = {card: index for index, fan in enumerate(layout.fans) for card in fan}
        self.home = layout.home
        self.tops = sum(fan[-1] for fan in layout.fans if fan)
        self.steps: list[Step] = []

    def cover(self, card: int) -> int:
        """The card that lies directly on this one, or 0."""
        if card & self.tops:
            return 0
        fan = self.fans[self.fan_of[card]]
        return fan[fan.index(card) + 1]

    def empty_fan(self) -> int | None:
        return self.fans.index([]) if [] in self.fans else None

    def move(self, card: int, target: int) -> None:
        self._take(card)
        self._put(card, target)
        self.steps.append((card, target))

    def draw(self, card: int) -> None:
        fan = self.fans[self.fan_of[card]]
        self.tops ^= fan[-1] | card
        fan.remove(card)
        fan.append(card)
        self.steps.append((card, TOP))

    def send_home(self) -> None:
        """Send home every card that can go, staying with a suit for as long as it lasts."""
        while ready := self.tops & wanted(self.home):
            for card in each(ready):
                while card & self.tops:
                    self._take(card)
                    self.home |= card
                    self.steps.append((card, HOME))
                    card <<= 1

    def _take(self, card: int) -> None:
        fan = self.fans[self.fan_of[card]]
        fan.pop()
        self.tops ^= card | (fan[-1] if fan else 0)

    def _put(self, card: int, target: int) -> None:
        fan = self.fans[target]
        self.tops ^= card | (fan[-1] if fan else 0)
        fan.append(card)
        self.fan_of[card] = target
