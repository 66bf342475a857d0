"""The commands that ask about one position or one game: solve, review and puzzle."""

from __future__ import annotations

import contextlib
import json
import textwrap
import time
from argparse import Namespace
from collections.abc import Iterable

from rich.console import Console

from clover import library
from clover.analysis.labels import label
from clover.cards import DECK
from clover.cli.sources import Source, read_source, reading_link
from clover.cli.themed import themed_puzzle
from clover.errors import UndecidedError
from clover.game.links import Link
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.solver import Knot, decide, describe_knot, find_knot, most_home, solve
from clover.tasks import finish
from clover.verdict import Result, Verdict
from clover.words.coach import Outlook
from clover.words.learning import Posing

ANSWERED, UNKNOWN = 0, 3

_BORROWED = "The board has no deal number, so its redeals are Clover's own, as played on the page."
_COLOURS = {
    Verdict.WINNABLE: "green",
    Verdict.LOST: "red",
    Verdict.UNKNOWN: "yellow",
    Verdict.REDEAL: "cyan",
}


def solve_command(arguments: Namespace) -> int:
    source = read_source(arguments.source, arguments.number, arguments.game)
    position, limit, note = source.position, arguments.time_limit, _assumption(source)
    result = solve(position, limit)
    if not arguments.json:
        _print_verdict(position, result, limit)
    knot, moves = None, dict[Move, Verdict]()
    if result.verdict is Verdict.LOST:
        with contextlib.suppress(TimeoutError):
            knot = finish(find_knot(position), limit)
    if arguments.moves:
        moves = dict.fromkeys(position.legal_moves(), Verdict.UNKNOWN)
        with contextlib.suppress(UndecidedError):
            moves = library.judge(position, limit * max(len(moves), 1))
    if arguments.json:
        found = knot and {
            "fans": [fan + 1 for fan in knot.fans],
            "reason": describe_knot(position, knot),
        }
        line = list(map(str, result.line))
        answer = {"game": position.rules.id, "verdict": result.verdict, "line": line, "knot": found}
        answer |= {"moves": {str(m): v for m, v in moves.items()}} if arguments.moves else {}
        print(json.dumps(answer | ({"note": note} if note else {})))
    else:
        if result.line:
            print(_wrapped(result.line))
        elif knot:
            _print_knot(position, knot)
        print(f"Game: {position.rules.name}. {note}".strip())
        if arguments.moves:
            _print_moves(position, moves, limit)
    return UNKNOWN if Verdict.UNKNOWN in (result.verdict, *moves.values()) else ANSWERED


def review_command(arguments: Namespace) -> int:
    limit = arguments.time_limit
    deadline = time.monotonic() + limit
    try:
        link = finish(reading_link(arguments.link), limit)
        findings = finish(library.reviewing(link.start, link.moves), deadline - time.monotonic())
        verdict = None if findings else finish(decide(link.start), deadline - time.monotonic())
    except TimeoutError:
        raise UndecidedError(f"no answer within {limit:g} s") from None
    rules = link.start.rules
    if arguments.json:
        print(json.dumps({"game": rules.id, "mistakes": list(map(_as_json, findings))}))
        return ANSWERED
    if not link.moves:
        print("That link has no moves to review.")
    else:
        mistakes = _counted(len(findings), "mistake") if findings else "No mistake"
        print(f"{mistakes} in {_counted(len(link.moves), 'move')}.")
    if verdict is Verdict.LOST:
        print(Outlook.NEVER() if link.number else Outlook.NEVER_FROM_START())
    for number, position, move, found in findings:
        written = "" if move == REDEAL else f" ({move})"
        print(f"\nMove {number}, {label(position, move)}{written}")
        attempt = f"\nThe best try:\n{_wrapped(found.refutation)}" if found.refutation else ""
        said = "\n".join(textwrap.fill(line, 78) for line in str(found).splitlines())
        print(textwrap.indent(f"{said}{attempt}", "  "))
    is_borrowed = REDEAL in link.moves and not link.start.is_foreseeable
    print(f"\nGame: {rules.name}. {_BORROWED * is_borrowed}".rstrip())
    return ANSWERED


