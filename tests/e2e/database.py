"""The profile in a browser, read and written from beside the page, as another tab would."""

import json
from pathlib import Path

from clover.profile.saves.places import Tier

_SCRIPT = (Path(__file__).parents[2] / "web" / "js" / "database.js").read_text()

# On a page that is not the game, the site's own script opens the database.
_OPEN = f"() => {{ const across = (text) => text; window.clover = {{}}; {_SCRIPT} }}"
ROWS = """async () => {
    const texts = {};
    for (const tier of [0, 1, 2]) {
        const answer = await clover.database.page(tier, 0, 0);
        const [, rows] = JSON.parse(answer.buffer ? new TextDecoder().decode(answer) : answer);
        for (const [key, text] of rows) texts[key] = text;
    }
    return texts;
}"""
IS_COMMITTED = '() => !Object.keys(localStorage).some((key) => key.startsWith("clover:journal/"))'
_WRITE = """async ({rows, erase}) => {
    await clover.database.page(0, 0, 1);
    const request = indexedDB.open("clover");
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction("rows", "readwrite");
    const store = transaction.objectStore("rows");
    store.get("").onsuccess = ({target: {result: counter}}) => {
        if (erase) store.clear();
        for (const row of JSON.parse(rows)) store.put({...row, turn: ++counter.turn});
        store.put({...counter, epoch: counter.epoch + erase});
    };
    await new Promise((done) => (transaction.oncomplete = done));
    request.result.close();
}"""
# The page has taken in one message by the time that it has read to the end for the next.
_TELL = """async () => {
    const {database} = clover;
    const {page} = database;
    for (const _ of [1, 2]) {
        await new Promise((done) => {
            let hasBegun = false;
            database.page = (tier, ...rest) => {
                const answer = page(tier, ...rest);
                if (tier && hasBegun) answer.then(done);
                hasBegun ||= !tier;
                return answer;
            };
            document.dispatchEvent(new Event("visibilitychange"));
        });
    }
    database.page = page;
}"""
_DELETE = """() => new Promise((done) => {
    localStorage.clear();
    indexedDB.deleteDatabase("clover").onsuccess = () => done();
})"""


def read(page):
    _reach(page)
    return json.loads(page.evaluate(f"async () => JSON.stringify(await ({ROWS})())"))


def write(page, texts, erase=False):
    _reach(page)
    rows = [{"key": key, "text": text, "tier": Tier.of(key)} for key, text in texts.items()]
    page.evaluate(_WRITE, {"rows": json.dumps(rows), "erase": int(erase)})


def tell(page):
    """Have the running page look at the storage, as it does when it comes back into view."""
    page.evaluate(_TELL)


def delete(page):
    page.evaluate(_DELETE)


def _reach(page):
    if not page.evaluate("Boolean(window.clover)"):
        page.evaluate(_OPEN)
