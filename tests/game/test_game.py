import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, Card, CloverError, IllegalMoveError, Move, deal
from clover.analysis.stuck import is_stuck
from clover.game import history as history_module
from clover.game.game import Game
from clover.game.history import History
from clover.game.links import Link
from clover.game.taps import tap_move
from clover.tasks import finish
from positions import table, wander

TANGLED = ("9C JC KC", "TC QC")


def game_at(*fans):
    return finish(Game.linking(Link(table("clover-leaf", *fans), None)))


def play(game, *moves, send_home=False):
    for move in moves:
        game.play(Move.parse(move), send_home)


def tap(position, card, hint=None):
    return str(tap_move(position, Card.parse(card), hint))


@given(st.lists(st.integers(0, 50), max_size=40), st.sampled_from(list(GAMES)))
def test_the_journal_rebuilds_any_tree_and_undo_is_a_stack(choices, game):
    history = History(deal(game, 3))
    past, future = [history.position], []
    for choice in choices:
        if choice % 5 == 0:
            history.undo()
            future += [past.pop()] if past[1:] else []
        elif choice % 5 == 1:
            history.redo()
            past += [future.pop()] if future else []
        elif moves := history.position.legal_moves():
            history.add([moves[choice % len(moves)]])
            past.append(past[-1].play(moves[choice % len(moves)]))
            future = future[:-1] if future[-1:] == past[-1:] else []
        assert history.position == past[-1]
    copy = History(history.start)
    finish(copy.replaying(history.journal))
    assert copy.steps == history.steps


def test_a_long_journal_keeps_every_step_and_branch():
    game = game_at(*TANGLED)
    play(game, "KC>3")
    for _ in range(700):
        play(game, "QC>3", "QC>1")
    game.undo()
    play(game, "JC>3")
    copy = History(game.history.start)
    finish(copy.replaying(game.history.journal))
    assert len(copy.steps) == 1403
    assert copy.steps == game.history.steps


def test_a_game_refuses_moves_past_its_limit(monkeypatch):
    monkeypatch.setattr(history_module, "MAX_MOVES", 2)
    game = game_at(*TANGLED)
    play(game, "KC>3", "QC>3")
    with pytest.raises(CloverError, match="at most"):
        game.undo()
        play(game, "QC>1")


def test_the_game_finishes_itself_in_the_same_step():
    game = game_at("QC KC", "-", "KS")
    play(game, "KC>2")
    assert game.position.is_won
    game.undo()
    assert game.history.cursor == 0
    play(game, "KC>2")
    assert game.position.is_won


def test_cards_go_home_by_themselves_only_when_asked():
    for send_home in (False, True):
        game = game_at(*TANGLED, "QS KS")
        play(game, "KS>4", send_home=send_home)
        assert (game.position.fan_of(Card.parse("QS")) is None) == send_home


def test_a_card_taken_back_is_not_snatched_until_the_player_moves_it():
    game = game_at("QC", "KC")
    play(game, "JC>1", "KC>4", send_home=True)
    assert game.position.fan_of(Card.parse("JC")) == 0
    play(game, "JC>home")
    assert game.position.is_won


def test_a_card_undone_is_not_snatched_by_the_next_move():
    game = game_at(*TANGLED, "KS")
    play(game, "KS>home")
    game.undo()
    play(game, "KC>4", send_home=True)
    assert game.position.fan_of(Card.parse("KS")) == 2


def test_a_tap_prefers_home_then_the_fan_that_is_wanted_latest():
    assert tap(table("clover-leaf", "QC", "KC"), "QC") == "QC>home"
    position = table("clover-leaf", "9C JC", "QS TC", "KS QC", "KC")
    assert tap(position, "JC") == "JC>3"
    assert tap(position.play("JC>3"), "JC") == "JC>2"
    assert tap(position, "JC", Move.parse("JC>2")) == "JC>2"


def test_a_tap_starts_a_fan_but_never_idly_and_never_takes_back():
    assert tap(table("clover-leaf", "QC KC"), "KC") == "KC>2"
    with pytest.raises(IllegalMoveError, match="needs Q♣"):
        tap(table("clover-leaf", "KC", "QC KS"), "KC")
    with pytest.raises(IllegalMoveError, match="leaf wants Q♣"):
        tap(table("clover-leaf", "QC", "KC"), "JC")


def stuck_by_brute_force(start):
    """No card can go home, and every reachable position can reach the start again."""

    def moves(position):
        return [
            m
            for m in position.legal_moves()
            if m.to != "top" and position.fan_of(m.card) is not None
        ]

    seen, stack = {frozenset(start.fans)}, [start]
    while stack:
        position = stack.pop()
        for move in moves(position):
            after = position.play(move)
            if move.to == "home" or position not in [after.play(back) for back in moves(after)]:
                return False
            if frozenset(after.fans) not in seen:
                seen.add(frozenset(after.fans))
                stack.append(after)
    return True


# Building by colour has a search of its own, which is tested with the solver.
@pytest.mark.parametrize("game", [game for game in GAMES if not GAMES[game].builds_by_colour])
def test_stuck_agrees_with_brute_force(game):
    ends = [end for n in range(1, 25) for _, end in list(wander(deal(game, n), n, 40))[::13]]
    verdicts = [is_stuck(position) for position in ends]
    assert verdicts == list(map(stuck_by_brute_force, ends))
    assert set(verdicts) == {True, False}
