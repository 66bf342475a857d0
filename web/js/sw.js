// The service worker. The build puts `RELEASE` above: every file of the site, with its hash.
//
// A release takes over only when all its files are stored and checked. Open pages are not
// disturbed: their files have other addresses, and stay cached until no page needs them.

const SCOPE = new URL(registration.scope);
const PREFIX = `clover:${SCOPE.pathname}:`;
const OWN = PREFIX + RELEASE.name;
const RUNTIME = PREFIX + RELEASE.runtime;
const IMAGE = PREFIX + RELEASE.app;

const cacheFor = (path) => (path.startsWith(RELEASE.runtime) ? RUNTIME : OWN);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function store([path, integrity]) {
  const cache = await caches.open(cacheFor(path));
  if (await cache.match(path)) return;
  // The browser's own cache is tried first. The hash tells a stale or broken copy.
  const hashed = path.startsWith(RELEASE.runtime) || path.startsWith(RELEASE.app);
  const fresh = () => fetch(path, { integrity, cache: "reload" });
  const response = await (hashed ? fetch(path, { integrity }).catch(fresh) : fresh());
  // A response that was redirected cannot answer a navigation, so it is copied. No other is, since
  // Chromium keeps no compiled code for a copy.
  const copy = async () => new Response(await response.blob(), { headers: response.headers });
  await cache.put(path, response.redirected ? await copy() : response);
}

const storeAll = () => Promise.all(Object.entries(RELEASE.files).map(store));

async function respond(request) {
  const path = new URL(request.url).pathname.slice(SCOPE.pathname.length) || "index.html";
  const found = await caches.match(path, { cacheName: cacheFor(path) });
  if (found) return found;
  // A page of an older release asks for that release's files.
  for (const cacheName of /^(app|runtime)-/.test(path) ? await ourCaches() : []) {
    const response = await caches.match(path, { cacheName });
    if (response) return response;
  }
  return fetch(request);
}

// A page asks for this once it runs. It answers whether that page is of this release.
async function checkIn({ data: release, source }) {
  await storeAll();
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(SCOPE.href)).length === 1;
  if (release === RELEASE.name && alone && !registration.installing && !registration.waiting) {
    const stale = (await ourCaches()).filter((name) => ![OWN, RUNTIME, IMAGE].includes(name));
    await Promise.all(stale.map((name) => caches.delete(name)));
  }
  source.postMessage(release === RELEASE.name ? "offline" : "update");
}

addEventListener("install", (event) => event.waitUntil(storeAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(checkIn(event).catch(() => {})));

addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.startsWith(SCOPE.href) ? url.slice(SCOPE.href.length).split(/[?#]/)[0] : null;
  const ours = path === "" || path in RELEASE.files || /^(app|runtime)-[0-9a-f]{12}\//.test(path);
  if (method === "GET" && ours) event.respondWith(respond(event.request));
});
