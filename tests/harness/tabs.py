"""A tab of the page without the page: what its buttons do, with deals from a small pool."""

import asyncio
from collections import Counter
from functools import cache

from clover import solve
from clover.worker import questions as jobs
from clover.activities.dealer import Dealing
from clover.activities.desk import Desk
from clover.activities.importing import import_backup
from clover.game.links import Link
from clover.profile.saves import backup
from clover.profile.settings import Deals
from harness.device import Clock, MemoryStorage, open_session

DAY = 86_400
# Deals that come out, and quickly.
DAILIES = {"clover-leaf": (3, 4, 5), "trefoil": (3, 12, 13)}

_answers = {}


async def _remembered(question):
    if question not in _answers:
        _answers[question] = await jobs.answer(question)
    return _answers[question]


class QuickOracle(jobs.Oracle):
    """The real solver, but for its search for deals."""

    def __init__(self):
        super().__init__(_remembered)
        self._dealt = Counter()

    async def rated(self, rules, kind):
        self._dealt[rules] += 1
        return self._dealt[rules], Deals.MEDIUM

    async def daily(self, rules, day):
        pool = DAILIES[rules.id]
        return pool[day.toordinal() % len(pool)], Deals.EASY


@cache
def line_from(position):
    return solve(position).line


class Tab:
    def __init__(self, storage=None, clock=None, link=None):
        self.storage, self.clock = storage or MemoryStorage(), clock or Clock()
        self.session = open_session(self.storage, link and Link.parse(link), self.clock)
        self.profile = self.session.profile
        self.asked, self.choice = [], -1
        self.desk = Desk(self.session, QuickOracle(), self._ask)
        self.dealing = Dealing(self.desk)

    async def _ask(self, question):
        self.asked.append(question)
        return self.choice % len(question.choices)

    @property
    def game(self):
        return self.session.game

    def reloaded(self, link=None):
        self.session.set_visible(False)
        return Tab(self.storage, self.clock, link)

    def follow(self, count=1000):
        """Play the solver's moves, round after round."""
        while line := line_from(self.game.position)[:count]:
            for move in line:
                if not self.game.position.is_won:
                    self.session.play(move)
            count -= len(line)

    def stray(self, which=0):
        moves = self.game.position.legal_moves()
        if moves and not self.game.position.is_won:
            self.session.play(moves[which % len(moves)])

    def new(self, number=None):
        asyncio.run(self.dealing.new(number))

    def daily(self, day=None):
        asyncio.run(self.dealing.daily(self.game.rules, day))

    def open(self, link):
        asyncio.run(self.dealing.open(Link.parse(link)))

    def settle(self):
        return asyncio.run(self.session.settle_left_deals(self.desk.oracle))

    def export(self):
        self.session.bank_time()
        return backup.export(self.profile).encode()

    def take(self, data):
        return asyncio.run(import_backup(self.desk, self.dealing, data))

    def totals(self):
        records = self.session.records()
        return records.played, records.won, records.streak
