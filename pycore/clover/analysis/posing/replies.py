"""Why an answer is right or wrong, as frames. The first says it all in short."""

from __future__ import annotations

from typing import NamedTuple

from clover.analysis.arguments.finder import argue
from clover.analysis.arguments.rings import ring_through
from clover.analysis.arguments.values import Argument, Dilemma, Ring
from clover.analysis.labels import label
from clover.analysis.morals import moral_of
from clover.analysis.posing.asking import take_backs, wins
from clover.analysis.posing.quiz import Answer, Quiz
from clover.analysis.posing.reach import first_moves
from clover.analysis.telling.frames import Arrow, Frame, Pull
from clover.analysis.telling.lines import line_frames
from clover.analysis.telling.losses import gist_of, loss_frames, ring_frames
from clover.analysis.telling.needs import asked_about
from clover.analysis.themes import Theme
from clover.cards import Card
from clover.messages import Message, together
from clover.moves import HOME, Move
from clover.position import Position
from clover.solver.layout import EVERY_CARD
from clover.solver.verdicts import line_to
from clover.tasks import Task
from clover.verdict import Verdict
from clover.words.arguments import Caption, Upshot
from clover.words.learning import Telling

_MOST_NAMED = 4


class Reply(NamedTuple):
    short: Frame
    why: list[Frame]


def reply(quiz: Quiz, answer: Answer) -> Task[Reply]:
    match quiz.theme, answer:
        case Theme.VERDICT, _:
            return (yield from _verdict(quiz))
        case Theme.ROUND, _:
            return (yield from _round(quiz))
        case Theme.RING, Card() as card:
            return (yield from _ring(quiz, card))
        case Theme.DRAW, Card() as card:
            return (yield from _draw(quiz, card))
        case Theme.TAKE_BACK, Card() as card:
            return (yield from _take_back(quiz, card))
        case _, Move() as move:
            return (yield from _choice(quiz, move))
    return Reply(_blocked(quiz), [])


def avoided(position: Position, trap: Move, instead: Move, is_made: bool = False) -> Task[Reply]:
    """What a losing move would have done, or has, and what there is to learn from it."""
    lost, move = position.play(trap), label(position, trap)
    argument = yield from argue(lost, trap)
    frames = loss_frames(lost, argument, Caption.AFTER(move=move))
    stuck = tuple(clause.card for clause in argument.clauses) if isinstance(argument, Ring) else ()
    if is_made:
        words = together(Telling.LOSES(move=move), _gist(argument))
    elif 0 < len(stuck) <= _MOST_NAMED:
        words = Telling.WOULD_CLOSE(move=move, cards=stuck, count=len(stuck))
    else:
        words = Telling.WOULD_LOSE(move=move)
    _, lesson = moral_of(position, trap, argument, instead)
    last = (frames[0] if argument.core else frames[-1])._replace(words=lesson)
    return Reply(frames[0]._replace(words=words), [*frames, last])


def arrows_of(moves: tuple[Answer, ...], position: Position) -> tuple[Arrow, ...]:
    """For those that go from one fan to another."""
    return tuple(
        Arrow(move.card, (position.fans[move.to] or (move.to,))[-1], Pull.GOES)
        for move in moves
        if isinstance(move, Move) and move.card and isinstance(move.to, int)
    )


def _choice(quiz: Quiz, move: Move) -> Task[Reply]:
    position, trap, instead = quiz.position, quiz.trap, quiz.instead
    assert trap and instead
    if quiz.theme is not Theme.TRAP and move != instead:
        short, why = yield from avoided(position, move, instead, is_made=True)
        return Reply(short, [*why, *(yield from _win_after(position, instead))])
    short, why = yield from avoided(position, trap, instead, is_made=move == trap)
    if move == trap:
        return Reply(short, why)
    keeping = Telling.KEEPS(move=label(position, move))
    if quiz.theme is Theme.TRAP:
        why += yield from _win_after(position, move)
        words = together(keeping, Telling.THE_TRAP(move=label(position, trap)))
        return Reply(short._replace(words=words), why)
    for other in quiz.choices:
        if isinstance(other, Move) and other not in (trap, instead):
            why += (yield from avoided(position, other, instead)).why
    # The player's move is the one to be seen made, with the cards that it has saved.
    lit = tuple(dict.fromkeys((*short.core, *filter(None, [move.card]))))
    shown = position.play(move), Caption.AFTER(move=label(position, move))
    return Reply(Frame(*shown, together(keeping, short.words), lit), why)


def _verdict(quiz: Quiz) -> Task[Reply]:
    position = quiz.position
    if Verdict.LOST in quiz.answers:
        argument = yield from argue(position)
        frames = loss_frames(position, argument, Caption.START())
        words = together(Telling.LOST(), _gist(argument))
        return Reply(frames[0]._replace(words=words), frames)
    line = (yield from line_to(position, EVERY_CARD)) or ()
    words = Telling.WINNABLE(move=label(position, line[0]))
    short = Frame(position, Caption.START(), words, others=arrows_of(line[:1], position))
    return Reply(short, _win_frames(position, line))


