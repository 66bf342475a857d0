import pytest

from e2e.monkey import Monkey
from e2e.saved import own_deal, store


@pytest.mark.parametrize("actions", [40, pytest.param(200, marks=pytest.mark.thorough)])
def test_random_play_keeps_the_page_and_the_engine_together(seated, actions):
    player = store(seated, own_deal(617)).switch("clover-leaf").with_motion()
    Monkey(player, seed=1).run(actions)
    assert player.games()
