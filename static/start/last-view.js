// The last view that Python made, painted at the next visit before Python is back.
// It is a cache and no save: one of another build or language, or damaged, fails its checksum.

import { device, LAST_VIEW, tryStorage } from "../device/device.js";
import { bind } from "../show/bind.js";

/** The comment that ends the page. */
export const buildStamp = () =>
  [...document.childNodes].findLast((node) => node instanceof Comment)?.nodeValue ?? "";

// The tab's own copy is for its reloads, whatever other tabs have shown since.
const storages = () => tryStorage(() => [sessionStorage, localStorage]) ?? [];

/** @param {string} text */
function checksum(text) {
  let sum = 0;
  for (const letter of buildStamp() + document.documentElement.lang + text)
    sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0;
  return `${sum} `;
}

/** @param {Snapshot | null} snapshot With none, the last is dropped. */
export function keepView(snapshot) {
  const text = JSON.stringify(snapshot);
  for (const storage of storages()) {
    storage.removeItem(LAST_VIEW);
    if (snapshot) tryStorage(() => storage.setItem(LAST_VIEW, checksum(text) + text));
  }
}

/**
 * @param {Storage} storage
 * @returns {Snapshot | undefined}
 */
function keptIn(storage) {
  const kept = storage.getItem(LAST_VIEW) ?? "";
  const text = kept.slice(kept.indexOf(" ") + 1);
  if (kept === checksum(text) + text) return JSON.parse(text);
  storage.removeItem(LAST_VIEW);
  return undefined;
}

/**
 * Paints it if that is where the page is going, and returns the position that it shows.
 * @param {{link: string, tables?: string[]}} opening
 */
export function paintLastView({ link, tables }) {
  const [own, shared] = storages().map(keptIn);
  const view = tables
    ? [shared, own].find((each) => each?.game === tables[0])
    : shared?.links.includes(link) && shared;
  if (!view || (view.day && view.day !== device.today())) return undefined;
  for (const [id, properties] of Object.entries(view.elements)) {
    const element = document.getElementById(id); // Most panels are still on their way.
    if (element) bind(element, properties);
  }
  document.body.dataset.cached = "";
  return view.position;
}
