/**
 * The first of the browser's languages that the game has, in any region's form, or else English.
 * @param {string[]} tags
 */
export function bestLanguage(tags) {
  /** @param {string} tag */
  const base = (tag) => tag.split("-")[0].toLowerCase();
  for (const wanted of navigator.languages) {
    const kindred = tags.filter((tag) => base(tag) === base(wanted));
    if (kindred.length) return kindred.includes(wanted) ? wanted : kindred[0];
  }
  return "en";
}