def _round(quiz: Quiz) -> Task[Reply]:
    position, more = quiz.position, quiz.answers[0]
    assert isinstance(more, int)
    line = (yield from line_to(position, sum(position.home) + more)) or ()
    end, sent = position.after(line), [m.card for m in line if m.card and m.to == HOME]
    words = Telling.ROUND(count=more, move=label(position, line[0]))
    short = Frame(
        position, Caption.START(), words, tuple(sent), others=arrows_of(line[:1], position)
    )
    frames = [*line_frames(position, line, Telling.BEST_ROUND())]
    frames.append(Frame(end, Telling.BEST_ROUND(), Upshot.ROUND_DONE()))
    if isinstance(argument := (yield from argue(end.as_last_round())), Ring):
        frames += ring_frames(end, argument, Telling.BEST_ROUND())
    return Reply(short, frames)


def _ring(quiz: Quiz, card: Card) -> Task[Reply]:
    position, frozen = quiz.position, [each for each in quiz.answers if isinstance(each, Card)]
    rings = (ring_through(position, each) for each in ([card] if card in frozen else frozen))
    ring = min(filter(None, rings), key=lambda each: len(each.core))
    frames = ring_frames(position, ring, Caption.START())
    if card in frozen:
        frame, said = asked_about(frames[0], card)
        words = said[0] if frame.focus == card else together(said[0], frames[0].words)
        lit = tuple(dict.fromkeys((*frame.core, card)))
        return Reply(frame._replace(words=words, core=lit, focus=None), frames)
    line = (yield from first_moves(position, [card]))[card]
    move = label(position.after(line[:-1]), line[-1])
    words = (Telling.MOVES_LATER if line[1:] else Telling.MOVES_NOW)(card=card, move=move)
    short = frames[0]._replace(words=together(words, frames[0].words))
    return Reply(short, [*frames, *line_frames(position, line, Telling.WAY_OUT(card=card))])


def _draw(quiz: Quiz, card: Card) -> Task[Reply]:
    position = quiz.position
    right = card if card in quiz.answers else quiz.answers[0]
    for draw in (move for move in position.draws() if move.card == right):
        if (yield from wins(position.play(draw))):
            break
    winning = yield from _win_after(position, draw)
    if card != right:
        wrong = position.moves_of(card)[0]
        short, why = yield from avoided(position, wrong, draw, is_made=True)
        return Reply(short, [*why, *winning])
    drawn, move = position.play(draw), label(position, draw)
    line = (yield from line_to(drawn, EVERY_CARD)) or ()
    words = Telling.DRAWN(move=move, next=label(drawn, line[0]))
    arrows = arrows_of(line[:1], drawn)
    return Reply(Frame(drawn, Caption.AFTER(move=move), words, others=arrows), winning)


def _take_back(quiz: Quiz, card: Card) -> Task[Reply]:
    position, right = quiz.position, quiz.answers[0]
    assert isinstance(right, Card)
    for back, build in take_backs(position, right):
        if (yield from wins(position.play(back).play(build))):
            break
    winning = yield from _win_after(position, back, build)
    if card == right:
        words = Telling.TAKEN_BACK(
            move=label(position, back), next=label(position.play(back), build)
        )
        arrows = arrows_of((build,), position.play(back))
        return Reply(winning[1]._replace(words=words, others=arrows), winning)
    if tried := next(take_backs(position, card), None):
        short, why = yield from avoided(position.play(tried[0]), tried[1], build, is_made=True)
        return Reply(short, [*why[:-1], *winning])
    back = position.moves_of(card)[0]
    caption, words = Caption.AFTER(move=label(position, back)), Telling.NO_USE(card=card)
    return Reply(Frame(position.play(back), caption, words, (card,)), winning)


def _blocked(quiz: Quiz) -> Frame:
    position, cards = quiz.position, tuple(each for each in quiz.answers if isinstance(each, Card))
    assert quiz.subject
    if quiz.theme is Theme.BLOCKER:
        blocker, wanted = cards[0], quiz.subject
        arrows = tuple[Arrow, ...]()
        words = Telling.BLOCKS(blocker=blocker, card=wanted)
    else:
        blocker, wanted = quiz.subject, position.beneath(quiz.subject) or quiz.subject
        arrows = tuple(Arrow(blocker, place, Pull.GOES) for place in cards)
        words = Telling.LANDS(blocker=blocker, places=cards, card=wanted)
    return Frame(position, Caption.START(), words, (blocker, wanted), focus=blocker, others=arrows)


def _win_after(position: Position, *moves: Move) -> Task[list[Frame]]:
    rest = yield from line_to(position.after(moves), EVERY_CARD)
    first, *others = _win_frames(position, (*moves, *(rest or ())))
    return [first._replace(words=Telling.KEEPS(move=label(position, moves[0]))), *others]


def _win_frames(position: Position, line: tuple[Move, ...]) -> list[Frame]:
    return list(line_frames(position, line, Telling.A_WIN()))


def _gist(argument: Argument) -> Message:
    return gist_of(argument) if isinstance(argument, Ring | Dilemma) else Telling.NO_WAY()
