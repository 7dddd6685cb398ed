// Keeps the focus from being dropped when the element that has it leaves the table.

import { byId } from "./bind.js";

const OFF_THE_TABLE = "[hidden], [data-face=gone], [data-face=down]";

/** @param {string} id */
export const focusOn = (id) => byId(id).focus({ preventScroll: true });

/** Call this before the table is changed, and what it returns afterwards. */
export function watchFocus() {
  const focused = document.activeElement;
  const byKeyboard = focused?.matches(":focus-visible");
  const rescue = () => {
    const { refuge } = document.body.dataset;
    if (refuge && focused?.closest(OFF_THE_TABLE)) focusOn(refuge);
  };
  const rescueUnlessMoved = () => {
    if (document.activeElement === focused || document.activeElement === document.body) rescue();
  };
  // Focusing forces a layout, so after a tap it waits for the frame. The next key can't wait.
  return byKeyboard ? rescue : () => requestAnimationFrame(rescueUnlessMoved);
}
