import pytest

from clover import NotationError, deal, parse_deal_number


@pytest.mark.parametrize(
    ("game", "number", "first", "last"),
    [
        ("clover-leaf", 1, "JD 9D 8H", "KS TH 6H"),
        ("clover-leaf", 31999, "JD 5D TD", "7C 4H 3S"),
        ("clover-leaf", 32000, "7S 6S 4S", "4H JD KC"),
        ("alexander-the-great", 1, "JD QC QH 6D", "AD TS 7D 6H"),
        ("midnight-clover", 1, "JD KS 8H", "2S TH 6H"),
        ("fan", 1, "JD KS 4S", "6H"),
        ("box-fan", 32000, "7S 6S JH", "4H 4S KC"),
        ("la-belle-lucie", 32000, "7S 6S 4S", "AS"),
        ("trefoil", 1, "JD KS 8H", "2S TH 6H"),
    ],
)
def test_deals_match_pysolfc(game, number, first, last):
    lines = [line for line in str(deal(game, number)).splitlines() if ":" not in line]
    assert (lines[0], lines[-1]) == (first, last)


@pytest.mark.parametrize("text", ["617", "#617", "00617", "#ms617", " MS617 ", "６１７", "617L"])
def test_the_ways_of_typing_a_number(text):
    assert parse_deal_number(text) == 617


@pytest.mark.parametrize(
    "text", ["1,000,000", "1 000 000", "1\u202f000\u202f000", "1.000.000", "1'000'000"]
)
def test_thousands_separators(text):
    assert parse_deal_number(text) == 1_000_000


@pytest.mark.parametrize("text", ["9350-0419-8529-1650-6624", "#9350 0419 8529 1650 6624L"])
def test_a_long_number_as_pysolfc_shows_it(text):
    assert parse_deal_number(text) == 93500419852916506624


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0", "from 1"),
        ("-5", "no deal '-5'"),
        ("1.5", "whole number"),
        ("1,5", "whole number"),
        ("1,000.000", "whole number"),
        ("1000-2000", "whole number"),
        ("1²", "whole number"),
        ("", "missing"),
        ("ms32000", "another shuffle"),
        (str(10**20 + 1), "to 10"),
        ("9" * 5000, "too long"),
    ],
)
def test_a_refused_number_names_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_deal_number(text)


@pytest.mark.parametrize("number", [0, -1, 1.5, True, 10**21, pytest.param(10**5000, id="vast")])
def test_deal_refuses_what_is_not_a_deal_number(number):
    with pytest.raises(NotationError):
        deal("clover-leaf", number)
