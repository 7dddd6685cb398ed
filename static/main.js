// A tap goes one way round: input/events.js -> Python -> this file, which paints, beeps and speaks.

import { device, persistQuietly } from "./device/device.js";
import { copy, download, share } from "./device/files.js";
import { coverTable, followHistory, opening, showPlace } from "./input/address.js";
import { listen } from "./input/events.js";
import { keepOffline } from "./offline/register.js";
import { bind, byId, drawSuits } from "./show/bind.js";
import { focusOn, reveal, watchFocus } from "./show/focus.js";
import { animate } from "./show/motion.js";
import { openedPanel, openPanel } from "./show/panels.js";
import { beep } from "./show/sound.js";
import { _, catalogue, Failure, followLanguage, write } from "./start/language.js";
import { keepView, paintLastView } from "./start/last-view.js";
import { Runtime } from "./start/runtime.js";

// Work is done in slices this long, so that frames and taps get their turn.
const SLICE_MS = 10;
// The view is kept once the player pauses, so that no tap pays for it.
const PAUSE_MS = 300;

/** @type {((request: string) => string) | undefined} */
let engine;
const slices = new MessageChannel();
let sliceIsDue = false;
/** @type {Record<string, number>} By the name of the command that each will send. */
const timers = {};
/** @type {Command[]} What the player has done while Python loads. */
const early = [];

/** @type {Send} */
function send(command) {
  if (!engine) {
    early.push(command);
    return undefined;
  }
  try {
    /** @type {Reply} */
    const reply = JSON.parse(engine(JSON.stringify(command)));
    obey(reply);
    return reply;
  } catch (error) {
    fail(() => _("The game ran into a fault. What you had played is saved."), error);
    return undefined;
  }
}

/** @param {Reply} reply */
function obey(reply) {
  const rescueFocus = watchFocus();
  const changes = Object.entries(reply.elements ?? {});
  // First, since writing the history lays out whatever has changed.
  if (reply.place) showPlace(reply.place);
  animate(reply.motions ?? []);
  for (const [id, properties] of changes) bind(byId(id), properties);
  if (changes.length) sendLater("snapshot", PAUSE_MS);
  if (reply.beep) beep(reply.beep);
  if (reply.say) byId("status").textContent = reply.say;
  const show = () => {
    if (reply.open !== undefined) openPanel(reply.open);
    if (reply.copy) copy(reply.copy);
  };
  if (reply.share && reply.copy) share(reply.copy, show);
  else show();
  if (isReviewing()) coverTable();
  if (reply.download) download(reply.download.name, reply.download.text);
  if (reply.snapshot !== undefined) keepView(reply.snapshot);
  if (reply.later) sendLater(...reply.later);
  if (reply.focus) focusOn(reply.focus);
  else rescueFocus();
  if (reply.reveal) reveal(reply.reveal);
  if (reply.busy && !sliceIsDue) {
    sliceIsDue = true;
    slices.port1.postMessage(null);
  }
}

/**
 * @param {string} name
 * @param {number} milliseconds
 */
function sendLater(name, milliseconds) {
  clearTimeout(timers[name]);
  timers[name] = window.setTimeout(() => sendNow(name), milliseconds);
}

/** @param {string} name Nothing is sent unless that command is waiting. */
function sendNow(name) {
  if (!timers[name]) return;
  clearTimeout(timers[name]);
  timers[name] = 0;
  send({ do: name });
}

const isReviewing = () => document.body.hasAttribute("data-reviewing");

/** Closes the panel or else the review, and says whether there was either. */
function uncover() {
  if (openedPanel()) openPanel("");
  else if (isReviewing()) send({ do: "close_review" });
  else return false;
  if (isReviewing()) coverTable();
  return true;
}

slices.port2.onmessage = () => {
  sliceIsDue = false;
  const end = performance.now() + SLICE_MS;
  while (send({ do: "work" })?.busy && performance.now() < end);
};

/**
 * @param {() => string} summary
 * @param {unknown} error
 */
function fail(summary, error) {
  console.error(error);
  engine = undefined;
  // What the browser or Python itself says is quoted as it is.
  const quoted = error instanceof Error ? error.message.trim().split("\n").at(-1) : error;
  const detail = error instanceof Failure ? error.words : () => String(quoted);
  write(byId("failure-summary"), summary);
  write(byId("failure-detail"), detail);
  write(byId("status"), () => `${summary()} ${detail()}`);
  document.body.dataset.state = "error";
}

function onLanguage() {
  keepView(null);
  if (engine) send({ do: "choose_language", catalogue: catalogue() });
}

async function start() {
  const runtime = new Runtime((value) => bind(byId("progress"), { value }));
  const starting = runtime.start(device);
  followLanguage(onLanguage);
  drawSuits();
  listen(send);
  followHistory((link, game) => send({ do: "open_link", link, game }), uncover);
  // The position that the player sees. The build's stamp comes after this script.
  let painted = "";
  const paintFirst = () => {
    painted = paintLastView(opening()) ?? "";
  };
  document.addEventListener("readystatechange", paintFirst, { once: true });
  try {
    engine = await starting;
  } catch (error) {
    fail(() => _("The game couldn't load."), error);
    return;
  }
  send({ do: "start", ...opening(), catalogue: catalogue(), painted });
  for (const command of early.splice(0)) send({ ...command, early: true });
  document.addEventListener("visibilitychange", () => sendNow("snapshot"));
  window.addEventListener("pagehide", () => sendNow("snapshot"));
  persistQuietly().then((persistent) => send({ do: "note_storage", persistent }));
  await runtime.keep();
  keepOffline(send);
}

start();
