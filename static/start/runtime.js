// Gets Python's files, from the offline copy or the network, and starts the engine on them.

import { digestOf, keptAs, openCopy } from "../offline/copy.js";
import { byId } from "../show/bind.js";
import { _, Failure, learn } from "./language.js";

const STALL_SECONDS = 15;
// Marks a file that is kept inflated, which makes every later start quicker.
const INFLATED = "X-Inflated";
// The type lets the wasm be compiled while it is being read. Nothing looks at that of the others.
const AS_INFLATED = { headers: { [INFLATED]: "1", "Content-Type": "application/wasm" } };

export class Runtime {
  /** @type {Record<string, PackedFile>} */
  #files = JSON.parse(byId("runtime").textContent ?? "");
  #downloads = new AbortController();
  /** @type {Map<string, ArrayBuffer>} */
  #toKeep = new Map();
  /** @type {Promise<void> | undefined} */
  #decoder;
  #received = 0;
  #stallTimer = 0;
  #onProgress;

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {typeof import("../device/device.js").device} device */
  async start(device) {
    checkBrowser();
    const { wasm, script, library, engine, words } = this.#files;
    this.#count(0);
    try {
      const [module, , , ...zips] = await Promise.all([
        WebAssembly.compileStreaming(this.#load(wasm)),
        this.#load(words).then(furnish),
        this.#load(script).then(runScript),
        this.#load(library).then((file) => file.arrayBuffer()),
        this.#load(engine).then((file) => file.arrayBuffer()),
      ]);
      return await tripeaksPython.boot(module, ...zips, device);
    } finally {
      this.#downloads.abort();
      clearTimeout(this.#stallTimer);
    }
  }

  /** Spares the service worker a second download. If there is no room, it will find that too. */
  async keep() {
    const copy = await openCopy().catch(() => undefined);
    for (const [name, bytes] of this.#toKeep) {
      await copy?.put(name, new Response(bytes, AS_INFLATED)).catch(() => {});
    }
    this.#toKeep.clear();
  }

  /** Takes damaged files out of the offline copy, and says whether there were any. */
  async dropDamaged() {
    let dropped = false;
    for (const { name, inflated } of Object.values(this.#files)) {
      const kept = await keptAs(name);
      if (!kept) continue;
      const digest = await digestOf(kept);
      if (kept.headers.has(INFLATED) ? digest === inflated : name.includes(digest)) continue;
      const deleting = openCopy().then((copy) => copy.delete(name, { ignoreVary: true }));
      if (await deleting.catch(() => false)) dropped = true;
    }
    return dropped;
  }

  /**
   * @param {PackedFile} file
   * @returns {Promise<Response>}
   */
  async #load(file) {
    const { name, size } = file;
    // A first visit has no worker and no copy. Asking would hold its download up behind a layout.
    const kept = navigator.serviceWorker?.controller ? await keptAs(name) : undefined;
    if (kept?.headers.has(INFLATED)) {
      this.#count(size);
      return kept;
    }
    const { signal } = this.#downloads;
    const isXz = file !== this.#files.decoder;
    if (isXz) this.#decoder ??= this.#load(this.#files.decoder).then(runScript);
    let cause = () => _("{file} didn't arrive whole: check your connection.", { file: name });
    // With no origin of its own, the page may read only from a host that lets anyone do so.
    if (window.origin === "null")
      cause = () => _("Its frame is sandboxed, and needs “allow-same-origin”.");
    try {
      const arriving = this.#read(kept ?? fetch(name, { signal, cache: "no-cache" }), name);
      const [packed] = await Promise.all([arriving, isXz && this.#decoder]);
      // Both formats carry a length and a checksum, so a file that is cut off or altered fails here.
      const inflated = isXz
        ? new tripeaksXz.XzReadableStream(packed.stream())
        : packed.stream().pipeThrough(new DecompressionStream("gzip"));
      const bytes = await new Response(inflated).arrayBuffer();
      this.#toKeep.set(name, bytes);
      return new Response(bytes, AS_INFLATED);
    } catch (error) {
      if (signal.aborted) throw signal.reason;
      throw error instanceof Failure ? error : new Failure(cause);
    }
  }

  /**
   * The decoder takes one file at a time, so it is handed only whole ones, and holds none up.
   * @param {Response | Promise<Response>} response
   * @param {string} file
   */
  async #read(response, file) {
    const { ok, status, body } = await response;
    if (!ok)
      throw new Failure(() =>
        _("{file} didn't arrive whole: the server answered {status}.", { file, status }),
      );
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.#count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return new Blob([await new Response(body?.pipeThrough(counter)).arrayBuffer()]);
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#received += bytes;
    const total = Object.values(this.#files).reduce((sum, file) => sum + file.size, 0);
    this.#onProgress(this.#received / total);
    clearTimeout(this.#stallTimer);
    const stalled = () => _("The download stalled. Check your connection.");
    this.#stallTimer = window.setTimeout(
      () => this.#downloads.abort(new Failure(stalled)),
      STALL_SECONDS * 1000,
    );
  }
}

function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Failure(() =>
      _(
        "It needs a web server, not a file. Run “python3 -m http.server” in this folder, " +
          "and open the address that it prints.",
      ),
    );
  }
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    throw new Failure(() => _("This browser is too old, or has WebAssembly turned off."));
  }
  // If the host's policy forbids WebAssembly, even an empty module fails, and the browser says why.
  new WebAssembly.Module(new TextEncoder().encode("\0asm\x01\0\0\0"));
}

/** @param {Response} file All that the first paint could do without. */
async function furnish(file) {
  /** @type {LateWords} */
  const late = await file.json();
  addInline("style", late.style);
  addInline("script", late.script).remove();
  learn(late);
}

/** @param {Response} file */
const runScript = async (file) => addInline("script", await file.text()).remove();

/**
 * The content security policy allows each by its hash.
 * @param {"script" | "style"} tag
 * @param {string} textContent
 */
const addInline = (tag, textContent) =>
  document.head.appendChild(Object.assign(document.createElement(tag), { textContent }));
