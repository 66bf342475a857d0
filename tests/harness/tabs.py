"""A tab of the page without the page: it is the `Page` that the activities know."""

import asyncio
import contextlib
import json
import pickle
from collections import Counter
from functools import cache

from clover import GAMES, CloverError, Level, Move, solve
from clover.activities.actions import Action
from clover.activities.arrival import arrive, last_played
from clover.activities.house import House
from clover.activities.importing import import_backup
from clover.activities.learning import Learning
from clover.activities.showing import Showing
from clover.activities.solving import Solving
from clover.analysis import deal_search
from clover.analysis.deal_search import Dealt
from clover.game.game import Game
from clover.profile.saves import backup
from clover.profile.saves.profile import Profile
from clover.profile.saves.store import Store
from clover.profile.session import Session
from clover.worker import line
from harness.device import Device, KilledError

LEAF = GAMES["clover-leaf"]
SITE = "https://example.org/clover/"

# Nothing here waits for the eye to follow.
Showing.pace = Learning.pace = Solving.pace = 0

_answers = {}


@cache
def _loop():
    return asyncio.new_event_loop()


@cache
def line_from(position):
    return solve(position).line


class Tab:
    """It opens on Clover Leaf 617. Its new deals are 1, 2, 3 and so on, unless `is_real`."""

    site, is_keyed = SITE, False

    def __init__(self, device=None, link="", saved=None, is_real=False):
        self.device = device or Device()
        self.clock, self._is_real = self.device.clock, is_real
        self.asked, self.choice = [], -1
        self.notices, self.sent, self.opened, self.faults, self.questions = [], [], [], [], []
        self.has_solver = True
        self._running, self._dealt = [], Counter()
        self.run(self._start(link, saved if link else self.device.last_table))

    async def _start(self, link, saved):
        self.profile = Profile(Store(self.device.journal, self.device.database, self.spawn))
        await self.profile.store.open()
        game = await last_played(self.profile, Game.dealt(LEAF, 617))
        self.session = Session(self.profile, game, self.clock.now, lambda: self.clock.seconds)
        self.house = House(self.session, self)
        self.desk, self.dealer = self.house.desk, self.house.dealer
        self.desk.listeners.append(lambda _: self._remember())
        await arrive(self.house, link, saved)
        await self.house.settle()

    def _remember(self):
        self.saved = self.device.last_table = json.loads(json.dumps(self.house.saved()))

    # The page

    def spawn(self, work):
        self._running.append(asyncio.ensure_future(work, loop=_loop()))
        return self._running[-1]

    async def send(self, question):
        work, given, *_ = pickle.loads(bytes.fromhex(question))
        self.questions.append((work.__name__, *given))
        await asyncio.sleep(0)
        if not self.has_solver:
            return ""
        if work is deal_search.winnable and not self._is_real:
            self._dealt[given[0]] += 1
            return pickle.dumps(Dealt(self._dealt[given[0]], given[1] or Level.MEDIUM)).hex()
        if question not in _answers or work.__name__ in ("winnable", "make"):
            _answers[question] = await line.answer(question)
        return _answers[question]

    async def ask(self, prompt):
        self.asked.append(prompt)
        return self.choice % len(prompt.choices)

    def working(self, label):
        return contextlib.nullcontext()

    def notice(self, message):
        self.notices.append(message)

    def share(self, message):
        self.sent.append(str(message))

    def copy(self, text):
        self.sent.append(text)

    def open_fan(self, index, to_draw):
        self.opened.append((index, to_draw))

    def open_summary(self):
        self.opened.append("summary")

    # Waiting

    def run(self, work):
        task = self.spawn(work)
        self.idle()
        return task.result()

    def idle(self):
        """Let all that has been set going finish. Gives what is then being said."""
        try:
            while self._running:
                work = self._running.pop(0)
                _loop().run_until_complete(asyncio.wait([work]))
                if not work.cancelled():
                    work.result()
        except KilledError:
            self.kill()
            raise
        return self.desk.advice

    def tick(self):
        """Let all that has been set going, in any tab, take one step."""
        _loop().call_soon(_loop().stop)
        _loop().run_forever()

    def kill(self):
        """End the page with no warning."""
        running, self._running = self._running, []
        for work in running:
            work.cancel()
        if running:
            _loop().run_until_complete(asyncio.gather(*running, return_exceptions=True))
        self.device.fuse.writes_left = None

    # What a player does

    def press(self, action, value=""):
        """Without waiting for what comes of it."""

        async def pressing():
            self.desk.act(Action(action), str(value))

        _loop().run_until_complete(pressing())

    def do(self, action, value=""):
        assert Action(action) in self.desk.offers(), f"{action} is not on offer"
        self.press(action, value)
        return self.idle()

    def play(self, *moves):
        for move in (each for given in moves for each in str(given).split()):
            if not self.desk.position.is_won:
                self.desk.act(Action.PLAY, str(Move.parse(move)))
        return self.idle()

    def follow(self, count=1000):
        """Play the solver's moves, round after round."""
        while line := line_from(self.desk.position)[:count]:
            self.play(*line)
            count -= len(line)

    def stray(self, which=0):
        if (moves := self.desk.position.legal_moves()) and not self.desk.position.is_won:
            self.play(moves[which % len(moves)])

    def open(self, link):
        return self.do(Action.OPEN, link)

    def own(self, number, game="clover-leaf"):
        """As if New deal had come up with this one."""
        rules, shelf = GAMES[game], self.session.shelf
        old = shelf.own(rules) and self.run(shelf.find(shelf.own(rules).id))
        self.session.show(Game.dealt(rules, number), instead_of=old)
        self.idle()

    def hear(self):
        """Learn what other tabs have stored."""
        self.run(self.profile.store.read_all())

    def close(self):
        self.session.set_visible(False)
        self.idle()

    def reloaded(self):
        self.close()
        return Tab(self.device, self.desk.address, self.saved)

    def export(self):
        self.session.bank_time()
        return "".join(self.run(backup.export(self.profile))).encode()

    def take(self, data):
        backup.check_head(data[: backup.HEAD], len(data), None)
        return self.run(import_backup(self.house, data))

    # Looking

    @property
    def game(self):
        return self.session.game

    @property
    def said(self):
        return [str(thought) for thought in self.desk.advice.thoughts]

    def records(self):
        return self.run(self.profile.records(self.game.rules.id))

    def dailies(self):
        return self.run(self.profile.dailies(self.clock.now()))

    def rating(self):
        return self.run(self.profile.rating(self.game.rules.id))

    def totals(self):
        records = self.records()
        return records.played, records.won, records.streak

    def others(self):
        waiting = self.session.shelf.waiting(self.clock.now().date())
        return [spine for spine in waiting if spine.id != self.game.id]

    def finished(self, game_id):
        return self.run(self.session.shelf.finished(game_id))


def tab_after(link, moves=""):
    tab = Tab(link=link)
    tab.play(*([moves] if isinstance(moves, str) else moves))
    return tab


def refusal(act):
    """The words with which an act is refused."""
    try:
        act()
    except CloverError as error:
        return str(error)
    return None
