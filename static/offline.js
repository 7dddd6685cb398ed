// Registers the service worker, and tells the player how things stand.

import { byId } from "./bind.js";

const READY = "Ready to play offline.";
const ONLINE_ONLY = "There is no offline copy here, so a reload will need the network.";
const NOTE_SECONDS = 10;

/** @param {string} words */
function tell(words) {
  byId("offline-state").textContent = words;
  byId("offline-note").textContent = words;
  setTimeout(() => byId("offline-note").replaceChildren(), NOTE_SECONDS * 1000);
}

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    // A copy of the game in a folder above may be the one in control.
    const isOurs = () => workers.controller?.scriptURL === new URL("sw.js", location.href).href;
    if (isOurs()) byId("offline-state").textContent = READY;

    workers.addEventListener("controllerchange", () => {
      if (byId("offline-state").textContent === READY) byId("update").hidden = false;
      else if (isOurs()) tell(READY);
    });
    const registration = await workers.register("sw.js");
    const { installing, active } = registration;
    if (active) byId("offline-state").textContent = READY;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) tell(ONLINE_ONLY);
    });
    // An installed game may stay open for weeks. Offline, there is simply no update.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    if (!byId("offline-state").textContent) tell(ONLINE_ONLY);
  }
}
