// What PyScript loads as Pyodide, in the page and in the worker.
import { loadPyodide as load } from "../{{runtime}}/pyodide/pyodide.mjs";

export { version } from "../{{runtime}}/pyodide/pyodide.mjs";

const indexURL = new URL("../{{runtime}}/pyodide/", import.meta.url).href;
export const loadPyodide = (options) => load({ ...options, indexURL });

// PyScript opens IndexedDB for caches that Clover never fills, and will not start where storage
// is refused or full. So its databases, and no others, are answered with an empty store.
function answer(result) {
  const request = {};
  setTimeout(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answer([]) };
const empty = () => answer({ transaction: () => ({ objectStore: () => store }), close() {} });

try {
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, ...rest) => (name.startsWith("IDBMap/") ? empty() : open(name, ...rest));
} catch {
  Object.defineProperty(globalThis, "indexedDB", { value: { open: empty } });
}
