"""Runs a command, and turns every way it can end into an exit status."""

from __future__ import annotations

import contextlib
import io
import json
import os
import sys
import textwrap
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from clover.cli import survey
from clover.cli.arguments import deal_range, parser
from clover.deals import deal
from clover.errors import CloverError, quote
from clover.notation import MAX_BYTES
from clover.play.links import game_named
from clover.play.phrases import counted, sentence
from clover.position import Position
from clover.rules import find_rules
from clover.solver import Knot, Verdict, describe_knot, find_knot, solve
from clover.tasks import finish

ANSWERED, BAD_INPUT, UNKNOWN, INTERRUPTED, PIPE_CLOSED = 0, 2, 3, 130, 141

_COLOURS = {Verdict.WINNABLE: "green", Verdict.LOST: "red", Verdict.UNKNOWN: "yellow"}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            arguments = parser().parse_args(argv)
            return _COMMANDS[arguments.command](arguments)
        finally:
            sys.stdout.flush()
    except CloverError as error:
        print(f"clover: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED


def _serve(arguments: Namespace) -> int:
    # Imported here, so that the other commands do not wait for the imaging library.
    from clover.site import serve

    serve(arguments.port, open_browser=not arguments.no_open)
    return ANSWERED


def _build(arguments: Namespace) -> int:
    from clover.site import build

    build(arguments.folder)
    print(f"The site is in {arguments.folder}")
    return ANSWERED


def _deal(arguments: Namespace) -> int:
    print(deal(arguments.game, arguments.number))
    return ANSWERED


def _solve(arguments: Namespace) -> int:
    source, number = arguments.source, arguments.number
    position = _read_position(source) if number is None else deal(source, number)
    result = solve(position, arguments.time_limit)
    line = list(map(str, result.line))
    if not arguments.json:
        _print_verdict(result.verdict, len(line), arguments.time_limit)
    knot = None
    if result.verdict is Verdict.LOST:
        with contextlib.suppress(TimeoutError):
            knot = finish(find_knot(position), arguments.time_limit)
    if arguments.json:
        found = knot and {
            "fans": [fan + 1 for fan in knot.fans],
            "reason": describe_knot(position, knot),
        }
        print(json.dumps({"verdict": result.verdict, "line": line, "knot": found}))
    elif line:
        print(textwrap.fill(" ".join(line), 78))
    elif knot:
        _print_knot(position, knot)
    return UNKNOWN if result.verdict is Verdict.UNKNOWN else ANSWERED


def _print_verdict(verdict: Verdict, moves: int, time_limit: float) -> None:
    detail = {
        Verdict.WINNABLE: f" in {counted(moves, 'move')}",
        Verdict.UNKNOWN: f" after {time_limit:g} s; try a higher --time-limit",
    }
    console = Console(highlight=False, soft_wrap=True)
    with console.capture() as capture:
        console.print(f"[{_COLOURS[verdict]}]{verdict}[/]{detail.get(verdict, '')}")
    # The verdict does not wait for the knot.
    print(capture.get(), end="", flush=True)


def _print_knot(position: Position, knot: Knot) -> None:
    proviso = ", as none of them can be emptied" if knot.starved else ""
    print(f"The knot, lost whatever is done with the other fans{proviso}:")
    for fan in knot.fans:
        print(f"  fan {fan + 1}: {' '.join(map(str, position.fans[fan])) or '-'}")
    if reason := describe_knot(position, knot):
        print(sentence(reason))


def _read_position(name: str) -> Position:
    if game_named(name) and not Path(name).is_file():
        raise CloverError(f"give a deal number after {quote(name)}")
    try:
        with (
            contextlib.nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as f
        ):
            data = f.read(MAX_BYTES + 1)
    except OSError as error:
        raise CloverError(f"cannot read {quote(name, 200)}: {error.strerror}") from None
    return Position.parse(data)


def _survey(arguments: Namespace) -> int:
    rules = find_rules(arguments.game)
    if arguments.no_draw and not rules.has_draw:
        raise CloverError(f"{rules.name} has no draw")
    deals = deal_range(arguments.deals)
    plan = survey.Survey(rules, deals, arguments.time_limit, arguments.no_draw)
    tally = survey.run(plan, arguments.jobs)
    print(json.dumps(tally.as_json()) if arguments.json else tally.as_text())
    return UNKNOWN if tally.verdicts[Verdict.UNKNOWN] else ANSWERED


_COMMANDS = {"serve": _serve, "build": _build, "deal": _deal, "solve": _solve, "survey": _survey}
