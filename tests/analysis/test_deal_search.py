from datetime import date

import pytest

from clover import GAMES, Level, deal, solve
from clover.analysis.deal_search import daily, winnable
from clover.analysis.grading import level_of
from clover.solver import comes_out
from clover.tasks import finish


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", Level)
def test_a_rated_deal_is_winnable_and_of_its_level(game, level):
    dealt = finish(winnable(GAMES[game], level, 1))
    position = deal(game, dealt.number)
    assert finish(comes_out(position))
    assert solve(position).verdict == "winnable" or position.can_redeal
    assert finish(level_of(position)) is level is dealt.level


def test_daily_deals_never_change():
    numbers = [finish(daily(rules, date(2027, 1, 1))).number for rules in GAMES.values()]
    assert numbers[:7] == [309044, 847679, 564228, 553537, 998866, 907992, 123702]
