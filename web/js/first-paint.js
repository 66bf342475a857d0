// Shows the table before Python is up, by replaying a scene that Python made earlier,
// and keeps what the player taps meanwhile. `clover` is all that this shares with Python.
"use strict";

const root = document.documentElement;
const clover = (window.clover = JSON.parse(document.getElementById("build").textContent));
const isLoading = () => root.dataset.state === "loading";

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(`clover:${key}`));
  } catch {
    return null;
  }
}

function paint(scene) {
  for (const [id, attributes] of Object.entries(scene)) {
    const element = document.getElementById(id);
    for (const [name, value] of Object.entries(attributes)) {
      if (name === "text") element.textContent = value;
      else if (name === "style") element.style.cssText = value;
      else if (value === null) element.removeAttribute(name);
      else if (/^(data-|aria-|hidden$)/.test(name)) element.setAttribute(name, value);
    }
  }
}

function paintEarly() {
  const saved = stored("snapshot");
  const snapshot = saved?.stamp === clover.stamp ? saved : stored("last") ? null : clover.first;
  const link = location.hash.slice(1);
  root.dataset.theme = stored("settings")?.theme ?? "auto";
  delete root.dataset.game;
  clover.shown = "";
  if (!snapshot || (link && link !== snapshot.address)) return;
  try {
    paint(snapshot.scene);
    clover.shown = snapshot.key;
  } catch {
    // The snapshot is disposable: without one, the table waits for Python.
    delete root.dataset.game;
  }
}

// Python replaces `clover.act` once it has played the queue.
clover.queue = [];
clover.act = (action, value) => {
  const entry = `${action} ${value}`;
  // A second tap on a card that has not moved yet is impatience, not a second move.
  if (!clover.queue.includes(entry)) clover.queue.push(entry);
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
addEventListener("hashchange", () => {
  if (!isLoading()) return;
  clover.queue.length = 0;
  paintEarly();
});

paintEarly();
