"""Whatever a player does, on two devices and in two tabs, nothing is lost or counted twice."""

import asyncio
import contextlib
import itertools
import json
from datetime import timedelta
from functools import cache

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from clover import GAMES, deal
from clover.analysis.principles import Principle
from clover.game.game import Life
from clover.activities.importing import NOTHING_NEW
from clover.game.links import Link
from clover.profile.practice import Attempt, Slip
from clover.profile.records.results import Outcome, summarise
from clover.profile.records.calendar import Mark, mark
from clover.profile.saves import formats
from clover.profile.saves.notes import ATTEMPTS, SLIPS, TOLD
from harness.device import Clock, MemoryStorage
from harness.tabs import DAILIES, DAY, Tab, line_from

FEW = st.integers(0, 2)
START = DAY // 2
"""Noon. Time then passes by seconds or by whole days."""


@cache
def stored_game(text):
    """The game, and each of its steps as the moves that lead to it."""
    game, paths = formats.read_game(json.loads(text)), [""]
    for step in game.history.steps[1:]:
        paths.append(" ".join([paths[step.parent], *map(str, step.moves)]))
    return game, frozenset(paths[1:])


class Stored:
    """What a device holds, read from its text alone."""

    def __init__(self, storage):
        documents = map(json.loads, storage.items("result/").values())
        self.results = {each["id"]: formats.read_result(each) for each in documents}
        self.games, self.paths, self.slots = {}, {}, []
        for key, text in (storage.items("moves/") | storage.items("game/")).items():
            game, paths = stored_game(text)
            self.games[game.id] = game
            self.paths[game.id] = self.paths.get(game.id, frozenset()) | paths
            self.slots += [game.id] if key.startswith("game/") else []
        self.notes = storage.items("puzzles/") | storage.items("slips/") | storage.items("told/")
        self.reviewable = {key.removeprefix("moves/") for key in storage.items("moves/")}

    def of_deal(self, game, number):
        return [r for r in self.results.values() if (r.game, r.number) == (game, number)]

    def check_holds(self, earlier, let_go):
        """`let_go` names games that count for nothing, and that the player has done with."""
        for name, old in earlier.results.items():
            new = self.results[name]
            assert new.helped >= old.helped
            assert new.outcome is Outcome.WON or old.outcome is not Outcome.WON
        for name, paths in earlier.paths.items():
            if name in self.results or name not in let_go:
                assert paths <= self.paths.get(name, frozenset())
        for name in earlier.games.keys() & self.games.keys() - self.results.keys():
            assert self.games[name].helped >= earlier.games[name].helped
            assert self.games[name].seconds >= earlier.games[name].seconds
        assert earlier.notes.keys() <= self.notes.keys()


