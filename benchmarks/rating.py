"""Whether the rating measures skill, and whether the week's featured deals get harder.

    python benchmarks/rating.py [--dailies 30] [--puzzles 96] [--runs 200] [--game GAME ...]
                                [--cache FOLDER]

Four simulated players each play out a pool of real daily deals, once. A run draws 30 of those and
60 of a pool of made puzzles, with replacement and the same for all four. The puzzles are answered
afresh, and each player is rated by the page's own code. Playing is slow, and `--cache` keeps it.
"""

import argparse
import calendar
import json
import random
import statistics
from collections.abc import Callable
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

import clover
from clover.analysis.choices import idea_of
from clover.analysis.deal_search import daily
from clover.analysis.decision import Decision
from clover.analysis.decisions import commitments, first_decisions, sights_of
from clover.analysis.options import ready_for_home
from clover.analysis.posing import making, weighing
from clover.analysis.posing.quiz import Wish
from clover.analysis.sights import Sight, considered
from clover.analysis.themes import TOP_GRADE, themes_of
from clover.game.featured import WEEK
from clover.game.history import History
from clover.moves import HOME, REDEAL, Move
from clover.profile.records import rating
from clover.safety import is_harmless, is_safe_at_home
from clover.solver.judging import keeps, worth
from clover.tasks import finish, within

PLAYERS = {
    "blind": Sight.BLIND,
    "one fan": Sight.ONE_FAN,
    "all rings": Sight.RINGS,
    "perfect": None,
}
FIRST_DAY = date(2027, 1, 1)
DAILIES, PUZZLES = 30, 60
PATIENCE = 300
"""In pauses. A player undoes a move that takes longer to judge, and it is no mistake."""


def is_kept(position: clover.Position, move: Move, best: int) -> bool | None:
    """None where the solver would take long."""
    try:
        return finish(within(keeps(position, move, best), PATIENCE))
    except (TimeoutError, clover.UndecidedError):
        return None


def play(start: clover.Position, sight: Sight | None, seed: str) -> tuple[History, int]:
    """A game, and its mistakes. The player undoes each at once, and does not try it again.

    It sends home what is safe. Where it waits, or has no choice left, it follows the hints.
    """
    chance, history, known, mistakes = random.Random(seed), History(start), set(), 0
    best, line = finish(worth(start)), []
    while not (position := history.position).is_won:
        ready = [card for card in ready_for_home(position) if is_safe_at_home(position, card)]
        if ready and not line:
            history.add([Move(ready[0], HOME)])
            continue
        moves = [m for m in commitments(position) if idea_of(position, m) not in known]
        chance.shuffle(moves)
        move = safe = next((each for each in moves if is_kept(position, each, best)), None)
        if sight is not None:
            move = chance.choice(considered(sights_of(position, moves, not safe), sight))
        known |= {idea_of(position, each) for each in ([move] if move else moves)}
        if move:
            history.add([move])
            if move == safe or (verdict := is_kept(position, move, best)):
                line = []
            else:
                history.undo()
                mistakes += verdict is False
        elif line := line or list(clover.solve(position).line):
            # Waiting was its own choice, and one harmless move is as good as another.
            move = line.pop(0)
            history.add([move], is_coached=not (moves and is_harmless(position, move)))
            if move == REDEAL:
                best, known = finish(worth(history.position)), set()
        else:
            break
    return history, mistakes


def played_daily(rules: clover.Rules, count: int) -> dict[str, tuple[str, int]]:
    """Each player's decisions as they would be stored, and its mistakes."""
    day = FIRST_DAY + timedelta(count)
    start, found = clover.deal(rules, finish(daily(rules, day)).number), {}
    for name, sight in PLAYERS.items():
        history, mistakes = play(start, sight, f"{name} {day}")
        steps = [(step.parent, step.moves, step.is_coached) for step in history.steps[1:]]
        found[name] = rating.written(finish(first_decisions(start, steps))), mistakes
    return found


def made_puzzle(rules: clover.Rules, count: int) -> dict[str, Any]:
    """Its difficulty, and whether each answer that a player might give is right."""
    theme = random.Random(count).choice(themes_of(rules))
    quiz = finish(making.make(rules, Wish(theme, 1 + count % TOP_GRADE), count))
    choices = weighing.ruled_out(quiz)
    picks = {
        name: quiz.answers if sight is None else considered(choices, sight)
        for name, sight in PLAYERS.items()
    }
    found = {name: [each in quiz.answers for each in pick] for name, pick in picks.items()}
    return found | {"difficulty": weighing.difficulty(quiz)}


def pool(rules: clover.Rules, make: Callable[..., Any], size: int, cache: Path | None) -> list[Any]:
    def item(count: int) -> Any:
        if cache is None:
            return make(rules, count)
        if not (file := cache / f"{rules.id}-{make.__name__}-{count}.json").exists():
            file.write_text(json.dumps(make(rules, count)))
        return json.loads(file.read_text())

    return [item(count) for count in range(size)]


def run(dailies: list[Any], puzzles: list[Any], chance: random.Random) -> list[int]:
    """The rating that each player ends with."""
    items = chance.choices(dailies, k=DAILIES) + chance.choices(puzzles, k=PUZZLES)
    chance.shuffle(items)

    def decisions(item: Any, name: str) -> str:
        if "difficulty" in item:
            return rating.written([Decision(item["difficulty"], chance.choice(item[name]))])
        return item[name][0]

    def end(name: str) -> int:
        made = (decisions(item, name) for item in items)
        trials = (rating.Trial(str(n), "", FIRST_DAY, n, text) for n, text in enumerate(made))
        return finish(rating.rating_of(trials)).value

    return [end(name) for name in PLAYERS]


def report(rules: clover.Rules, given: argparse.Namespace) -> None:
    dailies = pool(rules, played_daily, given.dailies, given.cache)
    puzzles = pool(rules, made_puzzle, given.puzzles, given.cache)
    ends = [run(dailies, puzzles, random.Random(seed)) for seed in range(given.runs)]
    ordered = statistics.mean(all(a < b for a, b in pairwise(end)) for end in ends)
    means = ", ".join(f"{statistics.mean(each):.0f}" for each in zip(*ends, strict=True))
    mistakes = [statistics.mean(item[name][1] for name in list(PLAYERS)[:-1]) for item in dailies]
    error = statistics.stdev(mistakes) / len(mistakes) ** 0.5
    day = calendar.day_name[WEEK.index(rules.id)] if rules.id in WEEK else ""
    print(
        f"| {rules.name} | {day} | {statistics.mean(mistakes):.1f} ± {error:.1f} "
        f"| {means} | {ordered:.0%} |",
        flush=True,
    )


if __name__ == "__main__":
    games = list(dict.fromkeys((*WEEK, *clover.GAMES)))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dailies", type=int, default=30, help="in each game's pool")
    parser.add_argument("--puzzles", type=int, default=96, help="in each game's pool")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--game", nargs="+", choices=games, default=games)
    parser.add_argument("--cache", type=Path, help="empty it when the code changes")
    arguments = parser.parse_args()
    if arguments.cache:
        arguments.cache.mkdir(exist_ok=True)
    print(f"| Game | Featured on | Mistakes in a daily | {', '.join(PLAYERS)} | In order |")
    for game in arguments.game:
        report(clover.GAMES[game], arguments)