def puzzle_command(arguments: Namespace) -> int:
    if arguments.theme is not None:
        print(themed_puzzle(arguments))
        return ANSWERED
    position, trap, found = library.puzzle(arguments.game, arguments.grade, arguments.seed)
    link = f"#{Link(position, None, is_puzzle=True)}"
    if arguments.json:
        fields = {"position": str(position), "trap": str(trap), "principle": found.principle.words}
        print(json.dumps(fields | {"link": link}))
    else:
        # Comments, so that the whole of it can be given to `clover solve`.
        print(f"{position}\n# {Posing.TRAP()}\n{link}")
    return ANSWERED


def _assumption(source: Source) -> str:
    """What was taken for granted about a board."""
    position, assumed = source
    rules, notes = position.rules, []
    if "game" in assumed:
        notes.append(f"The board fits only {rules.name}, so it is read as that.")
    if "home" in assumed and sum(position.home) > len(DECK) - rules.cards_dealt:
        tops = " ".join(map(str, position.home_tops()))
        notes.append(
            f"It is taken to have {_counted(sum(position.home), 'card')} home: up to {tops}."
        )
    if "redeals" in assumed:
        notes.append(f"It is laid out as a new deal, so 'redeals: {rules.redeals}' is taken.")
    if "draw" in assumed:
        notes.append("It is laid out as a new deal, so 'draw: unused' is taken.")
    return " ".join(notes)


def _as_json(finding: library.Finding) -> dict[str, object]:
    found = finding.explanation
    return {
        "number": finding.number,
        "move": str(finding.move),
        "reason": found.reason,
        "principle": found.principle.words,
        "cards": list(map(str, found.cards)),
        "core": list(map(str, found.core)),
        "instead": str(found.instead),
        "refutation": list(map(str, found.refutation)),
    }


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _wrapped(line: Iterable[Move]) -> str:
    return textwrap.fill(" ".join(map(str, line)), 78)


def _print_verdict(position: Position, result: Result, time_limit: float) -> None:
    for move in result.line:
        position = position if move == REDEAL else position.play(move)
    detail = {
        Verdict.WINNABLE: f" in {_counted(len(result.line), 'move')}",
        Verdict.UNKNOWN: f" after {time_limit:g} s; try a higher --time-limit",
        Verdict.REDEAL: f", with {_counted(sum(position.home), 'card')} home at most in this round",
    }
    verdict, console = result.verdict, Console(highlight=False, soft_wrap=True)
    with console.capture() as capture:
        console.print(f"[{_COLOURS[verdict]}]{verdict}[/]{detail.get(verdict, '')}")
    # The verdict does not wait for the knot.
    print(capture.get(), end="", flush=True)


def _print_moves(position: Position, moves: dict[Move, Verdict], time_limit: float) -> None:
    print("\nAfter each move:" if moves else "\nThere is no legal move.")
    for move, verdict in moves.items():
        detail = ""
        # Where every verdict is `redeal`, it is the count that tells a mistake.
        if move == REDEAL:
            detail = f", with {_counted(sum(position.home), 'card')} home"
        elif verdict is Verdict.REDEAL:
            with contextlib.suppress(TimeoutError, UndecidedError):
                most = finish(most_home(position.play(move)), time_limit)
                detail = f", with {_counted(most, 'card')} home at most"
        print(f"  {move!s:<9}{verdict}{detail}")


def _print_knot(position: Position, knot: Knot) -> None:
    proviso = ", as none of them can be emptied" if knot.starved else ""
    print(f"The knot, lost whatever is done with the other fans{proviso}:")
    for fan in knot.fans:
        print(f"  fan {fan + 1}: {' '.join(map(str, position.fans[fan])) or '-'}")
    if reason := describe_knot(position, knot):
        print(f"{reason}.")
