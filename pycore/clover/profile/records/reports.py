"""What is said of results and records."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from operator import attrgetter, itemgetter
from typing import NamedTuple

from clover.analysis.level import Level
from clover.analysis.principles import Principle
from clover.deals import deal
from clover.game.featured import edition, featured
from clover.game.game import Game, daily_title
from clover.game.history import History
from clover.game.links import Link
from clover.messages import Argument, Message, Sentence
from clover.profile.practice import Attempt, Slip, Source, Tally
from clover.profile.records.calendar import Dailies, Mark
from clover.profile.records.rating import RUNGS, SETTLED, Rating, daily_id
from clover.profile.records.results import DealResult, Outcome
from clover.profile.records.squares import Square, squares
from clover.profile.records.summary import RECENT, Records
from clover.rules import GAMES
from clover.tasks import Task
from clover.words.games import Title
from clover.words.records import Day, Entry, Figure, Rated, Remark, Win
from clover.words.rounds import Scored

_MISSES = 30
"""Older ones say little of how the player plays now."""


class Victory(NamedTuple):
    title: tuple[Message, ...]
    manner: tuple[Message, ...]
    figures: tuple[Message, ...]
    honours: tuple[Message, ...] = ()


def victory(
    game: Game, result: DealResult | None, par: int | None, records: Records | None
) -> Victory:
    """The solver's moves and the records may come a moment after the rest."""
    earned = result if result and result.outcome is Outcome.WON else None
    moves, seconds = (
        (earned.moves, earned.seconds) if earned else (game.history.move_count, game.seconds)
    )
    figures = (
        Win.TOOK(count=moves, time=timedelta(seconds=seconds)),
        *([Win.SOLVER_TOOK(count=par)] if par else []),
        *([Win.FRIEND_TOOK(count=game.beat)] if game.beat else []),
    )
    if earned is None:
        return Victory((Win.ALL_HOME(),), (Win.NO_COUNT(),), figures)
    honours = (Win.LATE(),) * earned.late + (_honours(earned, records) if records else ())
    return Victory((Win.WON(),), (_manner(earned),), figures, honours)


def _manner(win: DealResult) -> Message:
    if win.helped:
        return Win.HELPED()
    if win.undos is None:
        return Win.UNAIDED()
    return Win.WITH_UNDO() if win.undos else Win.CLEAN()


def _honours(win: DealResult, records: Records) -> tuple[Message, ...]:
    is_fastest = records.fastest is not None and records.fastest.id == win.id
    is_shortest = records.shortest is not None and records.shortest.id == win.id
    best = {
        (True, True): Win.FASTEST_AND_SHORTEST,
        (True, False): Win.FASTEST,
        (False, True): Win.SHORTEST,
    }.get((is_fastest, is_shortest))
    first = Win.FIRST(game=GAMES[win.game])
    found = [first if records.unaided == 1 else best()] if best else []
    if records.recent[-1:] and records.recent[-1].id == win.id and records.streak > 1:
        found.append(Win.IN_A_ROW(count=records.streak))
    return tuple(found)


def shared(win: DealResult, history: History, site: str) -> Message:
    """It gives away nothing about the cards."""
    link = Link(deal(win.game, win.number), win.number, day=win.day, beat=win.moves)
    facts: dict[str, Argument] = {"game": GAMES[win.game], "deal": _deal(win), "count": win.moves}
    facts |= {"manner": _manner(win), "squares": "".join(squares(history))}
    return Win.SHARED(**facts, link=f"{site}#{link}")


def squares_aloud(row: list[Square]) -> Message:
    undone, coached = row.count(Square.UNDONE), row.count(Square.COACHED)
    return Win.SQUARES(total=len(row), undone=undone, coached=coached)


def streak(days: int) -> Message:
    return Day.STREAK(count=days) if days else Day.NO_STREAK()


def hardness(day: date) -> Message:
    """In the words that the menu has for the day's game."""
    return (Day.GENTLE, Day.TRICKY, Day.FIERCE)[(day.weekday() > 1) + (day.weekday() > 4)]()


def today(dailies: Dailies) -> tuple[Mark, Message]:
    """What the menu says of the daily deal."""
    mark = dailies.stamp(day := dailies.today)
    state = mark.said if mark.is_played else Title.GAME(game=featured(day))
    state = streak(dailies.streak) if mark is Mark.WON else state
    return mark, Day.NUMBERED(number=str(edition(day)), state=state)


def _deal(result: DealResult) -> Message:
    return (
        daily_title(result.game, result.day)
        if result.day
        else Title.DEAL(number=str(result.number))
    )


def level_name(level: Level) -> Message:
    sentence: Sentence = getattr(Figure, level.name)
    return sentence()


def deal_name(result: DealResult) -> Message:
    name = _deal(result)
    return Entry.NAME(deal=name, level=level_name(result.level)) if result.level else name


