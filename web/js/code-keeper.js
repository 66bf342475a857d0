// A worker that asks for the service worker's copy of the interpreter, and stays. Chromium then
// stores beside that copy what it compiles during this first visit, for the second to start with.
const wasm = new URL("../{{runtime}}/pyodide/pyodide.asm.wasm", import.meta.url);
globalThis.kept = WebAssembly.compileStreaming(fetch(wasm)).catch(() => {});