class Device:
    def __init__(self, clock):
        self.storage = MemoryStorage()
        self.tabs = [Tab(self.storage, clock), Tab(self.storage, clock)]
        self.tabs[1].session.set_visible(False)
        self.heard, self.stored = dict(self.storage.data), Stored(self.storage)
        self.is_frozen = False
        """The tab behind misses its storage events."""
        self.help = {}
        """When each deal was first helped with, while it had no result."""


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.clock = Clock()
        self.clock.seconds = START
        self.devices = [Device(self.clock), Device(self.clock)]
        self.let_go = set()

    @property
    def device(self):
        return self.devices[0]

    @property
    def tab(self):
        return self.device.tabs[0]

    @property
    def session(self):
        return self.tab.session

    @contextlib.contextmanager
    def playing(self):
        """A first win of a deal must become a result, and no other ending may."""
        game, results = self.tab.game, self.device.stored.results
        earlier = [
            result
            for result in self.device.stored.of_deal(game.rules.id, game.number)
            if result.day == game.day or not game.day
        ]
        counts = game.origin != "practice" and not earlier
        yield
        news = Stored(self.device.storage).results.keys() - results.keys()
        assert news == ({game.id} if counts and (game.closed or game.position.is_won) else set())

    def note_help(self):
        game = self.tab.game
        if game.number and not self.device.stored.of_deal(game.rules.id, game.number):
            moment = self.clock.now().timestamp() * 1000
            self.device.help.setdefault((game.rules.id, game.number), moment)

    # At the table

    @rule(count=st.sampled_from([1, 3, 1000]))
    def play_well(self, count):
        with self.playing():
            self.tab.follow(count)

    @rule(which=FEW)
    def play_anything(self, which):
        with self.playing():
            self.tab.stray(-which)

    @rule(way=st.sampled_from(["undo", "redo", "restart"]))
    def travel(self, way):
        with self.playing():
            getattr(self.session, way)()

    @rule(kind=st.sampled_from(["hint", "check", "rewind", "show me"]))
    def take_help(self, kind):
        if not (line := line_from(self.tab.game.position)):
            return
        self.note_help()
        with self.playing():
            if kind == "rewind":
                self.session.rewind(0, self.tab.game.history.tip)
            elif kind == "show me":
                self.session.play_shown(line[0])
            else:
                self.session.take_help(is_hint=kind == "hint")
        assert self.tab.game.helped

    @rule()
    def give_up(self):
        if self.tab.game.in_progress:
            with self.playing():
                self.session.give_up()
            assert self.tab.game.life is Life.SETTLED
            self.tab.settle()

    # Choosing what to play

    @rule(number=st.sampled_from([None, 3, 617]), choice=st.sampled_from([-1, 0, 1]))
    def new_deal(self, number, choice):
        own = self.session.slot_game("own", self.tab.game.rules)
        self.tab.choice = choice
        self.tab.new(number)
        self.tab.choice = -1
        if own and not own.counts and self.tab.game.id != own.id:
            self.let_go.add(own.id)

    @rule(game=st.sampled_from(list(DAILIES)))
    def switch(self, game):
        asyncio.run(self.tab.dealing.switch(GAMES[game]))
        assert (self.tab.game.rules.id, self.tab.game.origin) == (game, "own")

    @rule(days_ago=st.sampled_from([0, 0, 1]), moves=st.sampled_from([0, 1, 1000]))
    def daily(self, days_ago, moves):
        day = self.clock.now().date() - timedelta(days_ago)
        self.tab.daily(day)
        assert self.tab.game.day == day
        self.check_device()
        self.play_well(moves)

    @rule(
        number=st.sampled_from([3, 617]),
        kind=st.sampled_from(["deal", "shared", "pasted"]),
        by_loading=st.booleans(),
    )
    def open_link(self, number, kind, by_loading):
        start = deal(self.tab.game.rules, number)
        moves = line_from(start)[:2] if kind == "shared" else ()
        address = str(Link(start, None if kind == "pasted" else number, moves))
        if by_loading:
            self.device.tabs[0] = self.tab.reloaded(address)
        else:
            self.tab.open(address)
        assert self.tab.game.address == address

    @rule(which=FEW)
    def resume(self, which):
        if waiting := self.session.others():
            chosen = waiting[which % len(waiting)]
            self.tab.dealing.resume(chosen.id)
            assert self.tab.game.position == chosen.position

    @rule(name=st.sampled_from("abc"), clean=st.booleans())
    def solve_a_puzzle(self, name, clean):
        notes, now, game = self.tab.profile.notes, self.clock.now(), self.tab.game.rules.id
        notes.add(SLIPS, Slip(name, game, "", next(iter(Principle)), now.date()))
        notes.add(ATTEMPTS, Attempt(name, game, now.date(), int(now.timestamp() * 1000), clean))
        notes.add(TOLD, game)

    # Time, tabs and devices

    @rule(seconds=st.sampled_from([7, DAY]))
    def wait(self, seconds):
        before, game = self.session.seconds, self.tab.game
        is_played = (game.closed or len(game.history.steps) > 1) and not game.position.is_won
        self.clock.seconds += seconds
        assert self.session.seconds == before + seconds * is_played

    @rule()
    def reload(self):
        game, seconds = self.tab.game, self.session.seconds
        is_last = self.tab.profile.last_slot() == self.session.slot
        self.device.tabs[0] = self.tab.reloaded()
        if game.is_being_played and is_last:
            assert (self.tab.game.id, self.tab.game.position) == (game.id, game.position)
            assert self.session.seconds == seconds

    @rule(freeze=st.booleans())
    def other_tab(self, freeze):
        self.session.set_visible(False)
        self.deliver_events()
        self.device.tabs.reverse()
        self.session.set_visible(True)
        self.session.follow_other_tab()
        self.device.is_frozen = freeze

    @rule(with_backup=st.sampled_from([True, True, False]))
    def other_device(self, with_backup):
        data, giver = self.tab.export(), self.device
        self.session.set_visible(False)
        self.check_device()
        self.devices.reverse()
        self.session.set_visible(True)
        if not with_backup:
            return
        had_won = self.tab.game.id if self.tab.game.position.is_won else None
        self.tab.take(data)
        assert not self.tab.game.position.is_won or self.tab.game.id == had_won
        once = dict(self.device.storage.data)
        assert self.tab.take(data) == NOTHING_NEW
        assert self.device.storage.data == once
        Stored(self.device.storage).check_holds(giver.stored, self.let_go)
        for deal_name, moment in giver.help.items():
            if not giver.stored.of_deal(*deal_name):
                mine = self.device.help.get(deal_name, moment)
                self.device.help[deal_name] = min(mine, moment)

    def deliver_events(self):
        device, data = self.device, self.device.storage.data
        for key in sorted(data.keys() | device.heard.keys()):
            if data.get(key) != device.heard.get(key) and not device.is_frozen:
                device.tabs[1].session.refresh(key)
        device.heard = dict(data)

    @invariant()
    def check_device(self):
        self.deliver_events()
        device, game, stored = self.device, self.tab.game, Stored(self.device.storage)
        if game.closed:
            self.let_go.add(game.id)
        stored.check_holds(device.stored, self.let_go)
        assert device.stored.notes.items() <= stored.notes.items()
        assert stored.reviewable == stored.results.keys()
        device.stored = stored
        assert len(stored.slots) == len(set(stored.slots))
        assert self.tab.profile.vault.take_notices() == []
        for deal_name, moment in list(device.help.items()):
            if results := stored.of_deal(*deal_name):
                assert all(result.helped for result in results if result.ended > moment)
                del device.help[deal_name]
        records = self.session.records()
        assert records == summarise(stored.results.values(), game.rules.id, self.clock.now())
        mine = [result for result in stored.results.values() if result.game == game.rules.id]
        assert records.played == len({result.day or result.number for result in mine})
        assert records.won == len({r.day or r.number for r in mine if r.outcome is Outcome.WON})
        self.check_calendar(records, [result for result in mine if result.day])

    def check_calendar(self, records, results):
        """A day is marked by its first win, and only wins on their own days make a streak."""
        today, marks = self.clock.now().date(), {}
        for result in sorted(results, key=lambda result: result.ended):
            # No game here ends in the hour of grace: see `START`.
            assert result.late == (result.ended_on > result.day)
            if result.outcome is not Outcome.WON:
                marks.setdefault(result.day, Mark.NOT_WON)
            elif marks.get(result.day, Mark.NOT_WON) is Mark.NOT_WON:
                marks[result.day] = Mark.LATE if result.late else Mark.WON
        assert {day: mark(day, today, records.dailies, ()) for day in records.dailies} == marks
        last = today if marks.get(today) is Mark.WON else today - timedelta(1)
        streak = next(n for n in itertools.count() if marks.get(last - timedelta(n)) != Mark.WON)
        assert records.daily_streak == streak


TestPlayer = Player.TestCase
# Shrinking takes minutes, and the steps that are printed tell enough.
TestPlayer.settings = settings(max_examples=100, stateful_step_count=50, phases=[Phase.generate])
