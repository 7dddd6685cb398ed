// Gets the packed runtime, from the offline copy or the network, and starts Python on it.

import { byId } from "./bind.js";
import { openOfflineCopy } from "./offline-copy.js";

const STALL_SECONDS = 15;

/**
 * @param {typeof import("./device.js").device} device
 * @param {(share: number) => void} onProgress
 */
export async function startEngine(device, onProgress) {
  if (location.protocol === "file:") {
    throw new Error(
      "It needs a web server, not a file. Run “python3 -m http.server” in this folder, " +
        "and open the address that it prints.",
    );
  }
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    throw new Error("This browser is too old, or has WebAssembly turned off.");
  }

  /** @type {Record<string, PackedFile>} */
  const files = JSON.parse(byId("runtime").textContent ?? "");
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const downloads = new AbortController();
  let received = 0;
  let stall = 0;

  /** @param {number} bytes */
  function onBytes(bytes) {
    received += bytes;
    onProgress(received / total);
    clearTimeout(stall);
    stall = window.setTimeout(
      () => downloads.abort(new Error("The download stalled. Check your connection.")),
      STALL_SECONDS * 1000,
    );
  }

  onBytes(0);
  const copy = await openOfflineCopy(new URL(".", location.href).href);
  const [wasm, script, library, engine] = ["wasm", "script", "library", "engine"].map((role) =>
    unpack(files[role], copy, downloads.signal, onBytes),
  );
  try {
    const [module, , ...zips] = await Promise.all([
      wasm.then((bytes) => WebAssembly.compile(bytes)),
      script.then(runScript),
      library,
      engine,
    ]);
    return await tripeaksPython.boot(module, ...zips, device);
  } finally {
    downloads.abort();
    clearTimeout(stall);
  }
}

/**
 * @param {PackedFile} file
 * @param {Cache | undefined} copy
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function unpack(file, copy, signal, onBytes) {
  const kept = await copy?.match(file.name);
  try {
    const response = kept ?? (await fetch(file.name, { signal, cache: "no-cache" }));
    if (!response.ok || !response.body) throw new Error(`the server said ${response.status}`);
    const toKeep = copy && !kept && response.clone();
    const counter = new TransformStream({
      transform(chunk, stream) {
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    // gzip carries a length and a checksum, so a file that is cut off or altered fails here.
    const inflated = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(inflated).arrayBuffer();
    // This spares the service worker a second download. If it fails, the worker makes one.
    if (toKeep) await copy.put(file.name, toKeep).catch(() => {});
    return bytes;
  } catch (error) {
    if (signal.aborted) throw signal.reason;
    await copy?.delete(file.name);
    const cause = error instanceof Error && error.name === "Error" ? error.message : "";
    throw new Error(`${file.name} didn't arrive whole: ${cause || "check your connection"}.`);
  }
}

/**
 * The content security policy lets this one script run, by its hash.
 * @param {ArrayBuffer} source
 */
function runScript(source) {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(source);
  document.head.append(script);
  script.remove();
}
