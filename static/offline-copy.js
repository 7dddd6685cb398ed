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
