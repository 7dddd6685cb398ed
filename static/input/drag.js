// A card that is dragged to the waste is clicked, so Python can't tell a drag from a tap.
// What follows the pointer is a copy, since nothing on the board can show above the piles.

import { byId, sheetOf } from "../show/bind.js";
import { blankCard, calm, centredOn, MOVE, middleOf } from "../show/effects.js";
import { dropped } from "../show/motion.js";

const WOBBLE_PX = 12;
// From the middle of the waste, in its own heights.
const REACH = 1.1;
// A finger's click can come a little after it has lifted.
const CLICK_MS = 400;

/**
 * A press on a card. Once it is `spent` it is no tap, and without its `copy` it can take nothing.
 * @typedef {{card: HTMLElement, press: PointerEvent, spent?: boolean, copy?: HTMLElement}} Hold
 * @type {Hold | undefined}
 */
let hold;
let noClickUntil = 0;

const changes = new MutationObserver((records) => {
  if (hold?.copy || records.some(({ target }) => target === hold?.card)) putBack(false);
});

/** @param {PointerEvent} press */
function onPress(press) {
  noClickUntil = 0;
  if (hold?.copy) putBack();
  if (hold && hold.press.pointerId !== press.pointerId) return;
  const card = press.target instanceof Element && press.target.closest("[data-slot][data-face=up]");
  hold = card instanceof HTMLElement && press.isPrimary ? { card, press } : undefined;
  const cards = { subtree: true, attributeFilter: ["data-card", "data-face"] };
  if (hold) changes.observe(byId("screen"), cards);
}

/** @param {PointerEvent} event */
function onMove(event) {
  const { pointerId, buttons, clientX, clientY } = event;
  if (hold?.press.pointerId !== pointerId) return;
  const [x, y] = [clientX - hold.press.clientX, clientY - hold.press.clientY];
  // A context menu swallows the release.
  if (buttons !== 1) return onRelease(event);
  if (!hold.spent && Math.hypot(x, y) > WOBBLE_PX) lift(hold);
  if (!hold.copy) return;
  hold.copy.style.translate = `${x}px ${y}px`;
  byId("waste").classList.toggle("catching", isOverWaste(hold.copy, hold.card));
}

/** @param {Hold} held */
function lift(held) {
  const box = held.card.getBoundingClientRect();
  const copy = blankCard(box.width, box.height);
  sheetOf(copy).append(sheetOf(sheetOf(held.card)).cloneNode(true));
  copy.style.transform = centredOn(box);
  copy.classList.add("held");
  byId("effects").append(copy);
  held.card.classList.add("lifted");
  held.card.setPointerCapture(held.press.pointerId);
  Object.assign(held, { copy, spent: true });
}

/**
 * The waste may lie close under the board, so a card must also be nearer to it than to home.
 * @param {Element} copy
 * @param {Element} card
 */
function isOverWaste(copy, card) {
  const [here, home, waste] = [copy, card, byId("waste")].map(middleOf);
  const [fromHome, fromWaste] = [home, waste].map(({ x, y }) => Math.hypot(x - here.x, y - here.y));
  return fromWaste < Math.min(fromHome, byId("waste").offsetHeight * REACH);
}

/** Ends the drag, though the pointer may still be down. */
function putBack(glides = true) {
  if (!hold) return;
  const { card, copy } = hold;
  Object.assign(hold, { copy: undefined, spent: true });
  if (!copy) return;
  byId("waste").classList.remove("catching");
  const land = () => {
    copy.remove();
    if (!(hold?.copy && hold.card === card)) card.classList.remove("lifted");
  };
  if (!glides || calm.matches) return land();
  copy.classList.remove("held");
  const home = { translate: "0 0", transform: centredOn(card.getBoundingClientRect()) };
  copy.animate(home, { ...MOVE, fill: "forwards" }).onfinish = land;
}

/** @param {PointerEvent} event */
function onRelease({ pointerId, type, timeStamp }) {
  if (hold?.press.pointerId !== pointerId) return;
  const { card, copy, spent } = hold;
  changes.disconnect();
  if (spent) noClickUntil = timeStamp + CLICK_MS;
  if (copy && type === "pointerup" && isOverWaste(copy, card)) {
    dropped.set(card, sheetOf(copy).getBoundingClientRect());
    card.click();
    requestAnimationFrame(() => dropped.delete(card));
  }
  putBack(card.dataset.face === "up");
  hold = undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!hold?.copy) return;
  if (event.key === "Escape") event.stopPropagation();
  putBack();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click made by a key or a script counts no presses.
  if (event.detail && event.timeStamp < noClickUntil) event.stopPropagation();
}

/** @param {TouchEvent} event */
function onTouchMove(event) {
  // Chrome would fling on unseen after a flick, and spend the next tap on stopping that.
  if (hold?.spent && event.touches.length === 1 && event.cancelable) event.preventDefault();
}

export function allowDragging() {
  byId("board").addEventListener("touchmove", onTouchMove, { passive: false });
  document.addEventListener("pointerdown", onPress);
  document.addEventListener("pointermove", onMove);
  document.addEventListener("pointerup", onRelease);
  document.addEventListener("pointercancel", onRelease);
  window.addEventListener("keydown", onKey, { capture: true });
  window.addEventListener("click", onClick, { capture: true });
}
