"""All that the page can ask. Each question has the arguments and the answer of its function."""

from math import inf

from clover import solver
from clover.analysis import deal_search, decisions, explaining, odds, par, scores
from clover.analysis.arguments import finder
from clover.analysis.posing import asking, finishing, making, replies
from clover.solver import judging
from clover.worker.line import Asker, Question


class Questions(Asker):
    solve = Question(solver.search)
    worth = Question(judging.worth)
    comes_out = Question(solver.comes_out)
    fatal = Question(judging.fatal_moves)
    explain = Question(explaining.explain_mistake)
    argue = Question(finder.argue)
    keeps_odds = Question(odds.keeps_odds)
    odds = Question(odds.odds)
    score = Question(scores.score)
    par = Question(par.par)
    decisions = Question(decisions.first_decisions, seconds=inf)
    # A slow device may need many tries for a level that few deals have.
    winnable = Question(deal_search.winnable, seconds=120)
    # There is no other deal to fall back on.
    daily = Question(deal_search.daily, seconds=inf)
    make_quiz = Question(making.make)
    quiz = Question(asking.ask)
    reply = Question(replies.reply)
    avoided = Question(replies.avoided)
    plain_win = Question(finishing.plain_win)
