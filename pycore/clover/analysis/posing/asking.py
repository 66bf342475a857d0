"""Asks a theme's question of a table, and proves its answers. Most tables have no such question."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator

from clover.analysis.arguments.proofs import prove
from clover.analysis.arguments.rings import frozen_cards, ring_through, stuck_cards
from clover.analysis.arguments.values import Proof, Ring
from clover.analysis.morals import moral_of
from clover.analysis.options import builds, ready_for_home
from clover.analysis.posing.quiz import Quiz
from clover.analysis.posing.reach import first_moves
from clover.analysis.principles import Principle
from clover.analysis.themes import Theme
from clover.cards import Card, Suit
from clover.moves import Move
from clover.position import Position
from clover.safety import is_harmless
from clover.solver.judging import keeps, reaches
from clover.solver.layout import EVERY_CARD, Layout
from clover.solver.rounds import most_home
from clover.tasks import Task
from clover.verdict import Verdict

_CHOICES = 3


def ask(position: Position, theme: Theme) -> Task[Quiz | None]:
    yield
    if position.is_won or position.can_redeal != (theme is Theme.ROUND):
        return None
    if theme in (Theme.BLOCKER, Theme.LANDING):
        return _blocked(position, theme)
    # A link must bring the same choices as its sender had.
    chance = random.Random(" ".join(str(card) for fan in position.fans for card in fan))
    return (yield from _ASKERS[theme](position, chance))


def wins(position: Position) -> Task[bool]:
    return (yield from reaches(Layout.of(position), EVERY_CARD))


def take_backs(position: Position, card: Card) -> Iterator[tuple[Move, Move]]:
    """Each way to take a card from home and build on it."""
    for back in position.moves_of(card):
        yield from ((back, move) for move, _ in builds(position.play(back)) if move.to == back.to)


def _win(position: Position, chance: random.Random) -> Task[Quiz | None]:
    safe, losing = yield from _sorted(position, _moves(position, chance), 2)
    if not (safe and losing):
        return None
    quiz = Quiz(position, Theme.WIN, (), tuple(safe))
    return (yield from _turning_on(quiz, losing[0], safe[0]))


def _choose(position: Position, chance: random.Random) -> Task[Quiz | None]:
    moves = _moves(position, chance)
    # By colour the solver is slow, and few moves lose without closing a ring.
    if position.rules.builds_by_colour and sum(_closes(position, move) for move in moves) < 2:
        return None
    safe, losing = yield from _sorted(position, moves, _CHOICES)
    if not safe or len(losing) < 2 or is_harmless(position, safe[0]):
        return None
    choices = tuple(chance.sample([safe[0], *losing[:2]], _CHOICES))
    quiz = Quiz(position, Theme.CHOOSE, choices, (safe[0],))
    return (yield from _turning_on(quiz, losing[0], safe[0]))


def _trap(position: Position, chance: random.Random) -> Task[Quiz | None]:
    safe, losing = yield from _sorted(position, _moves(position, chance), _CHOICES)
    if not losing or len(safe) < 2 or is_harmless(position, safe[0]):
        return None
    choices = tuple(chance.sample([losing[0], *safe[:2]], _CHOICES))
    quiz = Quiz(position, Theme.TRAP, choices, (losing[0],))
    return (yield from _turning_on(quiz, losing[0], safe[0]))


def _empty(position: Position, chance: random.Random) -> Task[Quiz | None]:
    moves = [move for move, _ in builds(position) if _is_to_empty(position, move)]
    if position.fans.count(()) != 1 or len(moves) > _CHOICES:
        return None
    safe, losing = yield from _sorted(position, moves, 2)
    if len(safe) != 1 or not losing:
        return None
    quiz = Quiz(position, Theme.EMPTY, tuple(moves), tuple(safe))
    return (yield from _turning_on(quiz, chance.choice(losing), safe[0]))


def _verdict(position: Position, _: random.Random) -> Task[Quiz | None]:
    if not any(builds(position)):
        return None
    choices = Verdict.WINNABLE, Verdict.LOST
    if (yield from wins(position)):
        return Quiz(position, Theme.VERDICT, choices, choices[:1])
    if (proof := (yield from prove(position, None))) is None:
        return None
    return Quiz(position, Theme.VERDICT, choices, choices[1:], span=_span(position, proof))


def _ring(position: Position, _: random.Random) -> Task[Quiz | None]:
    frozen = frozen_cards(position)
    others = {card for fan in position.fans for card in fan} - frozen
    if position.can_draw or not any(map(position.is_free, frozen)) or len(frozen) > len(others):
        return None
    # A card outside every ring might still never move, and would be a right answer too.
    if len((yield from first_moves(position, others, deep=True))) < len(others):
        return None
    rings = (ring_through(position, card) for card in stuck_cards(position))
    span = min(_span(position, ring) for ring in rings if ring)
    return Quiz(position, Theme.RING, (), tuple(sorted(frozen)), span=span)


def _draw(position: Position, _: random.Random) -> Task[Quiz | None]:
    """Only where nothing else can move, so that there is no doubt about when to draw."""
    draws = position.draws()
    cards = {move.card for move in draws}
    if len(cards) < _CHOICES or not _is_stuck(position) or not (yield from wins(position)):
        return None
    right: set[Card] = set()
    for move in draws:
        if move.card and (yield from wins(position.play(move))):
            right.add(move.card)
        if 3 * len(right) > len(cards):
            return None
    quiz = Quiz(position, Theme.DRAW, (), tuple(sorted(right)), idea=Principle.SAVE_DRAW)
    return quiz if right else None


def _take_back(position: Position, _: random.Random) -> Task[Quiz | None]:
    cards = [card for card in position.home_tops() if position.moves_of(card)]
    if len(cards) < 2 or not _is_stuck(position):
        return None
    right: set[Card] = set()
    for card in cards:
        for back, build in take_backs(position, card):
            right |= {card} if (yield from wins(position.play(back).play(build))) else set()
    quiz = Quiz(position, Theme.TAKE_BACK, tuple(cards[:_CHOICES]), tuple(right))
    is_fair = len(right) == 1 and len(cards) <= _CHOICES
    return quiz._replace(idea=Principle.HOLD_BACK) if is_fair else None


def _round(position: Position, chance: random.Random) -> Task[Quiz | None]:
    most = yield from most_home(position)
    more, left = most - sum(position.home), EVERY_CARD - sum(position.home)
    if not max(_CHOICES, left // 3) <= more <= left - _CHOICES:
        return None
    step = chance.randint(1, min(more - 1, left - more) // 2)
    first = more - step * chance.randrange(_CHOICES)
    choices = tuple(range(first, first + step * _CHOICES, step))
    return Quiz(position, Theme.ROUND, choices, (more,), idea=Principle.FINISH_ROUND)


def _blocked(position: Position, theme: Theme) -> Quiz | None:
    """About a card that lies right on a wanted one, and can move off it."""
    wanted = {position.wanted(suit) for suit in Suit}
    for fan in (fan for fan in position.fans if fan[1:] and fan[-2] in wanted):
        blocker, parents = fan[-1], position.rules.parents(fan[-1])
        places = tuple(card for card in parents if position.is_free(card))
        is_plain = places and blocker.rank not in position.rules.fan_starters
        if is_plain and all(position.fan_of(card) is not None for card in places):
            if theme is Theme.BLOCKER:
                return Quiz(position, theme, (), (blocker,), subject=fan[-2])
            return Quiz(position, theme, (), places, subject=blocker)
    return None


def _moves(position: Position, chance: random.Random) -> list[Move]:
    """Those worth asking about, the most telling first."""
    moves = [move for move, _ in builds(position)]
    chance.shuffle(moves)
    moves.sort(key=lambda move: (is_harmless(position, move), _is_to_empty(position, move)))
    tempting = [m for m in position.draws() if m.card and m.card == position.wanted(m.card.suit)]
    return tempting + moves


def _sorted(position: Position, moves: list[Move], least: int) -> Task[tuple[list[Move], ...]]:
    """Those that keep the win and those that lose it; neither, with too few moves or no win."""
    safe, losing = list[Move](), list[Move]()
    if len(moves) >= least and (yield from wins(position)):
        for move in moves:
            (safe if (yield from keeps(position, move, EVERY_CARD)) else losing).append(move)
    return safe, losing


def _turning_on(quiz: Quiz, trap: Move, instead: Move) -> Task[Quiz | None]:
    """None where the loss has no proof that a player could check."""
    after = quiz.position.play(trap)
    if (proof := (yield from prove(after, trap.card))) is None:
        return None
    idea, _ = moral_of(quiz.position, trap, proof, instead)
    return quiz._replace(trap=trap, instead=instead, idea=idea, span=_span(after, proof))


def _span(position: Position, proof: Proof) -> int:
    return len({position.fan_of(card) for card in proof.core}) + 2 * (not isinstance(proof, Ring))


def _is_to_empty(position: Position, move: Move) -> bool:
    return isinstance(move.to, int) and not position.fans[move.to]


def _closes(position: Position, move: Move) -> bool:
    return bool(frozen_cards(position.play(move)))


def _is_stuck(position: Position) -> bool:
    return not (ready_for_home(position) or any(builds(position)))


_ASKERS: dict[Theme, Callable[[Position, random.Random], Task[Quiz | None]]] = {
    Theme.WIN: _win,
    Theme.CHOOSE: _choose,
    Theme.TRAP: _trap,
    Theme.VERDICT: _verdict,
    Theme.RING: _ring,
    Theme.EMPTY: _empty,
    Theme.DRAW: _draw,
    Theme.TAKE_BACK: _take_back,
    Theme.ROUND: _round,
}
