// Keeps the whole site for offline play.
//
// Every file but the page is named after its content, and each build's page is kept under a name
// of its own. So builds share one cache without mixing, and an unchanged file is fetched once.

import { openOfflineCopy } from "./offline-copy.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
/** @param {string} name */
const address = (name) => new URL(name, scope).href;

const PAGE_ADDRESSES = [scope, address("index.html")];
const PAGE_KEY = address(`index.html?${encodeURIComponent(BUILD.stamp)}`);
const FILES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [address(name), hash]));

async function openCopy() {
  const copy = await openOfflineCopy(scope);
  if (!copy) throw new Error("This browser keeps no caches");
  return copy;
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
        return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
      }
    }
  }
  throw new Error("The server's page is of another build");
}

/**
 * @param {string} url
 * @param {string} integrity
 */
function fetchFile(url, integrity) {
  return fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
}

async function install() {
  const copy = await openCopy();
  for (const [url, integrity] of FILES) {
    if (!(await copy.match(url))) await copy.put(url, await fetchFile(url, integrity));
  }
  await copy.put(PAGE_KEY, await fetchPage());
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

/**
 * @param {string} key
 * @param {Request} request
 */
async function answer(key, request) {
  const copy = await openOfflineCopy(scope);
  return (await copy?.match(key, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (PAGE_ADDRESSES.includes(url)) event.respondWith(answer(PAGE_KEY, event.request));
  else if (FILES.has(url)) event.respondWith(answer(url, event.request));
});
