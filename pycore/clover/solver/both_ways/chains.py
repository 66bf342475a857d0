"""A position up to slides, and the lifts that it allows.

A *run* is a longest stretch of neighbouring cards of one suit in a fan, and only the top run of
a fan is *in play*. Its bottom card is an *anchor* and the others are *loose*. Moving a loose card
is a *slide*, which can be undone, so positions that differ by slides are one state here. Moving
an anchor is a *lift*, which cannot: the anchor turns loose and the run beneath comes into play.

Lay a suit's cards in play in order, and cut wherever a card is missing or two anchors meet. The
pieces are *chains*. An anchor carries loose cards on one side only, so:

- A chain with a loose card at one end needs every one of its anchors, and nothing in it can move.
- A chain with an anchor at both ends is *slack*: it has one anchor to spare, and slides can bare
  any of them. That anchor can then be lifted onto a neighbour that is in a slack chain too.

An empty fan serves as an anchor just past a suit's last card.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from clover.solver.layout import FIRSTS, LASTS, WIDTH, Layout


class State(NamedTuple):
    in_play: int
    anchors: int
    opened: int
    """The anchors that no longer cover anything: lifted, gone home, or lifted as ghosts."""
    home: int
    empty_fans: int
    """Counting those that a suit has borrowed for its last card."""
    liftable: int = 0

    @property
    def progress(self) -> int:
        """The opened anchors and the cards at home, as one set that play only adds to."""
        return self.opened | self.home << WIDTH

    @property
    def spent(self) -> int:
        """The anchors that real lifts have turned loose."""
        return self.opened & self.in_play & ~self.anchors


class GhostLifts(Enum):
    """Which anchors are lifted as ghosts: they uncover what is beneath, yet go on as anchors."""

    NONE = auto()
    HARMLESS = auto()
    """Those that a real lift would leave no worse off, so that there is nothing to choose."""
    ALL = auto()


_HARMLESS, _ALL = GhostLifts.HARMLESS, GhostLifts.ALL  # enum look-ups are slow

Bar = tuple[int, int]
"""A set of progress, and an anchor that must not be lifted until some of it has been made."""


class Chains:
    """What lies beneath each anchor of a layout, and the moves from state to state."""

    def __init__(self, layout: Layout) -> None:
        self.beneath: dict[int, tuple[int, int, int]] = {}
        """What an anchor's leaving adds: cards in play, an anchor, an empty fan."""
        self.goal = layout.goal
        in_play = anchors = layout.spread
        empty_fans = 0
        for fan in layout.fans:
            run = anchor = below = 0
            vacancy = int(layout.refills)
            for card in fan:
                # A last card at the bottom of a fan is loose: it has only borrowed an empty fan.
                if card in (below << 1, below >> 1) or (not below and vacancy and card & LASTS):
                    run |= card
                else:
                    self.beneath[card] = run, anchor, vacancy
                    run, anchor, vacancy = card, card, 0
                below = card
            in_play, anchors, empty_fans = in_play | run, anchors | anchor, empty_fans + vacancy
        self.start = State(in_play, anchors, layout.spread, layout.home, empty_fans)

    def advance(
        self,
        state: State,
        lift: int = 0,
        *,
        ghosts: GhostLifts = GhostLifts.NONE,
        bars: Sequence[Bar] = (),
        log: list[int] | None = None,
    ) -> State:
        """Make one lift, if any, and then the home moves and ghost lifts that follow from it.

        `log` collects the ghost lifts, a set of them at a time.
        """
        in_play, anchors, opened, home, empty_fans, _ = state
        beneath = self.beneath
        anchors ^= lift
        leaving = lift
        while True:
            opened |= leaving
            while leaving:  # `each`, written out: this is the solver's innermost loop
                card = leaving & -leaving
                leaving ^= card
                run, anchor, vacancy = beneath[card]
                in_play |= run
                anchors |= anchor
                empty_fans += vacancy

            loose = in_play ^ anchors
            linked = in_play & in_play >> 1 & (loose | loose >> 1)  # in a chain with the next card
            # Adding a chain's first card to its links sends a carry through the whole chain.
            starts_loose = (linked + (loose & ~(in_play << 1))) ^ linked
            # A chain that is loose at both ends hangs from an empty fan, and cannot give it up.
            holders = starts_loose & loose & LASTS
            with_fan = LASTS if empty_fans > holders.bit_count() else holders
            ends_loose = front = loose & ~(in_play >> 1 | with_fan)
            while front := front >> 1 & linked:
                ends_loose |= front

            slack = in_play & ~(starts_loose | ends_loose)
            liftable = anchors & ~opened & slack & (slack << 1 | slack >> 1 | with_fan)

            # Going home is safe: the only card that could have used this one can follow it.
            # A chain goes whole, provided that its cards can all be slid towards its far end.
            ready = home | (in_play ^ ends_loose)
            if homeward := (ready & ~(ready + FIRSTS)) ^ home:
                leaving = homeward & anchors & ~opened
                home |= homeward
                in_play ^= homeward
                anchors &= in_play
                liftable &= in_play

            if bars and liftable:
                progress = opened | home << WIDTH
                bars = [bar for bar in bars if not progress & bar[0]]
                for _, barred in bars:
                    liftable &= ~barred
            lifted = 0
            if ghosts is _ALL:
                lifted = liftable
            elif ghosts is _HARMLESS:
                # An anchor between two loose cards is never the end of a chain, so no chain is
                # the worse for losing it.
                lifted = liftable & loose << 1 & loose >> 1
                # With a fan for every unfinished suit, a last card always has one to rest in.
                if empty_fans >= (LASTS & ~home).bit_count():
                    lifted |= liftable & LASTS
            if not (homeward or lifted):
                return State(in_play, anchors, opened, home, empty_fans, liftable)
            leaving |= lifted
            if log is not None:
                log.append(lifted)

    def wins(self, state: State) -> bool:
        return state.home.bit_count() >= self.goal

    def may_empty_a_fan(self) -> bool:
        """False when not even ghosts can get an empty fan."""
        return self.advance(self.start, ghosts=GhostLifts.ALL).empty_fans > 0
