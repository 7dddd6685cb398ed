// The fragment of the address. The tab's history entry also remembers exactly which game it shows.

export const siteAddress = location.origin + location.pathname;

/** The link that the page was opened with or, after a reload, the game that it was showing. */
export const openingLink = () => history.state?.exact ?? location.hash;

/** @param {(link: string) => void} open */
export function onNewLink(open) {
  window.addEventListener("hashchange", ({ newURL }) =>
    open(new URL(newURL).hash || openingLink()),
  );
}

/** @param {Place} place */
export function showPlace({ exact, shown }) {
  if (history.state?.exact === exact && location.hash === shown) return;
  history.replaceState({ exact }, "", siteAddress + location.search + shown);
}
