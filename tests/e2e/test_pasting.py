"""Links and boards that are pasted, and the look at a board before it opens."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from clover import deal


def bare(position):
    """The fans alone, with no word of the game, the draw or the redeals."""
    return "\n".join(" ".join(map(str, fan)) for fan in position.fans if fan)


def previewed(player):
    expect(player.page.get_by_role("heading", name="Is this your board?")).to_be_visible()
    script = "(fans) => fans.map((fan) => [...fan.children].map(({dataset}) => dataset.chip))"
    fans = player.page.locator("#draft-fans > span").evaluate_all(script)
    return "\n".join(" ".join(fan) for fan in fans if fan)


def test_a_board_is_shown_before_it_opens_or_its_fault_is_named_as_text(seated):
    own = seated.switch("clover-leaf").follow_line(1)
    pasted = deal("alexander-the-great", 5)
    seated.paste(f"{pasted}\n7D 8D <img>")
    expect(seated.dialog.get_by_role("alert")).to_contain_text("<img")
    seated.paste(str(pasted).lower())
    assert (previewed(seated), seated.position) == (bare(pasted), own)
    expect(seated.page.locator("#draft-home")).to_contain_text("4 cards are in no fan")
    seated.press("Play it")
    seated.expect_position(pasted)
    seated.back().expect_position(own)
    seated.menu("1 unfinished")
    seated.hit(seated.dialog.get_by_role("button", name="Position"))
    seated.expect_position(pasted)
    seated.play(move := pasted.legal_moves()[0])
    assert seated.reload().position == pasted.play(move)


def test_a_board_that_does_not_say_whether_its_draw_is_used_waits_for_the_answer(phone):
    board = deal("midnight-clover", 6).play("2H>top")
    phone.show("midnight-clover/1").paste(bare(board))
    assert previewed(phone) == bare(board)
    expect(phone.button("Play it")).to_be_disabled()
    phone.dialog.get_by_label("The draw").select_option("Used")
    phone.press("Play it")
    phone.expect_position(board)
    assert phone.position == board


def test_the_game_is_chosen_and_the_fans_are_turned_round(seated):
    board = deal("fan", 8)
    turned = replace(board, fans=tuple(fan[::-1] for fan in board.fans))
    seated.show("clover-leaf/1").paste(bare(board))
    assert previewed(seated) == bare(board)
    expect(seated.button("Play it")).to_be_disabled()
    seated.dialog.get_by_role("combobox", name="Game").select_option("Fan")
    seated.press("Turn the fans round")
    assert previewed(seated) == bare(turned)
    seated.press("Play it")
    seated.expect_position(turned)
    assert seated.position == turned


def test_a_paste_may_be_a_chat_message_or_another_programs_board(seated):
    seated.show("clover-leaf/1").paste(f"Try this one: {seated.host.url}#fan/7, it's hard!")
    seated.expect_position(deal("fan", 7))
    expect(seated.dialog).to_have_count(0)
    piles = [[str(card).replace("T", "10") for card in fan] for fan in deal("fan", 9).fans]
    seated.paste(json.dumps({"tableau piles": piles}))
    seated.press("Play it")
    seated.expect_position(deal("fan", 9))
