from e2e.monkey import Monkey


def test_random_play_keeps_the_page_and_the_engine_together(visit):
    player = visit(reduced_motion="no-preference").open()
    player.deal(617)
    Monkey(player, seed=1).run(200)
    assert any('"steps":""' not in game for game in player.stored("game/").values())
