// Storage, the clock and randomness, as py/tripeaks/app/device.py describes them.

/**
 * Where storage is forbidden, even naming it throws; where it is full, writing does.
 * @template T
 * @param {() => T} use
 */
function tryStorage(use) {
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

export const device = {
  /** @param {string} key */
  read: (key) => tryStorage(() => localStorage.getItem(key)) ?? undefined,
  /**
   * @param {string} key
   * @param {string} text
   */
  write: (key, text) =>
    tryStorage(() => {
      localStorage.setItem(key, text);
      return true;
    }) ?? false,
  /** @param {string} key */
  remove: (key) => tryStorage(() => localStorage.removeItem(key)),
  /** @param {string} prefix */
  stored(prefix) {
    const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
    return JSON.stringify(keys.filter((key) => key.startsWith(prefix)));
  },
  now: () => Date.now(),
  today() {
    const now = new Date();
    return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
  },
  entropy: () =>
    Array.from(crypto.getRandomValues(new Uint8Array(64)), (byte) => twoDigits(byte, 16)).join(""),
};

/** Asks the browser never to evict the saves. Firefox alone would put that to the player. */
export function persistQuietly() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
