// What the page and its service worker have in common.

/**
 * The page sends this with a port, on which the worker answers with a `CopyReport`, and after
 * "mending" with a second. The two may be of different builds, so neither form may change.
 */
export const CHECK_COPY = "check the copy";

/** @typedef {"whole" | "mending" | "partial" | "no room"} CopyState */
/** @typedef {{ state: CopyState, stamp: string }} CopyReport */

/**
 * The cache that the page and its service worker share, or undefined where the browser has none.
 * It is named after the site's address, so that two copies on one origin each have their own.
 * @param {string} scope
 */
export async function openOfflineCopy(scope) {
  try {
    return await caches.open(`tripeaks ${scope}`);
  } catch {
    return undefined;
  }
}
