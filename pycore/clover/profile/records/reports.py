"""What is said of results and records."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from clover.analysis.level import Level
from clover.analysis.principles import Principle
from clover.deals import deal
from clover.game.game import Game, daily_title
from clover.game.featured import featured
from clover.game.history import History
from clover.profile.records.calendar import Dailies, Mark
from clover.profile.records.squares import Square, squares
from clover.game.links import Link
from clover.messages import Argument, Message, Sentence
from clover.profile.practice import Attempt, Tally
from clover.profile.records.results import DealResult, Outcome
from clover.profile.records.summary import RECENT, Records
from clover.rules import GAMES
from clover.words.games import Title
from clover.words.rounds import Scored
from clover.words.records import Day, Entry, Figure, Remark, Win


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
    if mark is Mark.WON:
        return mark, Day.STREAK(count=dailies.streak)
    return mark, mark.said if mark.is_played else Title.GAME(game=featured(day))


def _deal(result: DealResult) -> Message:
    return daily_title(result.game, result.day) if result.day else Title.DEAL(number=str(result.number))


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


def figures(records: Records) -> dict[Message, Message]:
    best = None if records.best_seconds is None else timedelta(seconds=records.best_seconds)
    values: dict[Sentence, float | timedelta | None] = {
        Figure.PLAYED: records.played,
        Figure.WON: records.won,
        Figure.UNAIDED: records.unaided,
        Figure.STREAK: records.streak,
        Figure.BEST_STREAK: records.best_streak,
        Figure.UNAIDED_STREAK: records.unaided_streak,
        Figure.BEST_UNAIDED_STREAK: records.best_unaided_streak,
        Figure.WIN_RATE: share(records.won, records.played),
        Figure.BEST_TIME: best,
        Figure.FEWEST_MOVES: records.fewest_moves,
    }
    return {name(): figure(value) for name, value in values.items()}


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


def habits(
    missed: tuple[Principle, int] | None, slips: int, attempts: list[Attempt]
) -> list[Message]:
    found = []
    # One slip of a kind is no habit.
    if missed and missed[1] > 1:
        found.append(Remark.MOST_MISSED(idea=missed[0].idea, number=missed[1], total=slips))
    if attempts:
        clean = sum(attempt.clean for attempt in attempts)
        found.append(Remark.PUZZLES(number=clean, total=len(attempts)))
    return found


def perfect_rounds(tallies: list[Tally]) -> list[Message]:
    perfect, total = sum(each.perfect for each in tallies), sum(each.rounds for each in tallies)
    return [Scored.RECORD(count=perfect, total=total)] if total else []


def share(part: int, whole: int) -> float | None:
    """Never 0% or 100% unless it is so."""
    if not whole:
        return None
    return part / whole if part in (0, whole) else min(max(part / whole, 0.01), 0.99)
