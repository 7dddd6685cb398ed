// A tap goes one way round: input/events.js -> Python -> this file, which paints, beeps and speaks.

import "./start/folder.js";
import { copy, download, share } from "./device/files.js";
import { reportInstalling, watchInstalling } from "./device/installing.js";
import { exportSaves, isUnsaved, saves, watchedDevice } from "./device/rescue.js";
import { coverTable, followHistory, opening, showPlace } from "./input/address.js";
import { listen } from "./input/events.js";
import { bind, byId, drawSuits, laySlots } from "./show/bind.js";
import { focusOn, reveal, watchFocus } from "./show/focus.js";
import { openedPanel, openPanel } from "./show/panels.js";
import { beep } from "./show/sound.js";
import { _, catalogue, Failure, followLanguage, write } from "./start/language.js";
import { keepView, paintLastView } from "./start/last-view.js";
import { dropDamaged, keepRuntime, startEngine } from "./start/runtime.js";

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
/** When the table last answered its start, or something done before that. */
let answeredAt = 0;

/** @type {Send} */
function send(command, madeAt = Number.POSITIVE_INFINITY) {
  if (!engine) {
    if (document.body.dataset.state !== "error") early.push(command);
    else if (command.do === "export_backup") exportSaves();
    return undefined;
  }
  // The browser holds input back while Python starts, and hands it over once the table works.
  const isEarly = madeAt < answeredAt;
  try {
    /** @type {Reply} */
    const reply = JSON.parse(
      engine(JSON.stringify(isEarly ? { ...command, early: true } : command)),
    );
    obey(reply);
    if (isEarly || command.do === "start") answeredAt = performance.now();
    return reply;
  } catch (error) {
    fail(() => _("The game ran into a fault."), error);
    return undefined;
  }
}

/** @param {Reply} reply */
function obey(reply) {
  const rescueFocus = watchFocus();
  const changes = Object.entries(reply.elements ?? {});
  // First, since writing the history lays out whatever has changed.
  if (reply.place) showPlace(reply.place);
  tripeaksLate.animate(reply.motions ?? []);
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
async function fail(summary, error) {
  console.error(error);
  engine = undefined;
  // Damage to the offline copy would bring the same fault back at every start.
  const dropping = dropDamaged();
  if (document.body.dataset.state === "loading" && (await dropping)) return location.reload();
  // What the browser or Python itself says is quoted as it is.
  const quoted = error instanceof Error ? error.message.trim().split("\n").at(-1) : error;
  const detail = error instanceof Failure ? error.words : () => String(quoted);
  const hasSaves = saves().length > 0;
  const ofSaves = () => {
    if (isUnsaved())
      return _("This browser wouldn't save, so a reload may lose your latest moves.");
    return hasSaves ? _("Your saved games are still here.") : "";
  };
  write(byId("failure-summary"), summary);
  write(byId("failure-detail"), detail);
  write(byId("failure-saves"), ofSaves);
  write(byId("status"), () => `${summary()} ${detail()} ${ofSaves()}`);
  byId("failure-export").hidden = !hasSaves;
  openPanel("");
  byId("sides").hidden = false; // A review hides them, and the message is among them.
  delete document.body.dataset.reviewing;
  document.body.dataset.state = "error";
}

function onLanguage() {
  keepView(null);
  if (engine) send({ do: "choose_language", catalogue: catalogue() });
}

async function start() {
  const starting = startEngine(watchedDevice);
  laySlots();
  byId("screen").hidden = false;
  followLanguage(onLanguage);
  drawSuits();
  listen(send);
  watchInstalling();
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
  for (const command of early.splice(0)) send(command, Number.NEGATIVE_INFINITY);
  tripeaksLate.allowDragging();
  reportInstalling(send);
  document.addEventListener("visibilitychange", () => sendNow("snapshot"));
  window.addEventListener("pagehide", () => sendNow("snapshot"));
  tripeaksLate.persistQuietly().then((persistent) => send({ do: "note_storage", persistent }));
  await keepRuntime();
  tripeaksLate.keepOffline(send);
}

start();
