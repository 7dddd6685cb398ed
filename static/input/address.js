// The tab's history: the fragment of the address, the tab's own games, and the Back button.
//
// Opening a panel or the review adds one entry, a cover, so that Back closes it. Closing it any
// other way leaves the cover for the next time, since going back by script would race with a link.

/** @typedef {Partial<Place> & {pair?: number, cover?: boolean}} Entry A cover shares its `pair`. */

/** @type {Entry} */
let entry = history.state ?? {};
/** @type {Place | undefined} */
let place;
const RETRY_MS = 500;
/** @type {Map<() => void, number>} */
const retries = new Map();

/** What Python needs to start: the link that the page was opened with, or where it was reloaded. */
export function opening() {
  /** @type {Entry} */
  const { exact, tables, trail } = history.state ?? {};
  const address = location.origin + location.pathname;
  return { link: exact ?? location.hash, fragment: location.hash, address, tables, trail };
}

/** @param {Place} [here] */
export function showPlace(here = place) {
  place = here;
  if (!place) return;
  entry = { ...place, pair: entry.pair, cover: entry.cover };
  const address = location.pathname + location.search + place.shown;
  const isKept = JSON.stringify(history.state) === JSON.stringify(entry);
  if (isKept && location.hash === place.shown) return;
  insist(showPlace, () => history.replaceState(entry, "", address));
}

/** Call this when something has opened over the table. */
export function coverTable() {
  if (entry.cover) return;
  insist(coverTable, () => {
    const paired = { ...entry, pair: Math.random() };
    history.replaceState(paired, "");
    history.pushState({ ...paired, cover: true }, "");
    entry = { ...paired, cover: true };
  });
}

/**
 * Safari refuses a page that has written its history a hundred times in a short while.
 * @param {() => void} again Called a little later, to write whatever is true by then.
 * @param {() => void} write
 */
function insist(again, write) {
  try {
    write();
  } catch {
    clearTimeout(retries.get(again));
    retries.set(again, window.setTimeout(again, RETRY_MS));
  }
}

/**
 * @param {(link: string, game?: string) => void} openLink
 * @param {() => boolean} uncover Closes what lies over the table, and says if anything did.
 */
export function followHistory(openLink, uncover) {
  window.addEventListener("popstate", ({ state }) => {
    const left = entry;
    entry = state ?? {};
    if (entry.pair === undefined || entry.pair !== left.pair) {
      openLink(location.hash || entry.exact || "", entry.tables?.[0]);
      return;
    }
    showPlace();
    if (left.cover && !uncover()) history.back();
  });
}
