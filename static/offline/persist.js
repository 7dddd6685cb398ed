/** Asks the browser never to clear the saves, and says whether they are safe. */
export async function persistQuietly() {
  // Firefox alone would put that to the player, so it is only asked how things stand.
  const question = navigator.userAgent.includes("Firefox") ? "persisted" : "persist";
  const granted = await navigator.storage?.[question]?.().catch(() => false);
  // On an iPhone's Home Screen, only the second may be true.
  const installed =
    matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
  return Boolean(granted || installed);
}
