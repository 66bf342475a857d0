"""Plays, saves, pastes and backs up in Firefox and WebKit. `docs/hosting.md` lists what it needs.

python tests/browsers/smoke.py [firefox] [webkit] [--screenshots DIR]
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

sys.path.insert(0, str(Path(__file__).parent.parent))

from clover import deal
from clover.site.assemble import site_files
from e2e.database import IS_COMMITTED, ROWS
from e2e.host import Host
from e2e.saved import of_version

RECORD_ERRORS = """
window.problems = [];
console.error = (...parts) => problems.push(parts.join(" "));
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) => problems.push(`${kind} ${event.message ?? event.reason}`));
}"""
COMPLAINTS = """return [
    ...[...document.querySelectorAll("#failure-text, #notice-text, #message, .fault")]
        .map(({textContent}) => textContent),
    document.getElementById("backup-status")?.textContent,
    ...(window.problems ?? []),
].filter(Boolean)"""
# A download is the browser's own affair, so the file is taken from its link.
CATCH_DOWNLOAD = """
const {createObjectURL} = URL;
URL.createObjectURL = (file) => {
    file.text().then((text) => (window.exported = text));
    return createObjectURL(file);
};
HTMLAnchorElement.prototype.click = () => {};"""
STORE_LOCALLY = """Object.entries(arguments[0])
    .forEach(([key, text]) => localStorage.setItem(`clover:${key}`, text))"""
ERASE = """localStorage.clear();
sessionStorage.clear();
return new Promise((done) => (indexedDB.deleteDatabase("clover").onsuccess = () => done()))"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"{names[0]} is not on PATH"
    )


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Visitor:
    def __init__(self, driver, host, pictures):
        self.driver, self.host, self._pictures = driver, host, pictures
        self.run = driver.execute_script

    def until(self, condition, what):
        try:
            return WebDriverWait(self.driver, 120, 0.1).until(lambda _: condition())
        except TimeoutException:
            return self.fail(f"Waited in vain for {what}")

    def fail(self, cause):
        self.screenshot("failure")
        sys.exit(f"{cause}. The page says: {self.run(COMPLAINTS)}")

    def has(self, selector):
        return bool(self.driver.find_elements("css selector", selector))

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector), selector)

    def at_rest(self, selector):
        self.find(selector)
        moving = "return document.getAnimations().some((each) => each.playState === 'running')"
        self.until(lambda: not self.run(moving), "stillness")
        return self.find(selector)

    def act(self):
        return webdriver.ActionChains(self.driver)

    def step_out(self):
        """To a page of the same origin that is not the game."""
        if self.has("html[data-state]"):
            assert self.run("return problems") == []
        self.driver.get(self.host.url + "licences/index.txt")

    def visit(self, link=""):
        """Gives the milliseconds until it was ready."""
        self.step_out()
        self.driver.get(self.host.url + link)
        self.run(RECORD_ERRORS)
        self.find("html:not([data-state=loading])")
        assert self.has("html[data-state=ready]"), self.run(COMPLAINTS)
        return self.run("return performance.now()")

    def stored(self, prefix):
        self.until(lambda: self.run(f"return ({IS_COMMITTED})()"), "an empty journal")
        return {
            k: text for k, text in self.run(f"return ({ROWS})()").items() if k.startswith(prefix)
        }

    def screenshot(self, label):
        if self._pictures:
            self.driver.save_screenshot(f"{self._pictures}-{label}.png")


def play(visitor):
    first = visitor.visit("#clover-leaf/617")
    visitor.act().click(visitor.find("#card-2C")).perform()
    visitor.find("#card-2C[data-pile=home]")
    visitor.act().drag_and_drop(visitor.at_rest("#card-7C"), visitor.find("#card-6C")).perform()
    visitor.find("#card-7C[data-pile='10']")
    visitor.act().send_keys("u").perform()
    visitor.find("#card-7C[data-pile='1']")
    visitor.find("#hint").click()
    visitor.at_rest("[data-hint]")
    visitor.screenshot("table")
    visitor.find("html[data-offline][data-quick]")
    assert any("7C" in text for text in visitor.stored("game/").values())
    return first


