"""The review."""

from playwright.sync_api import expect

from clover import deal, solve
from positions import first_mistake


def give_up_after_an_undone_mistake(player):
    number, moves = first_mistake("clover-leaf")
    player.show(f"clover-leaf/{number}").play(moves[0])
    player.press("Undo")
    player.follow_line(2)
    player.menu("Give up")
    player.press("Give up and review")
    expect(player.message).to_contain_text("Can you find a better move?")
    return deal("clover-leaf", number), moves[0]


def test_it_opens_before_an_undone_mistake_and_marks_the_moves_once_one_is_tried(phone):
    start, mistake = give_up_after_an_undone_mistake(phone)
    phone.expect_position(start)
    assert not phone.marked("safe") and not phone.marked("fatal")
    expect(phone.page.locator("#stretches .lost.undone")).to_have_count(1)
    phone.press("Summary")
    expect(phone.dialog).to_contain_text(
        f"The solver found a win in {len(solve(start).line)} moves"
    )
    assert phone.figures().items() >= {"Moves": "2", "Hints": "0", "Undos": "1"}.items()
    phone.press("Close")
    phone.play(mistake)
    expect(phone.message).to_contain_text("That loses the game")
    phone.press("Undo")
    phone.wait("[data-fatal]")
    for mark, verdict in (("safe", "winnable"), ("fatal", "lost")):
        moves = (move for move in start.legal_moves() if solve(start.play(move)).verdict == verdict)
        assert phone.marked(mark) == {f"card-{move.card}" for move in moves}
    phone.play(safe := solve(start).line[0])
    phone.press("Try again")
    expect(phone.page.locator("html[data-stage]")).to_have_count(0)
    assert phone.position == start.play(safe)
    phone.win_by_hints()
    assert [result["outcome"] for result in phone.results()] == ["passed"]


def test_the_timeline_is_dragged_and_stepped_and_a_trap_leads_to_its_ring(phone):
    phone.show("clover-leaf/617").follow_line(3)
    phone.menu("Give up")
    phone.press("Give up and review")
    expect(phone.message).to_contain_text("You avoided")
    slider = phone.page.get_by_role("slider", name="Timeline")
    box = slider.bounding_box()
    y = box["y"] + box["height"] / 2
    phone.swipe((box["x"] + box["width"] / 3, y), (box["x"] + box["width"] - 2, y))
    expect(phone.message).to_contain_text("Move 3:")
    phone.keys("u", "u")
    slider.press("ArrowLeft")
    phone.expect_position(deal("clover-leaf", 617))
    phone.press("Summary")
    phone.hit(phone.dialog.get_by_role("button", name="Why? 6 of clubs onto 7 of clubs"))
    phone.wait("#card-6C[data-core]")
    phone.back().wait("html[data-stage=analysis]")


def test_records_open_a_finished_games_review_later(seated):
    start, _ = give_up_after_an_undone_mistake(seated)
    seated.show("clover-leaf/617").menu("Records")
    seated.hit(seated.dialog.get_by_text("Recent deals"))
    seated.hit(seated.dialog.get_by_role("button", name="Review deal"))
    seated.expect_position(start)
    seated.keys("Escape")
    seated.expect_position(deal("clover-leaf", 617))
