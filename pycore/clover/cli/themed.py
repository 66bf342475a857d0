"""What `clover puzzle --theme` prints."""

from __future__ import annotations

import json
from argparse import Namespace

from clover.activities.posed import question_of
from clover.analysis.narrowing import widened
from clover.analysis.posing.making import make
from clover.analysis.posing.quiz import Wish
from clover.analysis.themes import Theme, themes_of
from clover.errors import CloverError, quote
from clover.game.links import Link
from clover.rules import find_rules
from clover.solver.judging import verdicts_after
from clover.tasks import finish
from clover.verdict import Verdict


def themed_puzzle(arguments: Namespace) -> str:
    rules = find_rules(arguments.game)
    if arguments.theme not in (themes := themes_of(rules)):
        names = ", ".join(themes)
        raise CloverError(f"{rules.name} has no theme {quote(arguments.theme)}; it has {names}")
    quiz = finish(make(rules, Wish(Theme(arguments.theme), arguments.grade), arguments.seed))
    position, answers = widened(quiz.position), quiz.answers
    if quiz.theme is Theme.WIN:
        after = finish(verdicts_after(position))
        answers = tuple(move for move in after if after[move] is Verdict.WINNABLE)
    link, choices = f"#{Link(position, None, is_puzzle=True, theme=quiz.theme)}", quiz.choices
    if arguments.json:
        lists = {"choices": list(map(str, choices)), "answers": list(map(str, answers))}
        return json.dumps({"position": str(position), "theme": quiz.theme, **lists, "link": link})
    # Comments, so that the whole of it can be given to `clover solve`.
    asked = " ".join([str(question_of(quiz.theme)()), *map(str, choices)])
    return f"{position}\n# {asked}\n{link}"
