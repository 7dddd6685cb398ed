// Holds back the second half of a double tap, where the first has put something else under it.
// A second tap on the same control goes through, so drawing is as quick as the player is.
// Enter and Space are taps on whatever has the focus.

import { wasGivenFocus } from "../show/focus.js";

const DOUBLE_TAP_MS = 400;
// A finger wanders more than a mouse. Neighbouring cards are further apart than either.
const SAME_SPOT_PX = { mouse: 6, finger: 14 };
const CONTROLS = "button, select, input, textarea, label, a, dialog";

/** @type {{x: number, y: number, at: number, control: Element | null, does?: string | null}} */
let first = { x: 0, y: 0, at: Number.NEGATIVE_INFINITY, control: null };
let holding = false;
/** @type {{at: number, control: EventTarget | null, does?: string | null} | undefined} */
let firstKey;
let holdingKey = false;

/** @param {PointerEvent} event */
function onPress({ target, clientX: x, clientY: y, timeStamp: at, pointerType }) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  // A row of a list is one element, whichever game it stands for now.
  const does = control?.getAttribute("data-command");
  const reach = pointerType === "mouse" ? SAME_SPOT_PX.mouse : SAME_SPOT_PX.finger;
  const isSecond = at - first.at < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) <= reach;
  holding = isSecond && (control !== first.control || does !== first.does);
  if (!holding) first = { x, y, at, control, does };
  firstKey = undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target: control, timeStamp: at, key, type } = event;
  const isTap = key === "Enter" || key === " ";
  if (!isTap || !(control instanceof Element) || control.matches(":read-write")) {
    if (type === "keyup") return;
    // Enter in a field may bring the table, and the focus with it.
    firstKey = isTap ? { at, control } : undefined;
    holdingKey = false;
    return;
  }
  if (type === "keydown") {
    const does = control.getAttribute("data-command");
    // A screen reader moves the focus with keys that the page never hears.
    const isOther = control === firstKey?.control ? does !== firstKey.does : wasGivenFocus(control);
    const isSecond = !!firstKey && at - firstKey.at < DOUBLE_TAP_MS && isOther;
    if (event.repeat) event.preventDefault();
    else holdingKey = isSecond;
    if (!holdingKey && !event.repeat) firstKey = { at, control, does };
  }
  // Space clicks as it comes up.
  if (holdingKey) event.preventDefault();
  else if (firstKey && key === " ") firstKey.at = at;
}

/** @param {MouseEvent} event */
function holdBack(event) {
  // A click made by a key or a script counts no presses.
  if (!holding || !event.isTrusted || !event.detail) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardDoubleTaps() {
  document.addEventListener("pointerdown", onPress, { capture: true });
  document.addEventListener("keydown", onKey, { capture: true });
  document.addEventListener("keyup", onKey, { capture: true });
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    document.addEventListener(type, holdBack, { capture: true });
  }
}
