// The image: the interpreter's memory with Clover already imported, kept on the device so that a
// return visit need not start Python from nothing. One that is missing or unsound costs only time.

const folder = new URL(".", import.meta.url);
const CACHE = `clover:${new URL("..", folder).pathname}:${folder.pathname.split("/").at(-2)}`;
const KEY = new URL("image", folder);
const BLOCK = 2 ** 20;
const PATIENCE = 3000;

// A browser that has been updated may run the interpreter another way, so it is part of the seal.
async function seal(bytes, layout) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return encodeURIComponent(`${hash.join()} ${layout} ${navigator.userAgent}`);
}

export const openCache = () => caches.open(CACHE);
export const dropImage = () => caches.delete(CACHE).catch(() => {});

// Pyodide's snapshot is a header, whose second word is its length, and then the whole memory.
// The layout says where each stored block belongs. The rest are zeros that nothing has touched.
export async function storeImage(snapshot) {
  const start = new DataView(snapshot.buffer).getUint32(4, true);
  const block = (at) => snapshot.subarray(start + at, start + at + BLOCK);
  const places = [];
  for (let at = 0; block(at).length; at += BLOCK) if (block(at).some(Boolean)) places.push(at);
  const bytes = await new Blob([snapshot.subarray(0, start), ...places.map(block)]).arrayBuffer();
  const layout = [start, ...places].join();
  const headers = { layout, seal: await seal(bytes, layout) };
  await (await openCache()).put(KEY, new Response(bytes, { headers }));
}

async function read() {
  const response = await caches.match(KEY, { cacheName: CACHE });
  if (!response) return null;
  const layout = response.headers.get("layout");
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (response.headers.get("seal") !== (await seal(bytes, layout))) return null;
  const [start, ...places] = layout.split(",").map(Number);
  const block = (index) => bytes.subarray(start + index * BLOCK, start + (index + 1) * BLOCK);
  return {
    header: bytes.slice(0, start),
    writeTo(memory) {
      for (const [index, at] of places.entries()) memory.set(block(index), at);
    },
  };
}

// Begun at once, so that it is read while the runtime loads.
let reading = read().catch(() => null);

export function takeImage() {
  const late = new Promise((giveUp) => setTimeout(giveUp, PATIENCE, null));
  const found = Promise.race([reading, late]);
  reading = null;
  return found;
}
