// Fetches the runtime all at once, shows how far it has got, and says so when it cannot start.

const STALL_SECONDS = 30;
const DOWNLOAD_SHARE = 0.7;
const STAGES = { "Loaded interpreter": 0.9, "Loaded Pyodide": 0.95 };
// On a busy device Chromium now and then aborts a request for a module, even one that is cached.
const importing = (path) => import(`./${path}`).catch(() => import(`./${path}`));
const load = (name) => importing(`${clover.app}/${name}.js`);
const networkFetch = window.fetch.bind(window);
// The service worker has checked these files already, and has them at hand.
const isCached = () => Boolean(navigator.serviceWorker?.controller);
let watchdog;
// Why a module that was fetched ahead did not come. That is no failure yet: its import asks again.
let lostModule;

function showFailure(text, canRetry = true) {
  root.dataset.state = "failed";
  document.getElementById("failure-text").textContent = text;
  document.getElementById("retry").hidden = !canRetry;
}

clover.fail = (cause, canRetry) => {
  if (isLoading())
    showFailure(language.say("FAILED", { cause: cause.trim().replace(/\.$/, "") }), canRetry);
};

function uncaught(error) {
  // Python reports its own errors in play, except the one that kills it.
  if (error?.pyodide_fatal_error) showFailure(language.say("STOPPED"));
  // Later, so that a file's own report of its fault comes first.
  else setTimeout(clover.fail, 300, error?.message ?? language.say("NO_RUNTIME"));
}

function advance(share) {
  const bar = document.getElementById("progress");
  if (share > bar.value + 0.02) bar.value = share;
  clearTimeout(watchdog);
  watchdog = setTimeout(() => clover.fail(language.say("STALLED")), STALL_SECONDS * 1000);
}

function preload() {
  const total = Object.values(clover.preload).reduce((sum, size) => sum + size, 0);
  const responses = new Map();
  let arrived = 0;

  function count(bytes) {
    arrived += bytes;
    advance((DOWNLOAD_SHARE * arrived) / total);
  }

  async function measure(response, size) {
    if (!response.ok) throw new Error();
    if (isCached()) return count(size);
    const reader = response.clone().body.getReader();
    let missing = size;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      missing -= chunk.value.length;
      count(chunk.value.length);
    }
    if (missing) throw new Error();
  }

  for (const [path, size] of Object.entries(clover.preload)) {
    const url = new URL(path, location.href).href;
    const cause = () => language.say("NO_FILE", { name: path.split("/").pop() });
    if (/\.m?js$/.test(path)) {
      const onerror = () => {
        lostModule = cause();
      };
      const link = { rel: "modulepreload", href: url, onload: () => count(size), onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    } else {
      const response = networkFetch(url);
      response.then((found) => measure(found, size)).catch(() => clover.fail(cause()));
      responses.set(url, response);
    }
  }

  // The runtime is handed these very responses, so no file is sent twice on any host.
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    const response = responses.get(url) ?? networkFetch(resource, options);
    responses.delete(url);
    if (!responses.size) window.fetch = networkFetch;
    return response;
  };
}

function start() {
  const image = load("image");
  preload();
  Promise.all([image, load("interpreter")])
    // A start that has been reported as failed must not go on behind the message.
    .then(() => isLoading() && importing(clover.core))
    .catch(() => clover.fail(lostModule ?? language.say("NO_SCRIPT")));
}

addEventListener("py:progress", (event) => advance(STAGES[event.detail] ?? 0));
addEventListener("error", (event) => uncaught(event.error));
addEventListener("unhandledrejection", (event) => uncaught(event.reason));

document.getElementById("retry").addEventListener("click", async (event) => {
  event.target.disabled = true;
  clover.retrying = true;
  // A broken copy may sit in the browser's cache, where a plain reload would find it again.
  const options = { cache: "reload", signal: AbortSignal.timeout(8000) };
  const refetch = async (path) => (await networkFetch(path, options)).arrayBuffer();
  const dropImage = async () => (await load("image")).dropImage();
  const files = [...Object.keys(clover.preload), language.file].filter(Boolean);
  await Promise.allSettled([dropImage(), ...files.map(refetch)]);
  location.reload();
});

clover.makeImage = async () => {
  if (root.hasAttribute("data-quick") || !window.caches) return;
  const image = await load("image");
  // WebKit can lose what a worker stores in a cache that nothing else holds open.
  clover.imageCache = await image.openCache().catch(() => null);
  const fault = await image.recentFault();
  if (fault) {
    root.dataset.slow = fault;
    return;
  }
  const maker = new Worker(`${clover.app}/image-maker.js`, { type: "module" });
  maker.onmessage = maker.onerror = (event) => {
    event.preventDefault();
    maker.terminate();
    root.toggleAttribute("data-quick", event.data === true);
  };
};

// Only Chromium is known to gain by it, and only Chromium has `userAgentData`.
if (!isCached() && navigator.userAgentData) {
  const keepCode = () => new Worker(`${clover.app}/code-keeper.js`, { type: "module" });
  navigator.serviceWorker?.addEventListener("controllerchange", keepCode, { once: true });
}

if (isLoading()) {
  advance(0);
  // The cards are painted before anything is downloaded. A hidden tab has no frames to wait for.
  if (document.hidden) setTimeout(start);
  else requestAnimationFrame(() => setTimeout(start));
}
