// Inside Pyodide's bundle these replace the two globals by which it loads its files, so it gets
// the ones that we have already unpacked, and can't fetch anything else.

/** @type {{wasm: WebAssembly.Module, library: ArrayBuffer, fail: (error: unknown) => void}} */
let supplies;

/**
 * @param {WebAssembly.Module} wasm
 * @param {ArrayBuffer} library
 * @returns {Promise<never>} Rejects if the wasm can't start, where Pyodide would wait for ever.
 */
export function supply(wasm, library) {
  return new Promise((_, fail) => {
    supplies = { wasm, library, fail };
  });
}

/** Only the library is ever read from this. A real Response would copy it, and take a while. */
async function fetchSupplied() {
  return { ok: true, arrayBuffer: async () => supplies.library };
}

/**
 * @param {unknown} _response
 * @param {WebAssembly.Imports} imports
 */
async function instantiateSupplied(_response, imports) {
  const instance = WebAssembly.instantiate(supplies.wasm, imports);
  instance.catch(supplies.fail);
  return { module: supplies.wasm, instance: await instance };
}

export { fetchSupplied as fetch, instantiateSupplied as "WebAssembly.instantiateStreaming" };
