"""La Belle Lucie on a phone: the merci, and the score of a round."""

from dataclasses import replace

from playwright.sync_api import expect

from positions import table

MERCI = "three-shuffles-and-a-draw"


def test_the_merci_takes_the_place_of_redeal_and_lights_the_cards_that_it_can_play(phone):
    phone.switch(MERCI)
    last = table(MERCI, "JC KC QC", "KS QS KH")
    phone.show(replace(last, redeals=1, deal=7))
    expect(phone.button("Draw")).to_be_hidden()
    phone.click("JC", button="right")
    expect(phone.message).to_contain_text("only after the last redeal")

    phone.show(last)
    expect(phone.button("Redeal")).to_be_hidden()
    phone.press("Draw")
    phone.wait("[data-drawable]")
    assert phone.marked("drawable") == {"card-JC", "card-QS"}
    phone.tap("JC")
    phone.wait("#board[data-won]")
    assert phone.marked("drawable") == set()


def test_a_redeal_asks_and_scores_the_round_and_going_back_asks_too(phone):
    phone.show("la-belle-lucie/2")
    phone.tap("AD")
    phone.press("Redeal")
    expect(phone.dialog).to_contain_text("Going back across a redeal counts as help.")
    phone.press("Redeal anyway")
    expect(phone.message).to_contain_text("Round 1: 1 of a possible 30")
    phone.press("Undo")
    expect(phone.dialog).to_contain_text("this counts as help")
    phone.press("Keep playing")
    phone.menu("Give up")
    phone.press("Give up and review")
    phone.until_stored(lambda texts: "rounds/la-belle-lucie/2" in texts)
    phone.menu("Records")
    expect(phone.dialog).to_contain_text("Perfect rounds, without help: 0 of 1.")
