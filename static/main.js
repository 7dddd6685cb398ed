// A tap goes one way round: input.js -> Python -> this file, which paints, beeps and speaks.

import { coverTable, followHistory, opening, showPlace } from "./address.js";
import { bind, byId, drawSuits } from "./bind.js";
import { device, persistQuietly } from "./device.js";
import { catchUp, keepForLater } from "./early.js";
import { copy, download, share } from "./files.js";
import { focusOn, reveal, watchFocus } from "./focus.js";
import { listen } from "./input.js";
import { _, catalogue, Failure, followLanguage, write } from "./language.js";
import { keepView, paintLastView } from "./last-view.js";
import { animate } from "./motion.js";
import { keepOffline } from "./offline.js";
import { openedPanel, openPanel } from "./panels.js";
import { Runtime } from "./runtime.js";
import { beep } from "./sound.js";

// Work is done in slices this long, so that frames and taps get their turn.
const SLICE_MS = 10;
// The view is kept once the player pauses, so that no tap pays for it.
const PAUSE_MS = 300;

/** @type {((request: string) => string) | undefined} */
let engine;
const slices = new MessageChannel();
let sliceIsDue = false;
let ticker = 0;
let viewTimer = 0;
/**
 * The position that was painted from the cache, until Python has replied.
 * @type {string | undefined}
 */
let painted;

/** @type {Send} */
function send(command) {
  if (!engine) {
    keepForLater(command);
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
  // Cards that are already on the table aren't dealt again.
  if (!painted || painted !== reply.position) animate(reply.motions ?? []);
  paint(reply.elements ?? {});
  if (reply.beep) beep(reply.beep);
  if (reply.say) byId("status").textContent = reply.say;
  if (reply.place) showPlace(reply.place);
  const show = () => {
    if (reply.open !== undefined) openPanel(reply.open);
    if (reply.copy) copy(reply.copy);
  };
  if (reply.share && reply.copy) share(reply.copy, show);
  else show();
  if (isReviewing()) coverTable();
  if (reply.download) download(reply.download.name, reply.download.text);
  if (reply.snapshot !== undefined) keepView(reply.snapshot);
  if (reply.tick) {
    clearTimeout(ticker);
    ticker = window.setTimeout(() => send({ do: "tick" }), reply.tick);
  }
  if (reply.focus) focusOn(reply.focus);
  else rescueFocus();
  if (reply.reveal) reveal(reply.reveal);
  if (reply.busy && !sliceIsDue) {
    sliceIsDue = true;
    slices.port1.postMessage(null);
  }
}

/** @param {Record<string, Properties>} elements */
function paint(elements) {
  const changes = Object.entries(elements);
  for (const [id, properties] of changes) bind(byId(id), properties);
  if (!changes.length) return;
  clearTimeout(viewTimer);
  viewTimer = window.setTimeout(keepViewNow, PAUSE_MS);
}

function keepViewNow() {
  if (!viewTimer) return;
  clearTimeout(viewTimer);
  viewTimer = 0;
  send({ do: "snapshot" });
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
  followLanguage(onLanguage);
  drawSuits();
  const runtime = new Runtime((value) => bind(byId("progress"), { value }));
  const starting = runtime.start(device);
  listen(send);
  followHistory((link, game) => send({ do: "open_link", link, game }), uncover);
  // The build's stamp comes after this script.
  const paintFirst = () => {
    painted = paintLastView(opening());
  };
  document.addEventListener("readystatechange", paintFirst, { once: true });
  try {
    engine = await starting;
  } catch (error) {
    fail(() => _("The game couldn't load."), error);
    return;
  }
  const position = send({ do: "start", ...opening(), catalogue: catalogue() })?.position;
  const seen = painted;
  painted = undefined;
  catchUp(send, seen, position);
  document.addEventListener("visibilitychange", keepViewNow);
  window.addEventListener("pagehide", keepViewNow);
  persistQuietly().then((persistent) => send({ do: "note_storage", persistent }));
  await runtime.keep();
  keepOffline();
}

start();
