"""Whatever a player does, on two devices and in two tabs, nothing is lost or counted twice."""

import contextlib
import itertools
import json
from datetime import timedelta
from functools import cache

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from clover import daily_deal, deal
from clover.activities.actions import Action
from clover.game.game import Life
from clover.game.links import Link
from clover.profile.records.calendar import Mark
from clover.profile.records.results import Outcome
from clover.profile.records.summary import summarising
from clover.profile.saves import formats
from clover.tasks import finish
from clover.words.saves import Backups
from harness.device import DAY, Clock, Device
from harness.tabs import Tab, line_from
from positions import table

FEW = st.integers(0, 2)
START = DAY // 2
"""Noon. Time then passes by seconds or by whole days."""
PUZZLE = Link(table("clover-leaf", "9C JC KC", "TC QC"), None, is_puzzle=True)
ASIDE = ["undo", "redo", "restart", "hint", "why", "retry", "copy-deal", "resign", "new"]

number_of = cache(daily_deal)


@cache
def stored_game(text):
    """The game, and each of its steps as the moves that lead to it."""
    game, paths = finish(formats.reading_game(json.loads(text))), [""]
    for step in game.history.steps[1:]:
        paths.append(" ".join([paths[step.parent], *map(str, step.moves)]))
    return game, frozenset(paths[1:])


class Stored:
    """What a device holds, read from its text alone."""

    def __init__(self, device):
        self.results = {r["id"]: formats.read_result(r) for r in device.documents("result/")}
        self.reviewable = {key.removeprefix("moves/") for key in device.texts("moves/")}
        self.notes = device.texts("puzzles/") | device.texts("slips/") | device.texts("told/")
        self.games, self.paths, self.open = {}, {}, []
        self.texts = device.texts("moves/") | device.texts("game/")
        for key, text in self.texts.items():
            game, paths = stored_game(text)
            self.games[game.id] = game
            self.paths[game.address] = self.paths.get(game.address, frozenset()) | paths
            self.open += [game] if key.startswith("game/") and not game.closed else []

    def of_deal(self, game, number):
        return [r for r in self.results.values() if (r.game, r.number) == (game, number)]

    def check_holds(self, earlier, let_go):
        """`let_go` names games that count for nothing, and that the player has done with."""
        for name, old in earlier.results.items():
            new = self.results[name]
            assert new.helped >= old.helped
            assert new.outcome is Outcome.WON or old.outcome is not Outcome.WON
        for game, paths in map(stored_game, earlier.texts.values()):
            if game.id in self.results or game.counts or game.address not in let_go:
                assert paths <= self.paths.get(game.address, frozenset())
        for name in earlier.games.keys() & self.games.keys() - self.results.keys():
            assert self.games[name].helped >= earlier.games[name].helped
            assert self.games[name].seconds >= earlier.games[name].seconds
        assert earlier.notes.keys() <= self.notes.keys()


