// The language in use, and the words that aren't Python's: those of the HTML and of these scripts.
//
// The page carries those that it needs before anything has loaded, in every language. The rest
// come with the runtime, also in every language, so a change never waits for the network.

import { device } from "../device/device.js";
import { byId } from "../show/bind.js";
import { bestLanguage } from "./best-language.js";

const CHOICE = "tripeaks.language";
// py/builder/languages/markup.py extracts the same.
const WORDED_ATTRIBUTES = ["aria-label", "title", "placeholder"];

const root = document.documentElement;
const box = /** @type {HTMLSelectElement} */ (byId("language"));
const tags = [...box.options].map(({ value }) => value);
/** @type {Phrases & {wordy: string[]}} */
const early = JSON.parse(byId("early-words").textContent ?? "");
/** @type {LateWords | undefined} */
let late;
// Not read from the page, where a browser that translates it writes a tag of its own.
let inUse = "en";
/**
 * Each place that has words from here, and how to bring it up to date.
 * @type {Map<Node, () => void>}
 */
const places = new Map();

/**
 * @param {string} message
 * @param {Record<string, string | number>} [values]
 */
export function _(message, values = {}) {
  return translated(message).replace(/\{(\w+)\}/g, (_placeholder, name) => String(values[name]));
}

/**
 * @param {string} message
 * @param {string} [context]
 */
function translated(message, context) {
  if (inUse === "en") return message;
  for (const { messages, translations } of late ? [early, late.page] : [early]) {
    const at = messages.indexOf(context ? `${context}\x04${message}` : message);
    if (at >= 0) return translations[inUse][at] ?? message;
  }
  // For the moment that its words are on their way, a panel is blank and not English.
  return late ? message : "";
}

/** An error that can be told in any language. */
export class Failure extends Error {
  /** @param {() => string} words */
  constructor(words) {
    super(words());
    this.words = words;
  }
}

/**
 * Sets an element's text, now and at each change of language.
 * @param {Element} element
 * @param {() => string} words
 */
export function write(element, words) {
  const update = () => {
    element.textContent = words();
  };
  places.set(element, update);
  update();
}

/**
 * A place where Python has since put words of its own is left to Python.
 * @param {Node} place
 * @param {"innerHTML" | "value"} property
 * @param {string} [context]
 */
function keepTranslated(place, property, context) {
  let ours = Reflect.get(place, property);
  const message = ours.trim().replace(/\s+/g, " ");
  places.set(place, () => {
    const words = translated(message, context);
    if (Reflect.get(place, property) !== ours || words === ours) return;
    Reflect.set(place, property, words);
    ours = Reflect.get(place, property);
  });
}

/** @param {Element} part */
function findPlaces(part) {
  for (const element of part.querySelectorAll("[data-words]"))
    keepTranslated(element, "innerHTML", element.getAttribute("data-words") ?? "");
  for (const name of WORDED_ATTRIBUTES) {
    for (const element of part.querySelectorAll(`[${name}]`))
      keepTranslated(/** @type {Attr} */ (element.getAttributeNode(name)), "value");
  }
}

function updatePlaces() {
  for (const update of places.values()) update();
}

/** @param {LateWords} words */
export function learn(words) {
  late = words;
  byId("help-text").innerHTML = words.help;
  byId("late-panels").innerHTML = words.panels;
  const review = byId("late-review");
  review.innerHTML = words.review;
  for (const part of ["help-text", "late-panels", "late-review"]) findPlaces(byId(part));
  review.replaceWith(...review.children);
  updatePlaces();
}

/** What Python needs to speak the language in use. */
export const catalogue = () => late?.engine[inUse] ?? {};

/**
 * Translates the page, and from then on follows the menu, in this tab and in any other.
 * @param {() => void} onChange
 */
export function followLanguage(onChange) {
  let kept = device.read(CHOICE);
  /** @param {string} [chosen] */
  const use = (chosen = "") => {
    inUse = tags.includes(chosen) ? chosen : bestLanguage(tags);
    root.lang = box.value = inUse;
    root.toggleAttribute("data-wordy", early.wordy.includes(inUse));
    updatePlaces();
  };
  findPlaces(document.body);
  use(kept);

  box.addEventListener("change", () => {
    if (device.write(CHOICE, box.value)) kept = box.value;
    use(box.value);
    onChange();
  });
  const followOtherTabs = () => {
    if (device.read(CHOICE) === kept) return;
    kept = device.read(CHOICE);
    use(kept);
    onChange();
  };
  window.addEventListener("storage", followOtherTabs);
  // A page that Back restores has heard no storage event.
  window.addEventListener("pageshow", followOtherTabs);
}
