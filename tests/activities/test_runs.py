"""A run is one gesture and one Undo, and yet each of its moves is judged by itself."""

from dataclasses import replace

from clover import Move
from clover.activities.actions import Action
from clover.game.links import Link
from clover.profile.saves.notes import ATTEMPTS, SLIPS
from harness.tabs import Tab, refusal, tab_after
from positions import table

# From here 6♠ onto fan 2 keeps the win, and 7♠ after it loses.
DEAL, OPENING, RUN = "clover-leaf/17", "QH>home 6S>8", "7S>2"
SAFE, FATAL = Move.parse("6S>2"), Move.parse("7S>2")


def before_and_after_the_run():
    tab = tab_after(DEAL, OPENING)
    before = tab.game.position
    tab.do(Action.RUN, RUN)
    return before, tab


def test_each_move_counts_and_one_undo_takes_all_back_even_after_a_reload():
    before, tab = before_and_after_the_run()
    after = before.play(SAFE).play(FATAL)
    for page in (tab, None):
        page = page or tab.reloaded()
        assert (page.game.position, page.game.history.move_count) == (after, 4)
        page.do(Action.UNDO)
        assert (page.game.position, page.game.history.move_count) == (before, 2)
        page.do(Action.REDO)
    assert page.game.position == after
    page.do(Action.COPY_POSITION)
    assert page.sent[-1].endswith("17/QHh-6S8-6S2-7S2")


def test_a_backup_keeps_a_run_together():
    before, tab = before_and_after_the_run()
    other = Tab()
    other.take(tab.export())
    other.open(DEAL)
    other.do(Action.UNDO)
    assert other.game.position == before


def test_the_same_moves_made_singly_are_undone_singly():
    before, tab = before_and_after_the_run()
    tab.do(Action.UNDO)
    tab.play(SAFE, FATAL)
    tab.do(Action.UNDO)
    assert tab.game.position == before.play(SAFE)


def test_a_refused_run_changes_nothing():
    tab = tab_after(DEAL, OPENING)
    assert "neither end" in refusal(lambda: tab.desk.act(Action.RUN, "7S>1"))
    assert tab.game.history.move_count == 2


def test_hint_why_and_rewind_name_the_later_move_that_lost():
    before, tab = before_and_after_the_run()
    mistake = tab.do(Action.HINT).mistake
    assert (mistake.number, mistake.move, mistake.position) == (4, FATAL, before.play(SAFE))
    tab.do(Action.WHY)
    assert tab.desk.position in (mistake.position, mistake.position.play(FATAL))
    tab.do(Action.LEAVE)
    assert tab.do(Action.REWIND).avoid == FATAL
    assert tab.game.position == before.play(SAFE)
    tab.do(Action.UNDO)
    assert tab.game.position == before


def test_a_review_blames_the_later_move_and_its_puzzle_starts_before_it():
    before, tab = before_and_after_the_run()
    tab.do(Action.RESIGN)
    (mistake,) = tab.desk.top.findings.mistakes.values()
    assert (mistake.number, mistake.move) == (4, FATAL)
    assert tab.desk.position == before.play(SAFE)
    (slip,) = tab.reloaded().profile.notes.all(SLIPS)
    assert Link.parse(slip.link).start == before.play(SAFE)


def test_in_a_puzzle_a_run_that_loses_is_a_miss():
    before, _ = before_and_after_the_run()
    tab = Tab(link=str(Link(before, None, is_puzzle=True)))
    assert tab.do(Action.RUN, RUN).mistake.move == FATAL
    assert [attempt.clean for attempt in tab.profile.notes.all(ATTEMPTS)] == [False]
    tab.do(Action.UNDO)
    assert tab.desk.position == before


def test_nothing_goes_home_by_itself_in_the_middle_of_a_run():
    position = table("clover-leaf", "8C 9C", "TC", "KC QC JC", "JS KS QS")
    tab = Tab(link=str(Link(position, None)))
    tab.session.change_settings(replace(tab.profile.settings, send_home=True))
    tab.do(Action.RUN, "8C>2")
    assert list(map(str, tab.game.history.moves()[:3])) == ["9C>2", "8C>2", "8C>home"]


def test_the_coach_advises_a_run_as_one_step():
    tab = tab_after("alexander-the-great/2")
    while not (advice := tab.do(Action.HINT)).run:
        tab.do(Action.HINT)
    before, count = tab.game.position, tab.game.history.move_count
    assert "turn its run over" in tab.said[0] and advice.hint == advice.run[0]
    tab.do(Action.HINT)
    assert tab.game.history.move_count == count + len(advice.run)
    assert all(step.is_coached for step in tab.game.history.steps[1:])
    tab.do(Action.UNDO)
    assert tab.game.position == before