def win_offline(visitor):
    visitor.step_out()
    # The database alone must have the game.
    visitor.run("localStorage.clear(); sessionStorage.clear()")
    visitor.host.stop()
    again = visitor.visit()
    assert visitor.has("html[data-quick]"), "the image was not restored"
    visitor.find("#card-2C[data-pile=home]")
    while not visitor.has("[data-won]"):
        visitor.find("#hint").click()
        visitor.find("[data-verdict]:not([data-verdict=thinking])")
        if visitor.has("[data-verdict=lost], [data-verdict=unknown]"):
            visitor.fail("The hints did not win")
    visitor.at_rest("#victory")
    visitor.screenshot("win")
    assert len(visitor.stored("result/")) == len(visitor.stored("moves/")) == 1
    return again


def back_up(visitor, file):
    """Export the win, and import it into what an older release stored."""
    results = visitor.stored("result/")
    visitor.find("[data-action=settings]").click()
    visitor.run(CATCH_DOWNLOAD)
    visitor.at_rest("#settings-dialog[open] [data-action=export]").click()
    file.write_text(visitor.until(lambda: visitor.run("return window.exported"), "the export"))
    visitor.screenshot("settings")
    assert len(json.loads(file.read_text())["moves"]) == 1
    visitor.step_out()
    visitor.run(ERASE)
    visitor.run(STORE_LOCALLY, old := of_version(2))
    visitor.visit()
    visitor.find("html[data-theme=dark][data-game=la-belle-lucie]")
    visitor.find("[data-action=settings]").click()
    visitor.at_rest("#settings-dialog[open]")
    # WebKit's driver will not fill a hidden field.
    visitor.run("document.getElementById('backup-file').hidden = false")
    visitor.find("#backup-file").send_keys(str(file))
    visitor.at_rest("#ask-dialog[open] .primary").click()
    visitor.until(lambda: visitor.find("#backup-status").text == "Imported.", "the import")
    assert visitor.stored("result/").keys() == {*results, *(k for k in old if "result/" in k)}
    visitor.driver.back()
    visitor.find("html[data-theme=dark]:not(:has(dialog[open]))")


def paste_and_draw(visitor):
    visitor.driver.set_window_size(500, 900)
    visitor.visit("#midnight-clover/2")
    visitor.find("#open-menu").click()
    visitor.at_rest("#menu-dialog[open] [data-action=share]").click()
    fans = deal("midnight-clover", 1).fans
    visitor.at_rest("#pasted").send_keys(", ".join("".join(map(str, fan)) for fan in fans))
    visitor.find("#share-dialog .primary").click()
    button = visitor.at_rest("#draft-dialog[open] #draft-open")
    visitor.screenshot("paste")
    button.click()
    visitor.find("html:not(:has(dialog[open]))")
    card = visitor.at_rest("#card-JD[data-pile='1'][data-depth='0']")
    up = 8 - card.size["height"] // 2
    visitor.act().move_to_element_with_offset(card, 0, up).context_click().perform()
    visitor.at_rest("html[data-draw=used]")
    visitor.screenshot("narrow")
    visitor.visit()
    visitor.find("html[data-draw=used] #card-JD[data-top]")
    visitor.step_out()


def main():
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(browsers))
    parser.add_argument("--screenshots", type=Path)
    arguments, site = parser.parse_args(), site_files()
    for name in arguments.names:
        with browsers[name]() as driver, tempfile.TemporaryDirectory() as folder:
            pictures = arguments.screenshots and arguments.screenshots / name
            visitor = Visitor(driver, Host(site), pictures)
            driver.set_window_size(1280, 860)
            first, again = play(visitor), win_offline(visitor)
            back_up(visitor, Path(folder, "backup.json"))
            paste_and_draw(visitor)
            print(
                f"{name} {driver.capabilities['browserVersion']}: played, won offline, backed up "
                f"and pasted; ready in {first:.0f} ms, and {again:.0f} ms on return"
            )


if __name__ == "__main__":
    main()
