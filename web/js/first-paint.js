// Shows the table before Python is up, by replaying a scene that Python made earlier,
// and keeps what the player taps meanwhile. `clover` is all that this shares with Python.

const root = document.documentElement;
const clover = JSON.parse(document.getElementById("build").textContent);
window.clover = clover;
clover.retrying = false;
// A snapshot has its words in it.
clover.stamp += `${language.tag} ${language.chosen.own_letters}`;
const isLoading = () => root.dataset.state === "loading";

function stored(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`clover:${key}`));
  } catch {
    return null;
  }
}

// A control whose action is not on offer says so.
function withhold(actions) {
  for (const control of document.querySelectorAll("[data-action]:not(.plain)")) {
    if (actions.includes(control.dataset.action)) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
}

function paint(scene, shown = {}) {
  for (const [id, attributes] of Object.entries(scene)) {
    const element = document.getElementById(id);
    for (const [name, value] of Object.entries(attributes)) {
      if (shown[id]?.[name] === value) continue;
      if (name === "text") element.textContent = value;
      else if (name === "data-withheld") withhold(value.split(" "));
      else if (name === "style") element.style.cssText = value;
      else if (value === null) element.removeAttribute(name);
      else if (/^(data-|aria-|hidden$)/.test(name)) element.setAttribute(name, value);
    }
  }
}

// The scene as Python has drawn it. It is kept here, so that a move sends only what has changed.
const painted = {};
// The snapshot that is on the table. Python's first scene is mostly the same, and drawing that
// again would restyle every card.
let replayed = {};
clover.paint = (text) => {
  const changes = JSON.parse(text);
  paint(changes, replayed);
  replayed = {};
  for (const id of Object.keys(changes)) painted[id] = { ...painted[id], ...changes[id] };
};

// The cards that a link leads to, or else its game's empty table.
function paintComing(link, mayResume) {
  const [name, origin = "", moves] = link
    .split("?")[0]
    .toUpperCase()
    .split(/\/|%2F/);
  if (!Object.hasOwn(clover.games, name.toLowerCase())) return;
  const [game, sizes] = [
    clover.games[name.toLowerCase()],
    clover.sizes[root.dataset.print ?? "usual"],
  ];
  const table = !mayResume && link.length < 5000 && tableOf(game, origin, moves);
  const scene = table && sceneOf(game, table, sizes);
  paint(scene || sceneOf(game, dealt(game, 1n), sizes));
  const number = origin.match(/^\d{1,21}(?!\w)/);
  const title = number && !moves ? clover.coming.deal.replace("#", number[0]) : "";
  paint({ "deal-name": { text: title }, "deal-level": { text: clover.coming.note } });
  root.dataset.coming = scene ? "cards" : "empty";
  if (scene) clover.shown = table.fans.map((fan) => fan.join("")).join("-");
}

function paintEarly() {
  const link = location.hash.slice(1);
  const [own, saved] = [stored("table", "sessionStorage"), stored("snapshot")];
  // A reload keeps what this tab had. A visit that names no deal takes up what any tab had last.
  const resumed = link ? own?.address === link.slice(0, 5000) && own : saved;
  const layers = (table) => JSON.stringify(table?.layers ?? []);
  clover.resumed = JSON.stringify(resumed ? { game: resumed.game, layers: resumed.layers } : null);
  const isFresh =
    saved?.stamp === clover.stamp && (!saved.day || saved.day === new Date().toDateString());
  const isNew = !saved && !stored("last");
  const snapshot = isNew ? clover.first : isFresh && layers(saved) === layers(resumed) && saved;
  const look = saved?.scene?.root;
  root.dataset.theme = look?.["data-theme"] ?? "auto";
  for (const name of ["print", "colours", "felt", "cards", "menu"])
    if (look?.[`data-${name}`]) root.dataset[name] = look[`data-${name}`];
  delete root.dataset.game;
  delete root.dataset.coming;
  [clover.shown, replayed] = ["", {}];
  try {
    if (snapshot && (!link || link === snapshot.address)) {
      paint(snapshot.scene);
      [clover.shown, replayed] = [snapshot.key, snapshot.scene];
    } else {
      // A game that was being played is not where its link begins.
      paintComing(link, Boolean(resumed) || link.split("?")[0] === saved?.address);
    }
  } catch {
    // The snapshot is disposable: without one, the table waits for Python.
    delete root.dataset.game;
  }
}

clover.keep = (table, key, isWin) => {
  // A win is not shown again on a later day.
  const facts = { key, day: isWin ? new Date().toDateString() : null, stamp: clover.stamp };
  const snapshot = key && JSON.stringify({ ...JSON.parse(table), ...facts, scene: painted });
  try {
    sessionStorage.setItem("clover:table", table);
    localStorage.removeItem("clover:snapshot");
    if (snapshot) localStorage.setItem("clover:snapshot", snapshot);
  } catch {
    // Storage is full or refused, and the next visit waits for Python.
  }
};

// Pyodide copies text a letter at a time, so a long one crosses as bytes.
const across = (text) => (text?.length > 50000 ? new TextEncoder().encode(text) : text);
clover.hash = () => across(location.hash.slice(1));
clover.item = (key) => across(localStorage.getItem(key));
clover.setItem = (key, text) =>
  localStorage.setItem(key, typeof text === "string" ? text : new TextDecoder().decode(text));

// The keys of the storage that begin with `ours`, less that, as JSON.
clover.keys = (ours) => {
  const found = Object.getOwnPropertyNames(localStorage).filter((key) => key.startsWith(ours));
  return across(JSON.stringify(found.map((key) => key.slice(ours.length))));
};

// Python replaces `clover.act` once it has played the queue.
clover.queue = [];
clover.act = (action, value) => {
  const entry = `${action} ${value}`;
  const travel = (each) => /^(undo|redo) /.test(each);
  // Each Undo is meant. A second tap on a card that has not moved yet is only impatience.
  const since = clover.queue.slice(clover.queue.findLastIndex(travel) + 1);
  if (!since.includes(entry)) clover.queue.push(entry);
};

let pressed = null;
addEventListener("pointerdown", (event) => {
  const card = isLoading() && event.button === 0 && event.target.closest("[data-card]");
  pressed = card ? { card, x: event.clientX, y: event.clientY } : null;
});
addEventListener("pointerup", (event) => {
  if (pressed && Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < 24) {
    pressed.card.toggleAttribute("data-waiting", isLoading());
    clover.act("tap", pressed.card.dataset.card);
  }
  pressed = null;
});
addEventListener("click", (event) => {
  const button = isLoading() && event.target.closest("[data-action]");
  if (button) clover.act(button.dataset.action, button.dataset.value ?? "");
});
addEventListener("keydown", (event) => {
  const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code?.replace("Key", "");
  const action = { u: "undo", r: "redo", h: "hint" }[letter?.toLowerCase()];
  if (isLoading() && action && !(event.ctrlKey || event.metaKey || event.altKey))
    clover.act(action, "");
});
addEventListener("hashchange", () => {
  if (!isLoading()) return;
  clover.queue.length = 0;
  paintEarly();
});

if (isLoading()) paintEarly();
