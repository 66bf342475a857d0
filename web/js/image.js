// The image: the interpreter's memory with Clover already imported, kept on the device so that a
// return visit need not start Python from nothing. One that is missing or unsound costs only time.

const folder = new URL(".", import.meta.url);
const CACHE = `clover:${new URL("..", folder).pathname}:${folder.pathname.split("/").at(-2)}`;
const KEY = new URL("image", folder);
const FAULT = new URL("image-fault", folder);
const DAY = 86_400_000;
const BLOCK = 65536;
const PATIENCE = 3000;

// A checksum, against damage. A browser that has been updated may run the interpreter another way,
// so it is part of the seal.
async function seal(buffer, layout) {
  const sum = new Uint32Array(await crypto.subtle.digest("SHA-256", buffer));
  return encodeURIComponent(`${sum} ${layout} ${navigator.userAgent}`);
}

export const openCache = () => caches.open(CACHE);
export const dropImage = () => caches.delete(CACHE).catch(() => {});

const lastFault = async () => (await caches.match(FAULT, { cacheName: CACHE }))?.json();

// An image that cannot be made or restored would cost every visit a few seconds of work. So the
// cause is kept, and the next try waits a day, then two, then four.
export async function noteFault(error) {
  const count = ((await lastFault())?.count ?? 0) + 1;
  const fault = { cause: String(error), count, until: Date.now() + DAY * 2 ** (count - 1) };
  const cache = await openCache();
  await cache.delete(KEY);
  await cache.put(FAULT, new Response(JSON.stringify(fault)));
}

export async function recentFault() {
  const fault = await lastFault().catch(() => null);
  return fault?.until > Date.now() ? fault.cause : null;
}

// Pyodide's snapshot is a header, whose second word is its length, and then the whole memory.
// Only the blocks that differ from `blank`, a new interpreter's memory, are stored.
export async function storeImage(snapshot, blank) {
  const start = new DataView(snapshot.buffer).getUint32(4, true);
  if (snapshot.length - start > blank.length)
    throw new RangeError("the image is larger than a new interpreter's memory");
  const block = (index) => snapshot.subarray(start + index * BLOCK, start + (index + 1) * BLOCK);
  const differs = (index) => block(index).some((byte, at) => byte !== blank[index * BLOCK + at]);
  const kept = [...Array((snapshot.length - start) / BLOCK).keys()].filter(differs);
  const buffer = await new Blob([snapshot.subarray(0, start), ...kept.map(block)]).arrayBuffer();
  const layout = [start, ...kept].join();
  const room = blank.length - (kept.at(-1) + 1) * BLOCK;
  const headers = { layout, room, seal: await seal(buffer, layout) };
  await (await openCache()).put(KEY, new Response(buffer, { headers }));
}

async function read() {
  const response = await caches.match(KEY, { cacheName: CACHE });
  if (!response) return null;
  const layout = response.headers.get("layout");
  const buffer = await response.arrayBuffer();
  if (response.headers.get("seal") !== (await seal(buffer, layout))) return null;
  const [start, ...kept] = layout.split(",").map(Number);
  return {
    header: buffer.slice(0, start),
    writeTo(memory) {
      for (const [count, index] of kept.entries())
        memory.set(new Uint8Array(buffer, start + count * BLOCK, BLOCK), index * BLOCK);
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
