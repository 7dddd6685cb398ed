// Keeps the whole site for offline play.
//
// Every file is named after its content or, as the page and the manifest are, kept under a query
// that is. So builds share one cache without mixing, and an unchanged file is fetched once.

import { bestLanguage } from "../start/best-language.js";
import { CHECK_COPY, digestOf, keptAs, openCopy } from "./copy.js";

/** @typedef {import("./copy.js").CopyState} CopyState */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
/** @param {string} name */
const address = (name) => new URL(name, scope).href;

const PAGE_ADDRESSES = [scope, address("index.html")];
const PAGE_KEY = address(`index.html?${encodeURIComponent(BUILD.stamp)}`);
const FILES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [address(name), hash]));
const EVERYTHING = [PAGE_KEY, ...FILES.keys()];
const NEEDED_TO_START = [PAGE_KEY, ...[...FILES.keys()].filter((url) => url.endsWith(".bin"))];

/** @type {Promise<CopyState> | undefined} */
let mending;

/**
 * Opens the cache anew, since one that was deleted still answers to those who hold it.
 * @param {string[]} urls
 */
async function missingOf(urls) {
  const requests = await openCopy()
    .then((copy) => copy.keys())
    .catch(() => []);
  const kept = new Set(requests.map(({ url }) => url));
  return urls.filter((url) => !kept.has(url));
}

/** This build's page: from the browser's own cache if it has just been loaded, or else afresh. */
async function fetchPage() {
  for (const cache of /** @type {const} */ (["only-if-cached", "reload"])) {
    for (const url of PAGE_ADDRESSES) {
      const page = await fetch(url, { cache, mode: "same-origin" }).then(
        (response) => response.text(),
        () => "",
      );
      // The stamp comes last, so it also shows that the page is whole.
      if (page.includes(BUILD.stamp)) {
        const ETag = await digestOf(new Response(page));
        return new Response(page, {
          headers: { "Content-Type": "text/html; charset=utf-8", ETag },
        });
      }
    }
  }
  throw new Error("The server's page is of another build");
}

/**
 * @param {string} url
 * @param {string} integrity One hash, or for a text one for each kind of line ending.
 */
function fetchFile(url, integrity) {
  return fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
}

/** Fetches what the copy lacks, and throws unless it is then whole. */
async function fillCopy() {
  const copy = await openCopy();
  // The page comes first: if the server has moved on to another build, that shows at once.
  for (const url of await missingOf(EVERYTHING)) {
    const integrity = FILES.get(url);
    await copy.put(url, await (integrity ? fetchFile(url, integrity) : fetchPage()));
  }
  if ((await missingOf(EVERYTHING)).length) throw new Error("The copy was emptied meanwhile");
}

async function install() {
  await fillCopy();
  // Open pages hold all that they need in memory, so taking over can't disturb them.
  await worker.skipWaiting();
}

async function activate() {
  const copy = await openCopy();
  for (const { url } of await copy.keys()) {
    const isStale = url !== PAGE_KEY && !FILES.has(url);
    if (isStale && !worker.registration.installing) await copy.delete(url);
  }
  await worker.clients.claim();
}

/** @returns {Promise<CopyState>} */
async function mend() {
  try {
    await fillCopy();
    return "whole";
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "no room" : "partial";
  } finally {
    mending = undefined;
  }
}

/**
 * Tells a page how the copy stands. If a file is missing, mends it and tells the page again.
 * @param {MessagePort} page
 */
async function report(page) {
  /** @param {CopyState} state */
  const say = (state) => page.postMessage({ state, stamp: BUILD.stamp });
  if (!(await missingOf(EVERYTHING)).length) return say("whole");
  say("mending");
  mending ??= mend();
  say(await mending);
}

/** A damaged page could mend nothing itself, so it is dropped here. */
async function keptPage() {
  const kept = await keptAs(PAGE_KEY);
  if (!kept || kept.headers.get("ETag") === (await digestOf(kept))) return kept;
  await (await openCopy()).delete(PAGE_KEY);
  return undefined;
}

/** @param {Request} request */
async function answerPage(request) {
  const [kept, missing] = await Promise.all([keptPage(), missingOf(NEEDED_TO_START)]);
  if (kept && !missing.length) return kept;
  // A worker can't read the player's choice, so it goes by the browser's.
  const language = bestLanguage(Object.keys(BUILD.noPage));
  // The server may have dropped this build's files, so only its own page is sure to start.
  return fetch(request, { cache: "no-cache" })
    .catch(() => kept ?? fetchPage())
    .catch(() => new Response(BUILD.noPage[language], { status: 503 }));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === CHECK_COPY) event.waitUntil(report(event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const file = [...FILES.keys()].find((key) => key.split("?")[0] === url);
  if (PAGE_ADDRESSES.includes(url)) event.respondWith(answerPage(event.request));
  else if (file) event.respondWith(keptAs(file).then((kept) => kept ?? fetch(event.request)));
});
