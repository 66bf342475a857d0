// What PyScript loads as Pyodide, in the page and in the worker.
import { loadPyodide as load } from "../{{runtime}}/pyodide/pyodide.mjs";

export { version } from "../{{runtime}}/pyodide/pyodide.mjs";

const indexURL = new URL("../{{runtime}}/pyodide/", import.meta.url).href;
export const loadPyodide = (options) => load({ ...options, indexURL });

// PyScript opens IndexedDB for a package cache that Clover never fills, and will not start where
// storage is refused or full. So its one `open` is answered with an empty store.
const answer = (result) => {
  const request = {};
  setTimeout(() => request.onsuccess({ target: { result } }));
  return request;
};
const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");

function open() {
  delete globalThis.indexedDB;
  if (real) Object.defineProperty(globalThis, "indexedDB", real);
  return answer(database);
}

Object.defineProperty(globalThis, "indexedDB", { value: { open }, configurable: true });
