"""Every action against everything that can be on the table, in every game.

It is either not offered or does something that can be seen, and it never changes a game that is out
of sight.
"""

import pytest

from clover import GAMES, CloverError, Level
from clover.activities.actions import OF_ACTIVITIES, Action
from clover.activities.screen import screen
from clover.analysis.narrowing import widened
from clover.analysis.puzzles import make
from clover.game.links import Link
from clover.tasks import finish
from harness.tabs import Tab, line_from, tab_after
from positions import first_mistake


def begun(game):
    number, _ = first_mistake(game)
    tab = Tab(link=f"{game}/{number}")
    tab.follow(2)
    return tab


def lost(game):
    number, moves = first_mistake(game)
    tab = tab_after(f"{game}/{number}", moves)
    tab.do("hint")
    return tab


def won(game):
    tab = begun(game)
    tab.follow()
    return tab


def then(start, *actions):
    def arrange(game):
        tab = start(game)
        for action in actions:
            tab.do(*action.split())
        return tab

    return arrange


_PUZZLES = {}


def puzzle(game, is_missed=False):
    if game not in _PUZZLES:
        _PUZZLES[game] = finish(make(GAMES[game], 1, 1))
    tab, made = begun(game), _PUZZLES[game]
    tab.open(Link(made.position, None, is_puzzle=True))
    tab.play(*[made.trap] * is_missed)
    return tab


def shown(game):
    tab = then(lost, "resign", "hint")(game)
    tab.press("show")
    tab.do("pause")
    return tab


TABLES = {
    "unstarted": lambda game: then(lambda _: Tab(), f"switch {game}")(game),
    "begun": then(begun, "undo"),
    "asked": then(begun, "check"),
    "lost": lost,
    "rewound": then(lost, "rewind"),
    "won": won,
    "why": then(lost, "why", "step"),
    "review": then(lost, "resign"),
    "review of the loss": then(lost, "resign", "go-to 1"),
    "puzzle": puzzle,
    "missed puzzle": lambda game: puzzle(game, is_missed=True),
    "lesson": then(begun, "lesson"),
    "show me": shown,
}


def value_for(action, tab):
    position = tab.desk.position
    move = next(iter(line_from(position) or position.legal_moves()), None)
    fan = next((index for index, fan in enumerate(position.fans) if fan[1:]), 0)
    return {
        Action.PLAY: move,
        Action.RUN: f"{position.fans[fan][0]}>home" if position.fans[fan] else "",
        Action.TAP: position.fans[fan][-1:] and position.fans[fan][-1],
        Action.DRAW_CARD: position.fans[fan][:1] and position.fans[fan][0],
        Action.DRAW_FROM: fan,
        Action.OPEN_FAN: fan,
        Action.LEVEL: Level.EASY,
        Action.GO_TO: 2,
        Action.TRAP: 0,
    }.get(action, tab.desk.advice.subject)


def seen(tab):
    counts = [len(each) for each in (tab.asked, tab.sent, tab.opened, tab.notices)]
    return screen(tab.desk), tab.desk.advice, counts


def kept(game):
    return game.history.journal, game.history.cursor, game.closed, game.helped


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize(
    "game",
    [
        game
        if game in ("clover-leaf", "three-shuffles-and-a-draw")
        else pytest.param(game, marks=pytest.mark.thorough)
        for game in GAMES
    ],
)
def test_what_is_offered_can_be_seen_to_act_and_on_nothing_out_of_sight(game, name):
    tab = TABLES[name](game)
    offered = [action for action in OF_ACTIVITIES if action in tab.desk.offers()]
    assert offered and len(tab.desk.advice.suggests) <= 2
    before = seen(tab), kept(tab.game)
    for action in set(OF_ACTIVITIES) - set(offered):
        tab.press(action, value_for(action, tab))
        tab.idle()
        assert (seen(tab), kept(tab.game)) == before, action
    for action in offered:
        tab = TABLES[name](game)
        hidden, totals = tab.desk.top.covers_game and tab.game, tab.totals()
        before = seen(tab), hidden and kept(hidden)
        try:
            tab.do(action, value_for(action, tab))
        except CloverError as error:
            # A refusal is shown too, but only a card may be refused.
            assert action in (Action.PLAY, Action.RUN, Action.TAP, Action.DRAW_CARD, Action.DRAW), (
                error
            )
        else:
            assert seen(tab) != before[0], action
        if hidden and action is not Action.RETRY:
            assert kept(hidden) == before[1], action
            assert action is Action.NEXT or tab.totals() == totals, action


@pytest.mark.parametrize("name", ["why", "review", "puzzle", "missed puzzle", "lesson", "show me"])
def test_what_lies_over_the_game_outlasts_a_reload_and_stops_its_clock(name):
    tab = TABLES[name]("clover-leaf")
    seconds = tab.session.seconds
    tab.clock.seconds += 100
    again = tab.reloaded()
    assert [each.name for each in again.desk.stack] == [each.name for each in tab.desk.stack]
    assert (again.desk.position, again.said) == (tab.desk.position, tab.said)
    assert again.session.seconds == seconds


@pytest.mark.parametrize("name", ["review", "puzzle"])
def test_a_link_that_is_copied_is_to_what_is_on_the_table(name):
    tab = TABLES[name]("fan")
    tab.do("copy-position")
    link = Link.parse(tab.sent[-1].partition("#")[2])
    assert link.start == widened(tab.desk.top.history.start)
