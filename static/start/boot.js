// Bundled with Pyodide into one script, which is downloaded after the table is drawn.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { supply } from "./supplies.js";

/**
 * @param {WebAssembly.Module} wasm
 * @param {ArrayBuffer} library
 * @param {ArrayBuffer} engine
 * @param {object} device
 * @returns {Promise<(request: string) => string>}
 */
export async function boot(wasm, library, engine, device) {
  const pyodide = await Promise.race([
    supply(wasm, library),
    loadPyodide({
      indexURL: ".",
      createPyodideModule,
      lockFileContents: JSON.stringify({ info, packages: {} }),
    }),
  ]);
  pyodide.FS.writeFile("/engine.zip", new Uint8Array(engine));
  pyodide.pyimport("sitecustomize").mount("/engine.zip");
  const handle = pyodide.pyimport("tripeaks.app.api").connect(device);
  // All that Python has made so far lives on. Searching it for garbage would stall a tap.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return handle;
}
