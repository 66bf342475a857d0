"""The page in other languages: which it takes, what it fetches, and that nothing is left over."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

import pseudo
from clover import GAMES, Card
from clover.site import page
from clover.site.art.glyphs import LETTERS
from clover.site.languages import catalogues
from clover.site.languages.compiling import Translation, file_of
from clover.words.arguments import Need
from clover.words.records import Win
from e2e.screens import TOURS, View, act, faults_of, sweep, the_dialogs

SMALL = View(360, 640, large=True)
_OF_LINKS = re.compile("|".join(("not-a-game", *GAMES)))
thorough = pytest.mark.thorough

# Latin words in all that can be seen or heard.
_ENGLISH = """() => {
    const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.getElementById("app");
    const isThere = (each) => each.checkVisibility({visibilityProperty: true});
    const texts = [document.title, document.getElementById("spoken").textContent];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const parent = walker.currentNode.parentElement;
        if (isThere(parent.closest("select") ?? parent) && !parent.closest("[lang]:not(html)"))
            texts.push(walker.currentNode.data);
    }
    for (const each of [scope, ...scope.querySelectorAll("*")].filter(isThere)) {
        texts.push(each.ariaLabel, each.ariaDescription, each.title, each.placeholder);
        for (const part of ["::before", "::after"])
            texts.push(getComputedStyle(each, part).content.match(/"(.*)"/)?.[1]);
    }
    return [...new Set(texts.filter((text) => /[a-z]{2}/.test(text ?? "")))];
}"""


def speaking(player, *tags):
    player.page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: {json.dumps(tags)}}})"
    )
    return player


def said(tag, message):
    return Translation(catalogues.read(catalogues.FOLDER / f"{tag}.po")).text(message)


def glyph(player, card):
    return player.card(card).locator(".rank path").get_attribute("d")


@pytest.mark.parametrize(
    "tours", [[the_dialogs], pytest.param(TOURS, marks=thorough)], ids=["dialogs", "all"]
)
@pytest.mark.timeout(400)
def test_a_longer_language_comes_alone_with_no_flash_and_leaves_no_english(arrive, host, tours):
    (name,) = (each for each in host.files if each.endswith("language-ru.json"))
    host.files[name] = file_of(Translation(pseudo.catalogue()), page.messages())
    player = arrive(SMALL, locale="ru-RU", service_workers="block")
    come = host.hold(name)
    player.open("clover-leaf/617", wait=False)
    expect(player.card("QH")).to_be_visible()
    assert glyph(player, "QH") == LETTERS["Д"] and player.page.locator("#app").inner_text() == ""
    come.set()
    player.ready()
    assert [sent for sent, _ in host.sent if "language-" in sent] == [name]
    assert player.page.get_attribute("html", "lang") == "ru"
    faults = []
    for tour in tours:
        player.start_over()
        for screen in tour(player):
            player.still()
            ((cut, _),) = sweep(player, [SMALL]).values()
            # A link's own words are the same in every language.
            latin = (_OF_LINKS.sub("", text) for text in player.page.evaluate(_ENGLISH))
            english = (f"English: {text}" for text in latin if re.search("[a-z]{2}", text))
            faults += [f"{screen}: {fault}" for fault in (*cut, *english)]
    player.forgive("Service Worker registration blocked")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "tag",
    [tag if tag == "de" else pytest.param(tag, marks=thorough) for tag in catalogues.read_all()],
)
def test_a_language_chosen_in_settings_plays_a_whole_game_with_the_coach_offline(player, tag):
    player.open("clover-leaf/617").play("2C>home", "6C>1")
    lost = player.position
    player.menu("Settings")
    with player.page.expect_event("load"):
        player.page.select_option("#setting-language", tag)
    player.ready().wait(f"html[lang={tag}]")
    assert player.position == lost
    manifest = "async () => (await fetch(document.querySelector('[rel=manifest]').href)).json()"
    assert player.page.evaluate(manifest)["lang"] == tag
    act(player, "hint", until="#offer-why:not([hidden])")
    act(player, "why", until="[data-core]")
    act(player, "step")
    six, five, eight = map(Card.parse, ("6C", "5C", "8D"))
    expect(player.message).to_have_text(
        said(tag, Need.PLACE(card=six, places=(five,), under=(eight,)))
    )
    act(player, "leave", until="#offer-rewind:not([hidden])")
    act(player, "rewind", until="[data-avoid]")
    player.win_by_hints()
    expect(player.page.locator("#victory-title")).to_have_text(said(tag, Win.WON()))


@thorough
@pytest.mark.timeout(400)
@pytest.mark.parametrize("tag", catalogues.read_all())
def test_nothing_is_cut_off_in_a_real_language(player, tag):
    assert faults_of(speaking(player, tag).open(), TOURS, [SMALL]) == []


def test_the_chips_have_the_letters_of_the_cards_and_both_can_be_the_usual_ones(player):
    def letters():
        act(player, "tap", "JS", until='#message [data-chip="JS"]')
        chip = player.page.locator('#message [data-chip="JS"]')
        assert (
            chip.get_attribute("translate") == player.card("JS").get_attribute("translate") == "no"
        )
        return chip.text_content(), glyph(player, "JS") == LETTERS["V"]

    speaking(player, "nl", "fr-CA", "en").open("clover-leaf/617")
    assert letters() == ("V♠", True)
    act(player, "settings", until="#settings-dialog[open]")
    with player.page.expect_event("load"):
        player.hit(player.page.locator("#setting-own_letters"))
    player.ready()
    assert letters() == ("J♠", False)


def test_in_the_united_states_the_week_starts_on_sunday_and_the_month_comes_first(player):
    speaking(player, "en-US").set_date(datetime(2027, 1, 6, 12)).open()
    act(player, "calendar", until="#calendar-dialog[open] #days button")
    assert player.page.locator("#weekdays span").all_inner_texts()[:2] == ["Sun", "Mon"]
    expect(player.button("Jan 6, 2027")).to_be_visible()


def test_a_start_that_fails_says_so_in_the_readers_language(arrive, host):
    host.faults["*/language-ja.json"] = "missing"
    player = arrive(locale="ja-JP").open(wait=False)
    player.wait("html[data-state=failed][lang=ja]")
    text = player.page.locator("#failure").inner_text()
    assert "language-ja.json" in text and "missing" not in text and "Retry" not in text
    player.forgive("404")
