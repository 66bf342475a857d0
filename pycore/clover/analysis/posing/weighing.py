"""How the simulated players would answer a puzzle, which is how hard it is."""

from __future__ import annotations

from clover.analysis.decision import Difficulty
from clover.analysis.options import builds
from clover.analysis.posing.quiz import Answer, Quiz
from clover.analysis.sights import Sight, difficulty_of, ring_seen_by, shunned_by
from clover.analysis.themes import Theme
from clover.moves import Move
from clover.verdict import Verdict


def difficulty(quiz: Quiz) -> Difficulty:
    return difficulty_of(ruled_out(quiz), quiz.answers)


def ruled_out(quiz: Quiz) -> dict[Answer, Sight | None]:
    """Each answer that could be given, and the least sight that would not give it."""
    position, choices = quiz.position, quiz.choices
    match quiz.theme:
        case Theme.WIN | Theme.CHOOSE | Theme.EMPTY:
            every = (*quiz.answers, quiz.trap, *(move for move, _ in builds(position)))
            offered = choices or filter(None, every)
            return {move: shunned_by(position, move) for move in offered if isinstance(move, Move)}
        case Theme.TRAP:
            seen = shunned_by(position, quiz.trap) if quiz.trap else None
            return {each: None if each in quiz.answers else seen for each in choices}
        case Theme.VERDICT:
            # Only one who sees every ring takes the lack of one for a sign.
            seen = ring_seen_by(position)
            return {Verdict.WINNABLE: seen, Verdict.LOST: None if seen else Sight.RINGS}
        case Theme.RING:
            seen, cards = ring_seen_by(position), (card for fan in position.fans for card in fan)
            return {card: None if card in quiz.answers else seen for card in cards}
        case Theme.DRAW:
            draws = position.draws()
            return {move.card: ring_seen_by(position.play(move)) for move in draws if move.card}
    # Rings are no help with the rest.
    return dict.fromkeys(choices)
