// Files and text, in and out. None of them touches the network.

import { byId } from "../show/bind.js";
import { _, write } from "../start/language.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A file past the input's `data-limit-mb` isn't read: Python refuses it by its size.
 * @param {HTMLInputElement} input
 */
export async function readChosenFile(input) {
  const file = input.files?.[0];
  if (!file) return undefined;
  const text = file.size > Number(input.dataset.limitMb) * 1e6 ? "" : await file.text();
  input.value = ""; // Or choosing the same file again would be no change.
  return { text, size: file.size };
}

/**
 * @param {string} text
 * @param {() => void} otherwise For a device with a mouse, or with no sheet that will open.
 */
export function share(text, otherwise) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return otherwise();
  navigator.share({ text }).catch(({ name }) => {
    // The player has cancelled, or the sheet is open already.
    if (name !== "AbortError" && name !== "InvalidStateError") otherwise();
  });
}

/**
 * The text is on show as well, for browsers that keep the clipboard to themselves.
 * @param {string} text
 */
export async function copy(text) {
  const state = byId("share-state");
  write(state, () => "");
  /** @type {HTMLTextAreaElement} */ (byId("share-text")).select();
  try {
    await navigator.clipboard.writeText(text);
    write(state, () => _("Copied. Paste it wherever you like."));
  } catch {
    write(state, () => _("Select the text, and copy it."));
  }
}
