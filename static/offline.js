// Registers the service worker, asks it about the offline copy, and tells the player.

import { byId } from "./bind.js";
import { _, write } from "./language.js";
import { buildStamp } from "./last-view.js";
import { CHECK_COPY } from "./offline-copy.js";

const WORDS = {
  whole: () => _("Ready to play offline."),
  unconfirmed: () => _("The offline copy is not confirmed yet, so a reload may need the network."),
  mending: () => _("The offline copy is being made again."),
  partial: () => _("The offline copy is incomplete, so a reload may need the network."),
  "no room": () =>
    _("There is no room for a whole offline copy, so a reload may need the network."),
  none: () => _("There is no offline copy here, so a reload will need the network."),
};
const NOTE_SECONDS = 10;
const ANSWER_SECONDS = 5;

/** @typedef {keyof typeof WORDS} State */

/**
 * What the player takes to be so. Only a change from it is worth a note on the table.
 * @type {State | undefined}
 */
let known;
let noteTimer = 0;
/** @type {MessagePort | undefined} */
let answers;
/** Set from when a worker takes over until it names its build. */
let takeoverTimer = 0;

/** @param {State} state */
function show(state) {
  const note = byId("offline-note");
  const clearNote = () => write(note, () => "");
  write(byId("offline-state"), WORDS[state]);
  byId("offline-state").dataset.copy = state;
  if (note.textContent !== WORDS[state]()) clearNote();
  if (state === "unconfirmed" || state === "mending" || state === known) return;
  known = state;
  write(note, WORDS[state]);
  clearTimeout(noteTimer);
  noteTimer = window.setTimeout(clearNote, NOTE_SECONDS * 1000);
}

/** @param {MessageEvent<import("./offline-copy.js").CopyReport>} answer */
function hear({ data: { state, stamp } }) {
  show(state);
  if (!takeoverTimer) return;
  clearTimeout(takeoverTimer);
  takeoverTimer = 0;
  // With the copy gone, this page came from the server, and may be the new build itself.
  byId("update").hidden = stamp === `<!--${buildStamp()}-->`;
}

/**
 * Only the latest question's answers count. A worker of an older build may give none.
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
  show("unconfirmed");
  clearTimeout(takeoverTimer);
  // A worker that stays silent is of another build.
  takeoverTimer = window.setTimeout(() => {
    byId("update").hidden = false;
  }, ANSWER_SECONDS * 1000);
  ask(controller);
}

async function register() {
  answers?.close();
  show("unconfirmed");
  const registration = await navigator.serviceWorker.register("sw.js");
  const { installing, active } = registration;
  if (active) ask(active);
  installing?.addEventListener("statechange", () => {
    if (installing.state === "redundant" && !registration.active) show("none");
  });
}

/** @param {{ update: boolean }} options */
async function check({ update }) {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!isOurs(registration?.active)) return await register();
    known ??= "whole";
    ask(registration.active);
    // Offline, there is simply no update.
    if (update) registration.update().catch(() => {});
  } catch {
    show("none");
  }
}

export async function keepOffline() {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", onTakeover);
  } catch {
    return show("none");
  }
  // An installed game may stay open for weeks, while builds come out and caches are emptied.
  const checkAgain = () => document.hidden || check({ update: true });
  document.addEventListener("visibilitychange", checkAgain);
  window.addEventListener("online", checkAgain);
  show("unconfirmed");
  // The browser has just looked for an update itself.
  await check({ update: false });
}
