// Keeps the focus from being dropped when its element leaves the table, and answers in view.

import { byId } from "./bind.js";

const OFF_THE_TABLE = "[hidden], [data-face=gone], [data-face=down], [data-face=covered]";

/** @type {Element | null} */
let given = null;

/** Call this when the game, and not the player, has moved the focus. */
export function noteFocus() {
  given = document.activeElement;
}

/** @param {Element} element */
export const wasGivenFocus = (element) => element === given;

/** @param {string} id */
export function focusOn(id) {
  byId(id).focus({ preventScroll: !byId(id).closest("dialog") });
  noteFocus();
}

/** Call this before the table is changed, and what it returns afterwards. */
export function watchFocus() {
  const focused = document.activeElement;
  const panel = focused?.closest("dialog");
  const byKeyboard = focused?.matches(":focus-visible");
  const rescue = () => {
    const unclaimed = [focused, document.body].includes(document.activeElement);
    if (unclaimed) focusOn(document.body.dataset.refuge ?? "stock");
  };
  return () => {
    if (panel?.matches("[open]") && (!focused?.isConnected || focused.closest("[hidden]")))
      panel.querySelector("button")?.focus();
    if (panel?.matches("[open]") || !focused?.closest(OFF_THE_TABLE)) return;
    // Focusing forces a layout, so after a tap it waits for the frame. The next key can't wait.
    if (byKeyboard) rescue();
    else requestAnimationFrame(rescue);
  };
}

/**
 * With large text the page scrolls. `scrollIntoView` would scroll a page that frames it as well.
 * @param {string[]} ids
 */
export function reveal(ids) {
  requestAnimationFrame(() => {
    for (const id of ids) {
      const { top, bottom } = byId(id).getBoundingClientRect();
      scrollBy(0, Math.min(Math.floor(top), Math.max(0, Math.ceil(bottom) - innerHeight)));
    }
  });
}
