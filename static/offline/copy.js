// What the page and its service worker have in common.

/**
 * The page sends this with a port, on which the worker answers with a `CopyReport`, and after
 * "mending" with a second. The two may be of different builds, so neither form may change.
 */
export const CHECK_COPY = "check the copy";

/** @typedef {"whole" | "mending" | "partial" | "no room"} CopyState */
/** @typedef {{ state: CopyState, stamp: string }} CopyReport */

/**
 * The cache that the page and its service worker share is named after the site's address, so that
 * two copies on one origin each have their own.
 */
const cacheName = `tripeaks ${new URL(".", location.href)}`;

/** Rejects where the browser keeps no caches. */
export const openCopy = async () => caches.open(cacheName);

/**
 * In one step, since each waits for whatever the page is drawing meanwhile.
 * @param {string} name
 */
export async function keptAs(name) {
  try {
    return await caches.match(name, { cacheName, ignoreVary: true });
  } catch {
    return undefined;
  }
}

/**
 * As the build works it out for a file's name, or "unreadable".
 * @param {Response} file
 */
export async function digestOf(file) {
  try {
    const hash = await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer());
    return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0").slice(0, 10);
  } catch {
    return "unreadable";
  }
}