class Browser:
    def __init__(self, clock):
        self.device = Device(clock=clock)
        self.tabs = [Tab(self.device), Tab(self.device)]
        self.tabs[1].close()
        self.stored = Stored(self.device)
        self.is_frozen = False
        """The tab behind misses its messages."""
        self.help = {}
        """When each deal was first helped with, while it had no result."""
        self.visited = []
        """The addresses that a bookmark or Back could name."""


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.clock = Clock()
        self.clock.seconds = START
        self.browsers = [Browser(self.clock), Browser(self.clock)]
        self.let_go = set()

    @property
    def browser(self):
        return self.browsers[0]

    @property
    def tab(self):
        return self.browser.tabs[0]

    @property
    def session(self):
        return self.tab.session

    def attempt(self, action, value=""):
        if Action(action) in self.tab.desk.offers():
            self.tab.do(action, value)

    def load(self, link, by_loading=True):
        if by_loading:
            self.tab.close()
            self.browser.tabs[0] = Tab(self.browser.device, link)
        else:
            self.tab.open(link)

    @contextlib.contextmanager
    def playing(self):
        """A first ending of a deal must become a result, and no other may."""
        while not self.tab.desk.is_game:
            self.tab.do("leave")
        game, before = self.tab.game, Stored(self.browser.device)
        counts = game.origin != "practice" and not before.of_deal(game.rules.id, game.number)
        yield
        self.tab.idle()
        news = Stored(self.browser.device).results.keys() - before.results.keys()
        assert news == ({game.id} if counts and (game.closed or game.position.is_won) else set())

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
            self.attempt(way)

    @rule(kind=st.sampled_from(["hint", "check", "rewind", "show me"]))
    def take_help(self, kind):
        game = self.tab.game
        if not (line := line_from(game.position)):
            return
        if game.number and not self.browser.stored.of_deal(game.rules.id, game.number):
            moment = self.clock.now().timestamp() * 1000
            self.browser.help.setdefault((game.rules.id, game.number), moment)
        with self.playing():
            if kind == "rewind":
                self.session.rewind(0, game.history.tip)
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

    # Over the game

    @rule(which=FEW, actions=st.lists(st.sampled_from([*ASIDE, "move", "reload"]), max_size=4))
    def puzzle_or_review(self, which, actions):
        """Nothing done there changes a game, but for Try again in a review."""
        if which and (ids := sorted(self.browser.stored.results.values(), key=lambda r: r.ended)):
            self.tab.do("review-old", ids[-which % len(ids)].id)
        else:
            self.tab.open(PUZZLE)
        name, before = self.tab.desk.top.name, self.games()
        for action in actions:
            if action == "move":
                if Action.PLAY in self.tab.desk.offers():
                    self.tab.stray(which)
            elif action == "reload":
                position, self.browser.tabs[0] = self.tab.desk.position, self.tab.reloaded()
                assert self.tab.desk.position == position
            else:
                self.attempt(action)
            if self.tab.desk.is_game:
                assert (action, name, self.tab.game.closed) == ("retry", "analysis", True)
                return
            assert self.games() == before

    def games(self):
        device = self.browser.device
        stored = (*device.documents("moves/"), *device.documents("game/"))
        games = {each["id"]: (each["steps"], each["cursor"], each["closed"]) for each in stored}
        return games, device.texts("result/"), device.texts("helped/")

    # Choosing what to play

    @rule(action=st.sampled_from(["new", "next"]), choice=st.sampled_from([-1, 0]))
    def new_deal(self, action, choice):
        before, tab = self.browser.stored.results.keys(), self.tab
        in_hand, tab.choice = tab.game.id, choice
        self.attempt(action)
        tab.choice = -1
        # Only the deal on the table is ever given up, and only if the player agrees.
        news = Stored(self.browser.device).results.keys() - before
        assert news <= ({in_hand} if (action, choice) == ("new", -1) else set())

    @rule(game=st.sampled_from(["clover-leaf", "fan"]))
    def switch(self, game):
        self.tab.do("switch", game)
        assert (self.tab.game.rules.id, self.tab.game.origin) == (game, "own")

    @rule(
        days_ago=st.sampled_from([0, 0, 1, -1]),
        way=st.sampled_from(["calendar", "link", "load"]),
        moves=st.sampled_from([0, 1, 1000]),
    )
    def daily(self, days_ago, way, moves):
        game, day = self.tab.game.rules.id, self.clock.now().date() - timedelta(days_ago)
        if way == "calendar" and days_ago >= 0:
            self.tab.do("daily", f"{game}/{day}")
        else:
            self.load(f"{game}/{number_of(game, day)}", way == "load")
        assert self.tab.game.day == day
        self.check_browser()
        self.play_well(moves)

    @rule(
        number=st.sampled_from([3, 617]),
        kind=st.sampled_from(["deal", "shared", "pasted"]),
        by_loading=st.booleans(),
    )
    def open_link(self, number, kind, by_loading):
        start = deal(self.tab.game.rules, number)
        moves = line_from(start)[:2] if kind == "shared" else ()
        self.go_to(str(Link(start, None if kind == "pasted" else number, moves)), by_loading)

    @rule(which=st.integers(0, 5))
    def bookmark(self, which):
        if visited := self.browser.visited:
            self.go_to(visited[which % len(visited)], by_loading=True)

    @rule()
    def back(self):
        if not self.tab.desk.is_game:
            self.tab.do("leave")
        elif len(visited := self.browser.visited) > 1:
            visited.pop()
            self.go_to(visited.pop(), by_loading=False)

    def go_to(self, address, by_loading):
        """An address resumes its game. Only a finished own deal's may lead to the one in play."""
        stored = self.browser.stored
        begun = [g.position for g in stored.open if g.address == address and g.is_started]
        self.load(address, by_loading)
        game = self.tab.game
        if game.address != address:
            assert (game.origin, game.life, begun) == ("own", Life.IN_PLAY, [])
            assert stored.of_deal(game.rules.id, Link.parse(address).number)
            assert self.tab.desk.advice.subject == address
        assert not begun or game.position in begun
        assert Stored(self.browser.device).results == stored.results

    @rule(which=FEW)
    def resume(self, which):
        if waiting := sorted(self.tab.others(), key=lambda each: each.touched):
            chosen = self.browser.stored.games[waiting[which % len(waiting)].id]
            self.tab.do("resume", chosen.id)
            assert self.tab.game.position == chosen.position

    # Time, tabs and devices

    @rule(seconds=st.sampled_from([7, DAY]))
    def wait(self, seconds):
        before, game = self.session.seconds, self.tab.game
        is_played = (game.closed or len(game.history.steps) > 1) and not game.position.is_won
        self.clock.seconds += seconds
        assert self.session.seconds == before + seconds * (is_played and self.tab.desk.is_game)

    @rule()
    def reload(self):
        game, seconds = self.tab.game, self.session.seconds
        is_in_use = f"game/{game.id}" in self.browser.stored.texts
        self.browser.tabs[0] = self.tab.reloaded()
        assert (self.tab.game.address, self.tab.game.day) == (game.address, game.day)
        if is_in_use:
            assert (self.tab.game.id, self.tab.game.position) == (game.id, game.position)
            assert self.session.seconds == seconds

    @rule(link=st.sampled_from(["", "clover-leaf/617", "fan"]))
    def load_a_tab_behind(self, link):
        game = self.tab.game
        self.tab.close()
        self.browser.tabs[1] = Tab(self.browser.device, link)
        self.browser.tabs[1].close()
        self.session.set_visible(True)
        self.tab.hear()
        if not game.position.is_won:
            assert (self.tab.game.id, self.tab.game.position) == (game.id, game.position)

    @rule(freeze=st.booleans())
    def other_tab(self, freeze):
        self.tab.close()
        self.browser.tabs.reverse()
        self.session.set_visible(True)
        self.tab.hear()
        self.browser.is_frozen = freeze

    @rule(with_backup=st.sampled_from([True, True, False]))
    def other_device(self, with_backup):
        data, giver = self.tab.export(), self.browser
        self.tab.close()
        self.check_browser()
        self.browsers.reverse()
        self.session.set_visible(True)
        if not with_backup:
            return
        had_won = self.tab.game.id if self.tab.game.position.is_won else None
        self.tab.take(data)
        self.session.bank_time()
        self.tab.run(self.tab.house.settle())
        assert not self.tab.game.position.is_won or self.tab.game.id == had_won
        once = self.browser.device.texts()
        assert self.tab.take(data) == Backups.NOTHING_NEW()
        assert self.browser.device.texts() == once
        Stored(self.browser.device).check_holds(giver.stored, self.let_go)
        for deal_name, moment in giver.help.items():
            if not giver.stored.of_deal(*deal_name):
                mine = self.browser.help.get(deal_name, moment)
                self.browser.help[deal_name] = min(mine, moment)

    @invariant()
    def check_browser(self):
        browser, game = self.browser, self.tab.game
        if not browser.is_frozen:
            browser.tabs[1].hear()
            self.tab.hear()
        stored = Stored(browser.device)
        if game.closed and not game.counts:
            self.let_go.add(game.address)
        if browser.visited[-1:] != [game.address]:
            browser.visited.append(game.address)
        stored.check_holds(browser.stored, self.let_go)
        for key, text in browser.stored.notes.items() - stored.notes.items():
            # The first try of a day is the one that counts, on whichever device.
            assert json.loads(stored.notes[key])["ended"] < json.loads(text)["ended"]
        assert stored.reviewable == stored.results.keys()
        assert not any(each.id in stored.results for each in stored.open)
        assert len({(each.address, each.is_replay) for each in stored.open}) == len(stored.open)
        browser.stored = stored
        assert (self.tab.profile.vault.take_notices(), browser.device.journal.data) == ([], {})
        for deal_name, moment in list(browser.help.items()):
            if results := stored.of_deal(*deal_name):
                assert all(result.helped for result in results if result.ended > moment)
                del browser.help[deal_name]
        records = self.tab.records()
        mine = [result for result in stored.results.values() if result.game == game.rules.id]
        assert records == finish(summarising(mine))
        assert records.played == len({result.number for result in mine})
        assert records.won == len({r.number for r in mine if r.outcome is Outcome.WON})
        self.check_calendar(records, [result for result in mine if result.day])

    def check_calendar(self, records, results):
        """A day is marked by its first win, and only wins that were not late make a streak."""
        today, marks = self.clock.now().date(), {}
        for result in sorted(results, key=lambda result: result.ended):
            # No game here ends in the hour of grace: see `START`.
            assert result.late == (result.ended_on > result.day)
            if result.outcome is not Outcome.WON:
                marks.setdefault(result.day, Mark.NOT_WON)
            elif marks.get(result.day, Mark.NOT_WON) is Mark.NOT_WON:
                marks[result.day] = Mark.LATE if result.late else Mark.WON
        dailies = self.tab.dailies()
        assert {day: dailies.mark(self.tab.game.rules.id, day) for day in records.dailies} == marks
        marks = {day: dailies.stamp(day) for days in dailies.results.values() for day in days}
        last = today if marks.get(today) is Mark.WON else today - timedelta(1)
        streak = next(n for n in itertools.count() if marks.get(last - timedelta(n)) != Mark.WON)
        assert dailies.streak == streak


@pytest.mark.parametrize("lives", [12, pytest.param(100, marks=pytest.mark.thorough)])
def test_a_players_life(lives):
    # Shrinking takes minutes, and the steps that are printed tell enough.
    chosen = settings(max_examples=lives, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(Player, settings=chosen)
