"""A seeded random player. After every action the page must show the stored game's 52 cards."""

import json
import random

from clover import GAMES
from clover.play.saves.formats import read_game
from e2e.player import DESKTOP, PHONE

_SIZES = (DESKTOP, PHONE, (844, 390), (320, 568), (768, 1024))
_STATE = """() => {
    const slot = JSON.parse(localStorage["clover:last"]).slot;
    return localStorage[`clover:${slot}`];
}"""


class Monkey:
    def __init__(self, player, seed, reloads=True):
        self.player, self.page, self.chance = player, player.page, random.Random(seed)
        self.actions = {
            self.tap: 20,
            self.drag: 25,
            self.draw: 2,
            self.key: 25,
            self.hint: 20,
            self.switch: 3,
            self.new_deal: 1,
            self.resize: 3,
            player.reload: int(reloads),
        }

    def run(self, count):
        for action in self.chance.choices(list(self.actions), list(self.actions.values()), k=count):
            action()
            if self.player.dialog.count():
                self.page.keyboard.press("Escape")
            self.check()

    def check(self):
        game = read_game(json.loads(self.page.evaluate(_STATE)))
        assert self.player.position == game.position
        assert not self.player.marked("dragged")
        assert self.player.problems == []

    def spot(self, element):
        """Where the element is this instant, gliding or not."""
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * self.chance.random()

    def any_card(self):
        return self.page.locator("[data-card]").nth(self.chance.randrange(52))

    def tap(self):
        if not self.player.is_won:
            self.page.mouse.click(*self.spot(self.any_card()))

    def draw(self):
        self.page.mouse.click(*self.spot(self.any_card()), button="right")

    def drag(self):
        position = self.player.position
        moves = [move for move in position.legal_moves() if move.to != "top"]
        if moves and not position.is_won:
            move = self.chance.choice(moves)
            target = self.player.place(move) if self.chance.random() < 0.8 else self.any_card()
            self.page.mouse.move(*self.spot(self.player.card(move.card)))
            self.page.mouse.down()
            self.page.mouse.move(*self.spot(target), steps=2)
            if self.chance.random() < 0.05:
                self.key()
            self.page.mouse.up()

    def key(self):
        keys = ["u", "u", "r", "w", "d", "Space", "Enter", "ArrowDown", "ArrowRight"]
        key = self.chance.choice(keys)
        on_table = self.page.evaluate("document.activeElement.matches('[data-fan], [data-home]')")
        self.page.keyboard.press(key if on_table or len(key) == 1 else "ArrowDown")

    def hint(self):
        self.page.keyboard.press("h")
        if self.chance.random() < 0.7:
            self.player.wait("[data-verdict]:not([data-verdict=thinking])")
            self.page.keyboard.press("h")

    def switch(self):
        rules = self.chance.choice(list(GAMES.values()))
        self.player.menu(rules.name)
        self.player.wait(f"html[data-game={rules.id}]")

    def new_deal(self):
        address = self.page.url
        self.page.keyboard.press("n")
        self.player.until(
            "(old) => location.href !== old || document.querySelector(':modal')", address
        )
        if self.player.dialog.count():
            self.player.press("Give up and deal")
        self.player.until("(old) => location.href !== old", address)

    def resize(self):
        width, height = self.chance.choice(_SIZES)
        self.page.set_viewport_size({"width": width, "height": height})
