// A worker that starts an interpreter, imports what the page and the solver need, and stores its
// image. It answers whether it did.
import { noteFault, storeImage } from "./image.js";
import { create, loadAfresh } from "./interpreter.js";

async function make() {
  const fetched = (name) => fetch(new URL(name, import.meta.url));
  let blank;
  const createPyodideModule = (settings) => {
    settings.preRun.push((module) => (blank = module.HEAPU8.slice()));
    return create(settings);
  };
  const [pyodide, modules, script] = await Promise.all([
    loadAfresh({ _makeSnapshot: true, createPyodideModule }),
    fetched("page.zip").then((response) => response.arrayBuffer()),
    fetched("image.py").then((response) => response.text()),
  ]);
  pyodide.FS.writeFile("page.zip", new Uint8Array(modules));
  pyodide.runPython(script);
  await storeImage(pyodide.makeMemorySnapshot(), blank);
}

make().then(
  () => postMessage(true),
  async (error) => {
    // A download that failed says nothing of the next try.
    if (error instanceof RangeError) await noteFault(error).catch(() => {});
    postMessage(false);
  },
);
