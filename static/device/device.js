// Storage, the clock, dates and randomness, as py/tripeaks/app/device.py describes them.

import { dateName, firstWeekday } from "./dates.js";

/**
 * Where storage is forbidden, even naming it throws; where it is full, writing does.
 * @template T
 * @param {() => T} use
 */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @param {number} number
 * @param {number} [base]
 */
const twoDigits = (number, base) => number.toString(base).padStart(2, "0");

export const SAVES = "tripeaks.v";
export const LAST_VIEW = "tripeaks.last-view";
const PROBE = "tripeaks.probe";

/**
 * @param {string} key
 * @param {string} text
 */
const store = (key, text) =>
  tryStorage(() => {
    localStorage.setItem(key, text);
    return true;
  }) ?? false;

export const device = {
  /** @param {string} key */
  read: (key) => tryStorage(() => localStorage.getItem(key)) ?? undefined,
  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    if (store(key, text)) return true;
    device.remove(LAST_VIEW); // A cache gives way to a save.
    return store(key, text);
  },
  /** @param {string} key */
  remove: (key) => tryStorage(() => localStorage.removeItem(key)),
  /** @param {string[]} prefixes */
  stored(...prefixes) {
    const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
    return JSON.stringify(keys.filter((key) => prefixes.some((each) => key.startsWith(each))));
  },
  /** @param {number} characters */
  has_room(characters) {
    const fits = device.write(PROBE, " ".repeat(characters));
    device.remove(PROBE);
    return fits;
  },
  now: () => Date.now(),
  today() {
    const now = new Date();
    return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
  },
  entropy: () =>
    Array.from(crypto.getRandomValues(new Uint8Array(64)), (byte) => twoDigits(byte, 16)).join(""),
  date_name: dateName,
  first_weekday: firstWeekday,
};