def outcome(result: DealResult) -> Message:
    day = result.ended_on
    if result.outcome is Outcome.UNWINNABLE:
        has_rounds = GAMES[result.game].redeals
        return (Entry.UNWINNABLE_IN_ROUNDS if has_rounds else Entry.UNWINNABLE)(day=day)
    if result.outcome is not Outcome.WON:
        return Entry.NOT_WON(day=day)
    if result.late or result.helped:
        return (Entry.WON_LATE if result.late else Entry.WON_HELPED)(day=day)
    return Entry.WON(time=timedelta(seconds=result.seconds), count=result.moves, day=day)


def figure(value: int | float | timedelta | None) -> Message:
    return Figure.NONE() if value is None else Figure.COUNT(number=value)


def headline(played: int, won: int, clean: int) -> dict[Message, Message]:
    values = {Figure.PLAYED: played, Figure.WON: won, Figure.CLEAN: clean}
    return {name(): figure(value) for name, value in values.items()}


def figures(records: Records) -> dict[Message, Message]:
    """Those that the headline leaves out."""
    best = None if records.best_seconds is None else timedelta(seconds=records.best_seconds)
    values: dict[Sentence, float | timedelta | None] = {
        Figure.UNAIDED: records.unaided,
        Figure.BEST_STREAK: records.best_streak,
        Figure.UNAIDED_STREAK: records.unaided_streak,
        Figure.BEST_UNAIDED_STREAK: records.best_unaided_streak,
        Figure.BEST_TIME: best,
        Figure.FEWEST_MOVES: records.fewest_moves,
    }
    return {name(): figure(value) for name, value in values.items()}


def by_level(records: Records) -> list[list[Message]]:
    """Played, won and the win rate. The last row is the sum of the others."""
    rows = {level_name(level): records.levels.get(level, (0, 0)) for level in Level}
    if None in records.levels:
        rows[Figure.NO_LEVEL()] = records.levels[None]
    rows[Figure.ALL()] = records.won, records.played
    return [
        [name, *map(figure, (played, won, share(won, played)))]
        for name, (won, played) in rows.items()
    ]


def rating_figure(rating: Rating) -> Message:
    if rating.value is None:
        return Figure.NONE()
    return (Figure.COUNT if rating.is_settled else Rated.UNSURE)(number=str(rating.value))


def progress(rating: Rating) -> Message:
    if not rating.is_settled:
        return Rated.SETTLING(count=SETTLED - rating.decisions)
    return Rated.FROM(count=rating.decisions)


def rung_name(rung: int) -> Message:
    names = Rated.BLIND, Rated.ONE_FAN, Rated.RINGS, Rated.PERFECT
    return names[RUNGS.index(rung) - 1]()


def rated(win: DealResult, rating: Rating) -> tuple[Message, ...]:
    """What a daily deal did to the rating, while it is the last thing that did."""
    if not (win.day and rating.latest == daily_id(win.day)):
        return ()
    sentence = Rated.UP if rating.change > 0 else Rated.DOWN if rating.change else Rated.SAME
    return (sentence(rating=rating_figure(rating), change=abs(rating.change)),)


def remarks(records: Records) -> list[Message]:
    events = (
        (Remark.FIRST_PLAYED, records.first),
        (Remark.BEST_TIME, records.fastest),
        (Remark.FEWEST_MOVES, records.shortest),
    )
    dates = [sentence(day=result.ended_on) for sentence, result in events if result]
    if records.trend is None:
        return dates
    before, now = records.trend
    return [Remark.TREND(total=RECENT, now=now, before=before), *dates]


def weakest(
    slips: Iterable[Slip], attempts: Iterable[Attempt]
) -> Task[tuple[Principle, int] | None]:
    """The idea behind most of the latest misses, in games and in puzzles, and how many."""
    missed = [(s.day, s.principle) for s in sorted(slips, key=attrgetter("day"))[-_MISSES:]]
    yield
    # A mistake that comes back as a puzzle has been counted already.
    missed += [
        (a.day, a.idea) for a in attempts if a.idea and a.source is Source.MADE and not a.clean
    ]
    yield
    counts = Counter(sorted(idea for _, idea in sorted(missed, key=itemgetter(0))[-_MISSES:]))
    # One miss of a kind is no habit.
    return next((found for found in counts.most_common(1) if found[1] > 1), None)


def puzzles(attempts: list[Attempt]) -> list[Message]:
    clean = sum(attempt.clean for attempt in attempts)
    return [Remark.PUZZLES(number=clean, total=len(attempts))] if attempts else []


def perfect_rounds(tallies: list[Tally]) -> list[Message]:
    perfect, total = sum(each.perfect for each in tallies), sum(each.rounds for each in tallies)
    return [Scored.RECORD(count=perfect, total=total)] if total else []


def share(part: int, whole: int) -> float | None:
    """Never 0% or 100% unless it is so."""
    if not whole:
        return None
    return part / whole if part in (0, whole) else min(max(part / whole, 0.01), 0.99)
