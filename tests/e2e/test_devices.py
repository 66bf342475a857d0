"""What particular browsers do, as far as Chromium can play their parts."""

import io

from PIL import Image
from playwright.sync_api import expect

ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/140.0.0.0 Mobile Safari/537.36"
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"

# As on iOS, the sound starts only when a gesture asks, and stops when the screen locks.
SENSES = """window.felt = [];
    navigator.vibrate = () => felt.push("shake");
    OscillatorNode.prototype.start = () => felt.push("note");
    OscillatorNode.prototype.stop = () => {};
    window.audio = {state: "suspended", mayStart: true};
    Object.defineProperty(AudioContext.prototype, "state", {get: () => audio.state});
    AudioContext.prototype.resume = async () => { if (audio.mayStart) audio.state = "running" };"""
PERSISTENCE = """window.asked = 0;
    navigator.storage.persisted = async () => "granted" in sessionStorage;
    navigator.storage.persist = async () => (asked++, false);"""


def test_no_field_is_small_enough_for_an_iphone_to_zoom_in_on(phone):
    fields = phone.page.locator(
        "select, textarea, input:not([type=checkbox], [type=range], [hidden])"
    )
    sizes = fields.evaluate_all("(all) => all.map((e) => [e.id, getComputedStyle(e).fontSize])")
    assert "level" in dict(sizes)
    assert [name for name, size in sizes if float(size.removesuffix("px")) < 16] == []


def test_a_browser_that_forces_pages_dark_leaves_the_light_cards_light(seated):
    def is_light(scheme):
        seated.page.evaluate("(to) => { document.documentElement.style.colorScheme = to }", scheme)
        picture = Image.open(io.BytesIO(seated.card("2C").screenshot())).convert("L")
        return sum(picture.histogram()[200:]) > picture.width * picture.height / 2

    seated.show("clover-leaf/617").set("Theme", "Light")
    seated.page.emulate_media(color_scheme="dark")
    seated.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    try:
        # A page that only prefers the light is darkened.
        assert [is_light("light"), is_light("")] == [False, True]
    finally:
        seated.devtools.send("Emulation.setAutoDarkModeOverride", {})
        seated.page.emulate_media(color_scheme="light")


def test_sound_and_vibration_are_off_until_chosen_and_sound_comes_back_on_a_tap(player):
    def felt_on(act, *given):
        act(*given)
        return player.page.evaluate("felt.splice(0)")

    player.pose_as(ANDROID).page.add_init_script(SENSES)
    player.open("clover-leaf/617")
    assert felt_on(player.click, "2C") == []
    player.set("Sound", True)
    player.set("Vibration", True)
    assert felt_on(player.click, "2S") == ["shake", "note"]
    player.page.evaluate("audio = {state: 'interrupted', mayStart: false}")
    assert felt_on(player.click, "QH") == ["shake"]
    player.page.evaluate("audio.mayStart = true")
    assert felt_on(player.press, "Undo") == ["note"]


def test_a_desktop_has_no_switch_for_vibration(seated):
    seated.menu("Settings")
    expect(seated.dialog.get_by_label("Sound")).to_be_visible()
    expect(seated.dialog.get_by_label("Vibration")).to_be_hidden()


def asks_in_a_visit(player):
    player.step_out()
    assert player.open().page.evaluate("asked") == 0
    player.follow_line(2)
    player.stored()
    return player.page.evaluate("asked")


def test_persistent_storage_is_asked_for_once_a_visit_until_it_is_granted(player):
    player.page.add_init_script(PERSISTENCE)
    assert [asks_in_a_visit(player) for _ in range(2)] == [1, 1]
    player.page.evaluate("sessionStorage.granted = 1")
    assert asks_in_a_visit(player) == 0


def test_firefox_is_asked_only_once_since_it_prompts_and_has_no_switch_for_vibration(player):
    player.pose_as(FIREFOX).page.add_init_script(PERSISTENCE)
    assert [asks_in_a_visit(player) for _ in range(2)] == [1, 0]
    player.menu("Settings")
    expect(player.dialog.get_by_label("Sound")).to_be_visible()
    expect(player.dialog.get_by_label("Vibration")).to_be_hidden()


def test_a_browser_whose_languages_are_no_language_tags_gets_english(player):
    player.page.add_init_script(
        """Object.defineProperty(navigator, "languages", {value: ["c", "en-US@posix", ""]})"""
    )
    player.open("clover-leaf/617").click("2C")
    expect(player.page.locator("#move-count")).to_have_text("1 move")
