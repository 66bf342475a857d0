"""The piles that stand when each move of a top card is followed up, to see whether it does harm.

It is `Board.strike` with more patience. A card is struck off as soon as one of its moves leads to
no ring, and what is left at the end is a dilemma.
"""

from __future__ import annotations

from clover.analysis.arguments.board import Board, Piles, each
from clover.tasks import Task

_STEPS_PER_PAUSE = 10


class Lookahead:
    """It raises `TimeoutError` when its steps run out. Unlike time, they are the same anywhere."""

    def __init__(self, board: Board, steps: int) -> None:
        self.board, self.steps = board, steps
        self._known: dict[tuple[Piles, int, int], Piles] = {}

    def standing(self, piles: Piles, depth: int, keep: int = 0) -> Task[Piles]:
        """What is left of the piles, looking so many moves ahead; empty if `keep` is not left.

        Moves that can be taken back do not count towards the depth. An answer that has been given
        once, here or on the way to another, takes no more steps.
        """
        board = self.board
        if (key := (piles, depth, keep)) not in self._known:
            yield from self._step()
            left = board.strike(piles, keep=keep)
            if depth and not left:
                left = board.strike(piles, keep=keep, branching=True)
                while left and (loose := (yield from self._loose_cards(left, depth, keep))):
                    left = board.strike(without(left, loose), keep=keep, branching=True)
                    left = () if keep & ~board.held(left) else left
            self._known[key] = left
        return self._known[key]

    def _loose_cards(self, start: Piles, depth: int, keep: int) -> Task[int]:
        """Some cards that have a harmless move, now or after moves that can be taken back."""
        board, ways, own = self.board, [start], self.board.held(start)
        for piles in ways:
            if piles is not start:
                yield from self._step()
                if (left := board.strike(piles, branching=True)) != piles:
                    return board.held(piles) & ~board.held(left) & own or own
            # All hangs on the card to be kept, so its moves come first.
            for index, place in sorted(board.exits(piles), key=lambda e: piles[e[0]][-1] != keep):
                card, after = piles[index][-1], board.moved(piles, index, place)
                if board.can_return(piles[index]):
                    if after not in ways:
                        ways.append(after)
                # A ring without the card that moved would be found by striking that card off.
                elif not (yield from self.standing(after, depth - 1, card)):
                    return card & own or own
        return 0

    def _step(self) -> Task[None]:
        if self.steps <= 0:
            raise TimeoutError
        self.steps -= 1
        if not self.steps % _STEPS_PER_PAUSE:
            yield


def without(piles: Piles, cards: int) -> Piles:
    """The piles, cut beneath these cards."""
    for card in each(cards):
        piles = tuple(pile[: pile.index(card)] if card in pile else pile for pile in piles)
    return piles
