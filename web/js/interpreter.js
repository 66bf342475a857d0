// What PyScript loads as Pyodide, in the page and in the worker.
import "./apple.js";
import create from "../{{runtime}}/pyodide/pyodide.asm.mjs";
import { loadPyodide as load } from "../{{runtime}}/pyodide/pyodide.mjs";
import { noteFault, takeImage } from "./image.js";

export { create };
export { version } from "../{{runtime}}/pyodide/pyodide.mjs";

const indexURL = new URL("../{{runtime}}/pyodide/", import.meta.url).href;
const packages = { lockFileContents: `{{lock}}`, packageBaseUrl: indexURL };
export const loadAfresh = (options) => load({ ...options, ...packages, indexURL });

// Given only the header, Pyodide copies nothing, and the image goes straight into its memory.
function restore(options, image) {
  async function createPyodideModule(settings) {
    const module = await create(settings);
    image.writeTo(module.HEAPU8);
    return module;
  }
  return loadAfresh({ ...options, createPyodideModule, _loadSnapshot: image.header });
}

async function restoreOrLoad(options) {
  const image = await takeImage();
  if (image) {
    try {
      const restored = await restore(options, image);
      globalThis.document?.documentElement.toggleAttribute("data-quick", true);
      return restored;
    } catch (error) {
      await noteFault(error).catch(() => {});
    }
  }
  return loadAfresh(options);
}

// PyScript would write out its Python package at every start. The page has it already, compiled.
function usePageZip(pyodide) {
  const { runPython } = pyodide;
  runPython("import sys; sys.path.insert(0, 'page.zip')");
  pyodide.runPython = (code, ...rest) =>
    code.startsWith("import os as _os") ? undefined : runPython(code, ...rest);
}

export async function loadPyodide(options) {
  const pyodide = await restoreOrLoad(options);
  if (globalThis.document) usePageZip(pyodide);
  return pyodide;
}

// PyScript opens IndexedDB for caches that Clover never fills, and will not start where storage
// is refused or full. So its databases, and no others, are answered with an empty store.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answer([]) };
const empty = () => answer({ transaction: () => ({ objectStore: () => store }), close() {} });

let open = () => {
  throw new DOMException("storage is refused", "SecurityError");
};
const openOurs = (name, ...rest) => (name.startsWith("IDBMap/") ? empty() : open(name, ...rest));
try {
  open = indexedDB.open.bind(indexedDB);
  indexedDB.open = openOurs;
} catch {
  Object.defineProperty(globalThis, "indexedDB", { value: { open: openOurs } });
}
