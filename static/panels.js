import { byId } from "./bind.js";

/**
 * Shows one panel, in place of any other.
 * @param {string} id "" for none.
 */
export function openPanel(id) {
  const current = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  if (current?.id === id) return;
  current?.close();
  if (id) /** @type {HTMLDialogElement} */ (byId(id)).showModal();
}
