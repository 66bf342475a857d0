"""Runs a command, and turns every way it can end into an exit status."""

from __future__ import annotations

import contextlib
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from clover.cli import analysis, survey
from clover.cli.analysis import ANSWERED, UNKNOWN
from clover.cli.arguments import deal_range, parser
from clover.deals import deal
from clover.errors import CloverError, UndecidedError
from clover.rules import find_rules
from clover.verdict import Verdict

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return _complain("cannot write the answer: standard output is closed", FAILED)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            arguments = parser().parse_args(argv)
            return _COMMANDS[arguments.command](arguments)
        finally:
            sys.stdout.flush()
    except CloverError as error:
        return _complain(str(error), BAD_INPUT)
    except UndecidedError as error:
        return _complain(f"unknown: {str(error) or 'the solver ran out of room'}", UNKNOWN)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return _complain(f"cannot write {error.filename or 'the answer'}: {error.strerror}", FAILED)


def _complain(cause: str, status: int) -> int:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(f"clover: {cause}", file=sys.stderr)
    return status


def _serve(arguments: Namespace) -> int:
    # Imported here, so that the other commands do not wait for the imaging library.
    from clover.site import serve

    serve(arguments.port, open_browser=not arguments.no_open)
    return ANSWERED


def _build(arguments: Namespace) -> int:
    from clover.site import build

    build(arguments.folder, url=arguments.url)
    print(f"The site is in {arguments.folder}")
    return ANSWERED


def _deal(arguments: Namespace) -> int:
    print(deal(arguments.game, arguments.number))
    return ANSWERED


def _survey(arguments: Namespace) -> int:
    rules = find_rules(arguments.game)
    if arguments.no_draw and not rules.has_draw:
        raise CloverError(f"{rules.name} has no draw")
    plan = survey.Survey(
        rules, deal_range(arguments.deals), arguments.time_limit, arguments.no_draw
    )

    def print_row(row: survey.Row) -> None:
        fields = row.as_json(rules)
        if not arguments.json and row.number == plan.deals[0]:
            print(",".join(fields))
        cells = (str(Verdict.UNKNOWN if cell is None else cell) for cell in fields.values())
        print(json.dumps(fields) if arguments.json else ",".join(cells).lower())

    tally = survey.run(plan, arguments.jobs, print_row if arguments.each else None)
    if not arguments.each:
        print(json.dumps(tally.as_json()) if arguments.json else tally.as_text())
    return UNKNOWN if tally.verdicts[Verdict.UNKNOWN] else ANSWERED


_COMMANDS = {
    "serve": _serve,
    "build": _build,
    "deal": _deal,
    "solve": analysis.solve_command,
    "review": analysis.review_command,
    "puzzle": analysis.puzzle_command,
    "survey": _survey,
}
