import { coverTable } from "../input/address.js";
import { noteFocus } from "./focus.js";

export const openedPanel = () =>
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/**
 * Shows one panel, in place of any other.
 * @param {string} id "" for none.
 */
export function openPanel(id) {
  const current = openedPanel();
  if (current?.id === id) return;
  current?.close();
  const panel = document.getElementById(id); // Most come with the runtime.
  if (!(panel instanceof HTMLDialogElement)) return;
  panel.showModal();
  noteFocus();
  coverTable();
}
