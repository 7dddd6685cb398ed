// Turns taps, keys and changes into commands. An element carries its own, in `data-command`.

import { device, SAVES } from "../device/device.js";
import { readChosenFile } from "../device/files.js";
import { byId } from "../show/bind.js";
import { focusOn } from "../show/focus.js";
import { openedPanel, openPanel } from "../show/panels.js";
import { wakeAudio } from "../show/sound.js";
import { guardDoubleTaps } from "./double-taps.js";

/** @type {Send} */
let send;
/** @type {Event | undefined} What a click comes of. Some browsers date the click itself later. */
let gesture;

/** @param {Event} event */
function onGesture(event) {
  gesture = event;
  setTimeout(() => {
    if (gesture === event) gesture = undefined;
  });
  wakeAudio();
}

/**
 * @param {Element} element
 * @returns {Command}
 */
const commandOf = (element) => JSON.parse(element.getAttribute("data-command") ?? "");

/**
 * The move that a card or the stock stands for.
 * @param {Element} element
 */
function moveOf(element) {
  if (element.id === "stock") return "draw";
  return element.hasAttribute("data-slot") ? Number(element.getAttribute("data-slot")) : null;
}

/** @param {HTMLFormElement} form */
const submit = (form, more = {}) =>
  send({ ...commandOf(form), ...Object.fromEntries(new FormData(form)), ...more });

/** @param {MouseEvent} event */
function onClick(event) {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  // In a sandboxed frame a form may not submit. Enter in a field clicks its button too.
  if (button.form && button.type === "submit") {
    event.preventDefault();
    submit(button.form);
  }
  const { opens, hides, command, reloads } = button.dataset;
  if (opens !== undefined) openPanel(opens);
  if (hides) {
    byId(hides).hidden = true;
    focusOn("stock");
  }
  if (command) send(commandOf(button), (gesture ?? event).timeStamp);
  if (reloads !== undefined) location.reload();
}

/** @param {Event} event */
async function onChange({ target }) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const filter = target.closest("form[data-filter]");
  if (filter instanceof HTMLFormElement) {
    submit(filter);
  } else if (target instanceof HTMLInputElement && target.type === "file") {
    const file = await readChosenFile(target);
    openPanel("");
    if (file) send({ ...commandOf(target), ...file });
  } else if (target.dataset.command) {
    const isSwitch = target instanceof HTMLInputElement && target.type === "checkbox";
    // A number field has no value while it holds something else, and that isn't an empty one.
    const text = target.validity.badInput ? "?" : target.value;
    send({ ...commandOf(target), value: isSwitch ? target.checked : text });
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key, code, repeat } = event;
  if (!(target instanceof Element) || event.altKey) return;
  const isShortcut = event.ctrlKey || event.metaKey;
  const ownKeys = !isShortcut && target.closest("[data-keys]")?.getAttribute("data-keys");
  if (ownKeys && !send({ ...JSON.parse(ownKeys), name: key })?.ignored) event.preventDefault();
  // A field of several lines says when what it holds is done with one.
  if (key === "Enter" && !event.shiftKey && target.matches("textarea[enterkeyhint]")) {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (target.closest("form")));
  }
  if (target.closest("dialog, input")) return;
  // On the Aces box, letters are still the game's: "d" would pick "Do not wrap", and deal again.
  const onSelect = target instanceof HTMLSelectElement && !isShortcut;
  if (onSelect && key.length > 1) return;
  const held = ["Shift", "Control", "Meta"].filter((each) => event.getModifierState(each));
  const command = { do: "key", name: key, code, held, repeat, focus: moveOf(target) };
  const reply = send(command, event.timeStamp);
  if ((onSelect && key !== " ") || (reply && !reply.ignored)) event.preventDefault();
}

/**
 * No wait is long, since a timer stands still while the device sleeps.
 * @param {() => void} call
 */
function atEachMidnight(call) {
  const today = device.today();
  const wait = Math.min(new Date().setHours(24, 0, 0, 0) - Date.now(), 60_000);
  setTimeout(() => {
    if (device.today() !== today) call();
    atEachMidnight(call);
  }, wait);
}

/** @param {Send} toPython */
export function listen(toPython) {
  send = toPython;
  guardDoubleTaps();
  document.addEventListener("click", onClick);
  document.addEventListener("change", onChange);
  document.addEventListener("input", (event) => {
    const { target } = event;
    if (!(target instanceof Element)) return;
    // A browser sees no change in a slider on the move, or from no number to nonsense.
    const isBlank = target.matches("[type=number]") && !Reflect.get(target, "value");
    if (isBlank || target.matches("[type=range]")) onChange(event);
    const form = target.closest("form[data-previews]");
    if (form instanceof HTMLFormElement) submit(form, { preview: true });
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (event.target));
  });
  document.addEventListener("keydown", onKey);
  // On the backdrop. Not at a click, which also ends a drag that began inside the panel.
  document.addEventListener("mousedown", ({ target, offsetX }) => {
    if (!(target instanceof HTMLDialogElement)) return;
    const onScrollbar = offsetX >= target.clientWidth && offsetX <= target.offsetWidth;
    if (!onScrollbar) target.close();
  });
  for (const type of ["pointerdown", "pointerup", "keydown", "keyup"])
    document.addEventListener(type, onGesture);

  const refresh = () => send({ do: "refresh", panel: openedPanel()?.id });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  // Work for a panel ends when the panel is closed.
  byId("late-panels").addEventListener("close", refresh, { capture: true });
  atEachMidnight(refresh);
  // An import in another tab makes thousands of these at once.
  let pending = 0;
  window.addEventListener("storage", ({ key }) => {
    if (key && !key.startsWith(SAVES)) return;
    clearTimeout(pending);
    pending = window.setTimeout(refresh);
  });
}
