// Tells Python how the game can be installed here. Python decides when to offer it.

import { byId } from "../show/bind.js";

/** @type {Event & {prompt(): Promise<unknown>} | undefined} The browser's offer, good once. */
let offer;
/** @type {Send | undefined} */
let tell;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isInAnAppleBrowser() {
  const { userAgent, maxTouchPoints } = navigator;
  const isPad = userAgent.includes("Macintosh") && "standalone" in navigator && maxTouchPoints > 0;
  return (isPad || /iPhone|iPad/.test(userAgent)) && !Reflect.get(navigator, "standalone");
}

/** @param {Event} [event] */
function keepOffer(event) {
  offer = /** @type {typeof offer} */ (event);
  tell?.({ do: "note_installing", how: offer ? "prompt" : "" });
}

/** Call this at once: the browser may make its offer while Python loads. */
export function watchInstalling() {
  window.addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    keepOffer(event);
  });
  window.addEventListener("appinstalled", () => keepOffer());
  byId("install").addEventListener("click", () => {
    offer?.prompt().catch(() => {});
    keepOffer();
  });
}

/** @param {Send} send */
export function reportInstalling(send) {
  tell = send;
  if (offer) keepOffer(offer);
  else if (isInAnAppleBrowser()) send({ do: "note_installing", how: "by hand" });
}
