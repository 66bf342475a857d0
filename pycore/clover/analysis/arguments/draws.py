"""Which cards it might help to draw, against a reason that makes no allowance for a draw."""

from __future__ import annotations

from clover.analysis.arguments.values import Dilemma, Ring, all_clauses, parts
from clover.cards import Card
from clover.rules import Rules


def remedies(reason: Ring | Dilemma, rules: Rules) -> set[Card]:
    """The reason holds whichever other card is drawn, and whenever.

    A card that it does not name is no help. Nor is one with no way out: drawn to be played, it has
    nowhere to go, and drawn to the top of its fan, it still covers all that it did. But there it
    can be built on.
    """
    clauses = [clause for part in parts(reason) for clause in all_clauses(part)]
    found = {card for clause in clauses for card in (*clause.cards, *clause.exits)}
    found -= {
        clause.card
        for clause in all_clauses(reason)
        if not clause.exits and clause.card.rank not in rules.fan_starters
    }
    if not rules.draw_plays:
        found |= {parent for clause in clauses for parent in rules.parents(clause.card)}
    for branch in reason.branches if isinstance(reason, Dilemma) else ():
        found |= remedies(branch.then, rules) if branch.then else set()
    return found
