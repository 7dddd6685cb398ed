// Gets Python's files, from the offline copy or the network, and starts the engine on them.

import { digestOf, keptAs, openCopy } from "../offline/copy.js";
import { bind, byId } from "../show/bind.js";
import { _, Failure, learn } from "./language.js";

const STALL_SECONDS = 15;
// Marks a file that is kept inflated, which makes every later start quicker.
const INFLATED = "X-Inflated";
// The type lets the wasm be compiled while it is being read. Nothing looks at that of the others.
const AS_INFLATED = { headers: { [INFLATED]: "1", "Content-Type": "application/wasm" } };

/** @type {Record<string, PackedFile>} */
const files = JSON.parse(byId("runtime").textContent ?? "");
const downloads = new AbortController();
/** @type {Map<string, ArrayBuffer>} */
const toKeep = new Map();
/** @type {Promise<void> | undefined} */
let decoder;
let received = 0;
let stallTimer = 0;

/** @param {typeof import("../device/device.js").device} device */
export async function startEngine(device) {
  checkBrowser();
  const { wasm, script, library, engine, words } = files;
  count(0);
  try {
    const [module, , , ...zips] = await Promise.all([
      WebAssembly.compileStreaming(load(wasm)),
      load(words).then(furnish),
      load(script).then(runScript),
      load(library).then((file) => file.arrayBuffer()),
      load(engine).then((file) => file.arrayBuffer()),
    ]);
    return await tripeaksPython.boot(module, ...zips, device);
  } finally {
    downloads.abort();
    clearTimeout(stallTimer);
  }
}

/** Spares the service worker a second download. If there is no room, it will find that too. */
export async function keepRuntime() {
  const copy = await openCopy().catch(() => undefined);
  for (const [name, bytes] of toKeep) {
    await copy?.put(name, new Response(bytes, AS_INFLATED)).catch(() => {});
  }
  toKeep.clear();
}

/** Takes damaged files out of the offline copy, and says whether there were any. */
export async function dropDamaged() {
  let dropped = false;
  for (const { name, inflated } of Object.values(files)) {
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
async function load(file) {
  const { name, size } = file;
  // A first visit has no worker and no copy. Asking would hold its download up behind a layout.
  const kept = navigator.serviceWorker?.controller ? await keptAs(name) : undefined;
  if (kept?.headers.has(INFLATED)) {
    count(size);
    return kept;
  }
  const { signal } = downloads;
  const isXz = file !== files.decoder;
  if (isXz) decoder ??= load(files.decoder).then(runScript);
  let cause = () => _("{file} didn't arrive whole: check your connection.", { file: name });
  // With no origin of its own, the page may read only from a host that lets anyone do so.
  if (window.origin === "null")
    cause = () => _("Its frame is sandboxed, and needs “allow-same-origin”.");
  try {
    const arriving = read(kept ?? fetch(name, { signal, cache: "no-cache" }), name);
    const [packed] = await Promise.all([arriving, isXz && decoder]);
    // Both formats carry a length and a checksum, so a file that is cut off or altered fails here.
    const inflated = isXz
      ? new tripeaksXz.XzReadableStream(packed.stream())
      : packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(inflated).arrayBuffer();
    toKeep.set(name, bytes);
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
async function read(response, file) {
  const { ok, status, body } = await response;
  if (!ok)
    throw new Failure(() =>
      _("{file} didn't arrive whole: the server answered {status}.", { file, status }),
    );
  const counter = new TransformStream({
    transform: (chunk, stream) => {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Blob([await new Response(body?.pipeThrough(counter)).arrayBuffer()]);
}

/** @param {number} bytes */
function count(bytes) {
  received += bytes;
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  bind(byId("progress"), { value: received / total });
  clearTimeout(stallTimer);
  const stalled = () => _("The download stalled. Check your connection.");
  stallTimer = window.setTimeout(() => downloads.abort(new Failure(stalled)), STALL_SECONDS * 1000);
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
