"""The rating as arithmetic, and its chart."""

import random
from datetime import date, timedelta

import pytest

from clover.analysis.decision import Decision
from clover.profile.records import rating, reports
from clover.profile.records.plot import DAYS, plot
from clover.profile.records.rating import FLOOR, PERFECT, RUNGS, START, Trial, rating_of
from clover.profile.saves.fields import DamagedError
from clover.profile.saves.notes import TRIALS
from clover.tasks import finish

EASY, HARD = (90, 100, 100), (20, 20, 50)


def trials(*decisions):
    """One a day."""
    days = (date(2026, 1, 1) + timedelta(n) for n in range(len(decisions)))
    pairs = enumerate(zip(days, decisions, strict=True))
    return [Trial(str(n), "fan", day, n, rating.written([Decision(*d)])) for n, (day, d) in pairs]


def rated(*decisions):
    return finish(rating_of(trials(*decisions)))


def test_a_hard_decision_earns_more_and_costs_less():
    values = [
        rated((level, is_right)).value for is_right in (False, True) for level in (EASY, HARD)
    ]
    assert values[0] < values[1] < START < values[2] < values[3]


@pytest.mark.parametrize("player", range(4))
def test_a_simulated_player_settles_at_its_rung(player):
    chance, found = random.Random(player), []
    for _ in range(1500):
        difficulty = tuple(sorted(chance.randrange(101) for _ in range(3)))
        found.append((difficulty, chance.randrange(100) < (*difficulty, 100)[player]))
    assert rated(*found).value == pytest.approx(RUNGS[player + 1], abs=120)


def test_a_right_answer_never_lowers_it_nor_a_wrong_one_raises_it_and_it_stays_on_the_scale():
    chance = random.Random(1)
    for share in (0, 0.5, 1):
        made = [
            (chance.choice((EASY, HARD, (0, 0, 0))), chance.random() < share) for _ in range(300)
        ]
        values = [START, *rated(*made).days.values()]
        for (_, is_right), before, after in zip(made, values, values[1:], strict=False):
            assert after >= before if is_right else after <= before
        assert FLOOR <= min(values) <= max(values) <= PERFECT


def test_the_order_in_which_trials_were_stored_makes_no_difference():
    chance = random.Random(2)
    made = trials(*((HARD, chance.random() < 0.5) for _ in range(40)))
    made = [each._replace(ended=each.ended // 3) for each in made]
    assert finish(rating_of(chance.sample(made, len(made)))) == finish(rating_of(made))


def test_it_is_unsure_at_first_and_absent_with_no_decision():
    empty = finish(rating_of([trials((EASY, True))[0]._replace(decisions="")]))
    found = [empty, *(rated(*[((100, 100, 100), True)] * count) for count in (49, 50))]
    assert [str(reports.rating_figure(each)) for each in found] == ["–", "1000?", "1000"]


@pytest.mark.parametrize("text", ["+1/2", "1/2/3", "+1/2/101", "+1/2/3+1/2/3", "+١/2/3", 5, None])
def test_a_damaged_trial_is_refused(text):
    (trial,) = trials((HARD, True))
    assert TRIALS.read(TRIALS.write(trial)) == trial
    with pytest.raises(DamagedError):
        TRIALS.read(TRIALS.write(trial) | {"decisions": text})


@pytest.mark.parametrize(("count", "is_right"), [(1, True), (1, False), (400, True), (400, False)])
def test_the_chart_holds_the_line_and_shows_a_rung_above_it(count, is_right):
    drawn = plot(rated(*[((50, 60, 70), is_right)] * count))
    assert len(drawn.points) == min(count, DAYS) + 1
    assert all(0 <= each <= 100 for point in drawn.points for each in point)
    assert min(drawn.rungs.values()) <= min(y for _, y in drawn.points)
    assert (drawn.last - drawn.first).days == min(count, DAYS) - 1
