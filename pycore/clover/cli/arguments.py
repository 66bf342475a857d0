"""What may follow `clover`, and its help."""

from __future__ import annotations

import argparse
import math
import os
import re
import textwrap
from collections.abc import Sequence
from typing import Any, NoReturn

from clover import __version__
from clover.analysis.themes import TOP_GRADE, themes_of
from clover.deal_numbers import parse_deal_number
from clover.errors import CloverError, quote
from clover.rules import GAMES

_GAMES = textwrap.fill(", ".join(GAMES), 71, subsequent_indent="  ", break_on_hyphens=False)
_EPILOG = f"""\
games: {_GAMES}
moves: 7H>12 (to the twelfth fan), 7H>home, 7H>top (a draw), redeal
exit status: 0 for an answer, 1 if it cannot be written, 2 for bad input,
  3 when a verdict is unknown"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CloverError(f"{' '.join(message.split())} (see '{self.prog} --help')")


class _Command(_Parser):
    """Options may stand between a command's other words: `solve clover-leaf --json 617`."""

    _is_mixing = False

    def parse_known_args(self, args: Sequence[str] | None = None, namespace: Any = None) -> Any:  # type: ignore[override]
        # Before Python 3.12 the intermixed parser calls this method for its two passes.
        if self._is_mixing:
            return super().parse_known_args(args, namespace)
        self._is_mixing = True
        try:
            found, extra = self.parse_known_intermixed_args(args, namespace)
        finally:
            self._is_mixing = False
        if extra and extra[0].startswith("-"):
            self.error(f"there is no option {quote(extra[0])}")
        if extra:
            self.error(f"{quote(extra[0])} is a word too many; quote anything that has spaces")
        return found, extra


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="clover",
        description="Open patience games of the Fan family, with an exact solver and a coach.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"clover {__version__}")
    commands = top.add_subparsers(
        dest="command", required=True, metavar="COMMAND", parser_class=_Command
    )

    def command(name: str, summary: str, *examples: str) -> argparse.ArgumentParser:
        shown = "".join(f"  clover {name} {example}\n" for example in examples)
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"examples:\n{shown}\n{_EPILOG}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    serve = command("serve", "build the site, serve it on this computer and open it", "--port 9000")
    serve.add_argument(
        "--port", type=_port, metavar="N", help="default: 8617, or the next free one"
    )
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")

    build = command("build", "write the whole static site to a folder", "_site")
    build.add_argument("folder", metavar="DIR", help="new, empty, or an earlier build")
    build.add_argument("--url", help="where the site will be, for the picture that chat apps show")

    deal = command("deal", "print a numbered deal", "clover-leaf 617")
    deal.add_argument("game", metavar="GAME")
    deal.add_argument("number", metavar="NUMBER", help="1 to 10^20, as in PySolFC")

    solve = command(
        "solve",
        "say whether a position can be won: how, or why not",
        "clover-leaf 617",
        "position.txt --json",
        "--game fan board.txt",
        "'#clover-leaf/617/2Ch' --moves",
    )
    solve.add_argument(
        "source",
        metavar="GAME|FILE|LINK",
        help="a game; a file (- for stdin) as 'clover deal' prints it, or with just a line of "
        "cards for each fan, bottom card first; or a link from Share",
    )
    solve.add_argument("number", metavar="NUMBER", nargs="?", help="the deal, after a game")
    solve.add_argument("--game", help="the game of a board that does not name its own")
    solve.add_argument("--moves", action="store_true", help="give the verdict after each move too")

    review = command("review", "explain each mistake of a game", "'#clover-leaf/617/2Ch-6C1'")
    review.add_argument("link", metavar="LINK", help="from Share, whole or from its # on; quote it")

    themes = ", ".join(dict.fromkeys(t for rules in GAMES.values() for t in themes_of(rules)))
    puzzle = command("puzzle", "make an endgame in which the natural move loses", "fan --seed 1")
    puzzle.add_argument("game", metavar="GAME")
    puzzle.add_argument("--theme", metavar="THEME", help=f"ask a question instead: {themes}")
    puzzle.add_argument("--seed", type=int, metavar="N", help="the same N gives the same puzzle")
    puzzle.add_argument(
        "--grade", type=_grade, default=3, metavar="N", help=f"1 to {TOP_GRADE}; default 3"
    )

    survey = command("survey", "solve a range of deals and count the verdicts", "clover-leaf 1-600")
    survey.add_argument("game", metavar="GAME")
    survey.add_argument("deals", metavar="FIRST-LAST", help="a range of deals, or one")
    survey.add_argument(
        "--jobs", type=_jobs, default=_cores(), metavar="N", help="default: all cores"
    )
    survey.add_argument("--no-draw", action="store_true", help="play with the draw already used")
    survey.add_argument("--each", action="store_true", help="print a line for each deal, as CSV")

    for each, seconds, scope in (
        (solve, 10, "for each position"),
        (survey, 10, "for each deal"),
        (review, 60, "in all"),
    ):
        each.add_argument(
            "--time-limit",
            type=_seconds,
            default=float(seconds),
            metavar="SECONDS",
            help=f"{scope}; default {seconds}",
        )
    for each in (solve, survey, review, puzzle):
        each.add_argument("--json", action="store_true", help="print JSON")
    return top


def deal_range(text: str) -> range:
    # One deal, in PySolFC's groups of four.
    if re.fullmatch("[0-9]{1,4}(-[0-9]{4}){2,}", text.strip()):
        text = str(parse_deal_number(text))
    ends = re.split(r"(?<=[0-9lL])\s*(?:-|–|\.\.)\s*", text, maxsplit=1)
    first, last = parse_deal_number(ends[0]), parse_deal_number(ends[-1])
    if first > last:
        raise CloverError(f"the range {quote(text)} runs backwards")
    return range(first, last + 1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _whole(text: str, least: int, most: int) -> int:
    if not re.fullmatch("[0-9]{1,6}", text) or not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a number from {least} to {most}")
    return int(text)


def _port(text: str) -> int:
    return _whole(text, 0, 65535)


def _jobs(text: str) -> int:
    return _whole(text, 1, 1024)


def _grade(text: str) -> int:
    return _whole(text, 1, TOP_GRADE)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")
    return seconds
