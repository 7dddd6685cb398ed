// Registers the service worker, asks it about the offline copy, and passes the answer to Python.

import { byId } from "../show/bind.js";
import { buildStamp } from "../start/last-view.js";
import { CHECK_COPY } from "./copy.js";

/** @type {Send} */
let send;
/** Whether a worker of ours has been found in place. */
let earlier = false;
/** @type {MessagePort | undefined} */
let answers;
/** Set from when a worker takes over until it names its build. */
let tookOver = false;

/** @param {import("./copy.js").CopyState | "unconfirmed" | "none"} copy */
const tell = (copy) => send({ do: "note_offline", copy, earlier });

/** @param {MessageEvent<import("./copy.js").CopyReport>} answer */
function hear({ data: { state, stamp } }) {
  tell(state);
  // With the copy gone, this page came from the server, and may be the new build itself.
  if (tookOver) byId("update").hidden = stamp === `<!--${buildStamp()}-->`;
  tookOver = false;
}

/**
 * Only the latest question's answers count.
 * @param {ServiceWorker} worker
 */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  answers?.close();
  answers = port1;
  answers.onmessage = hear;
  worker.postMessage(CHECK_COPY, [port2]);
}

/**
 * A copy of the game in a folder above has a worker too, which may be the one in control.
 * @param {ServiceWorker | null | undefined} worker
 * @returns {worker is ServiceWorker}
 */
const isOurs = (worker) => worker?.scriptURL === new URL("sw.js", location.href).href;

function onTakeover() {
  const { controller } = navigator.serviceWorker;
  if (!isOurs(controller)) return;
  tookOver = true;
  ask(controller);
}

async function register() {
  answers?.close();
  tell("unconfirmed");
  const registration = await navigator.serviceWorker.register("sw.js");
  const { installing, active } = registration;
  if (active) ask(active);
  installing?.addEventListener("statechange", () => {
    // It takes over no page that was opened outside its folder, as at /game.
    if (installing.state === "activated" && !isOurs(navigator.serviceWorker.controller))
      ask(installing);
    if (installing.state === "redundant" && !registration.active) tell("none");
  });
}

/** @param {{ update: boolean }} options */
async function check({ update }) {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!isOurs(registration?.active)) return await register();
    earlier = true;
    ask(registration.active);
    // Offline, there is simply no update.
    if (update) registration.update().catch(() => {});
  } catch {
    tell("none");
  }
}

/** @param {Send} toPython */
export async function keepOffline(toPython) {
  send = toPython;
  try {
    navigator.serviceWorker.addEventListener("controllerchange", onTakeover);
  } catch {
    return tell("none");
  }
  // An installed game may stay open for weeks, while builds come out and caches are emptied.
  const checkAgain = () => document.hidden || check({ update: true });
  document.addEventListener("visibilitychange", checkAgain);
  window.addEventListener("online", checkAgain);
  tell("unconfirmed");
  // The browser has just looked for an update itself.
  await check({ update: false });
}
