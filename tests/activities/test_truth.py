"""Whatever the coach says in random games is checked against the table that is then shown."""

import os
import random
from functools import cache

import pytest

from analysis import truths
from analysis.test_claims import check_frames
from clover import GAMES
from clover.activities.actions import Action
from clover.activities.explaining import Explaining
from clover.messages import Sentence
from clover.solver import judging
from clover.tasks import finish
from clover.words.arguments import Gist, Room, Upshot
from clover.words.coach import Hint, Idea, Outlook, Review, Teaching
from harness.tabs import Tab, line_from

DEALS = int(os.environ.get("CLOVER_DEALS", 6))


@cache
def worth(position):
    return finish(judging.worth(position))


class Listener:
    """Checks all advice as it is given, however briefly."""

    def __init__(self, tab):
        self.tab, self.heard = tab, set()
        tab.desk.listeners.append(lambda _: self._check())

    def _check(self):
        top = self.tab.desk.top
        advice, mistake = top.advice, top.advice.mistake
        if not isinstance(top, Explaining):
            about = mistake and (mistake.position, mistake.move)
            shown = truths.Shown(top.position, worth, None, advice.hint, top.history, about)
            self.heard |= shown.check(*advice.thoughts)

    def ask(self, action):
        if action in self.tab.desk.offers():
            self.tab.do(action)

    def why(self):
        desk, mistake = self.tab.desk, self.tab.desk.advice.mistake
        if Action.WHY in desk.offers():
            self.tab.do(Action.WHY)
            about = mistake and (mistake.position, mistake.move)
            self.heard |= check_frames(desk.top.frames, about, worth)
            self.tab.do(Action.LEAVE)


def play_with_the_coach(game, number):
    tab, chance = Tab(link=f"{game}/{number}"), random.Random(number)
    listener = Listener(tab)
    for turn in range(24):
        position = tab.desk.position
        moves = [move for move in position.legal_moves() if not position.spends_draw(move)]
        if position.is_won or not moves:
            break
        line = line_from(position) if chance.random() < 0.4 else ()
        tab.play(line[0] if line else chance.choice(moves))
        if turn % 4 == 3:
            for action in (Action.CHECK, Action.NUDGE, Action.HINT):
                listener.ask(action)
            listener.why()
            if chance.random() < 0.5:
                listener.ask(Action.REWIND)
    listener.ask(Action.RESIGN)
    listener.ask(Action.REVIEW)
    for step in range(0, len(tab.game.history.steps), 2) if not tab.desk.is_game else ():
        tab.do(Action.GO_TO, step)
        listener.why()
        if step % 6 == 0:
            tab.stray(step)
    return listener.heard


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "number", [1, *(pytest.param(n + 1, marks=pytest.mark.thorough) for n in range(1, DEALS))]
)
def test_all_that_is_said_in_a_game_and_its_review_is_true(game, number):
    assert len(play_with_the_coach(game, number)) >= 5


def declared(topic):
    return {each for each in vars(topic).values() if isinstance(each, Sentence)}


def test_every_sentence_about_the_cards_has_a_check():
    says_nothing_of_them = {
        *(*declared(Idea), *declared(Teaching), Outlook.THINKING, Outlook.UNDECIDED, Room.PINS),
        *(Hint.REDEAL, Hint.CHOOSE_DRAW, Hint.CHOOSE_TO_PLAY, Gist.ONE_TRY, Upshot.TRY_FAILS),
        *(Review.TITLE, Review.WORKING, Review.UNDECIDED, Review.AT_START, Review.NO_MOVES),
    }
    # These are about a whole game. `test_review.py` and the solver's `test_stuck.py` have them.
    tested_elsewhere = {
        *(Outlook.STUCK, Outlook.STUCK_BUT_DRAW, Outlook.STUCK_BUT_REDEAL, Review.TRAP),
        *(Review.COACHED, Review.ALL_COACHED, Review.NO_MISTAKE_IN_REST, Review.NO_MISTAKE),
        *(Review.PAR, Review.PAR_BESIDE, Review.NO_PAR, Review.MISTAKES, Review.TRAPS),
        *(Review.NEEDLESS, Review.NO_NEEDLESS, Review.SOME_NEEDLESS),
    }
    everything = set().union(*map(declared, truths.TOPICS))
    assert everything - says_nothing_of_them - tested_elsewhere == set(truths.CHECKS)
