// Packs Python for the browser. Pyodide has to do it, since bytecode differs between Pythons.
// Usage: node pack_python.js PARTS_FOLDER ENGINE_WHEEL MICROPIP_WHEEL

import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const [parts, engineWheel, micropipWheel] = process.argv.slice(2);
const library = join(parts, "library.zip");
const engine = join(parts, "engine.zip");

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

/**
 * A fresh Python that can import this folder's modules. Its hash seed is fixed, so that the same
 * source always gives the same bytes, and players don't download them again.
 * @param {string} [stdLibURL]
 */
async function python(stdLibURL) {
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/tools/builder", "py/builder");
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/tools')");
  return pyodide;
}

const stock = await python();
const wheel = `/tmp/${basename(engineWheel)}`;
stock.FS.writeFile(wheel, await readFile(engineWheel));
stock.unpackArchive(new Uint8Array(await readFile(micropipWheel)), "wheel", {
  extractDir: "/tools",
});
await stock.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });

const bytecode = stock.pyimport("builder.bytecode");
await writeFile(engine, bytecode.pack_engine().toJs());
await writeFile(library, bytecode.pack_library().toJs());

const packed = await python(library);
packed.FS.writeFile("/engine.zip", await readFile(engine));
packed.pyimport("sitecustomize").mount("/engine.zip");
const imported = packed.pyimport("builder.imported").library_files();
await writeFile(library, bytecode.pack_library(imported).toJs());
