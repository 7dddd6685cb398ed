// What is true of the saves after a fault, and their export, with no help from Python.

import { device, SAVES, tryStorage } from "./device.js";
import { download } from "./files.js";

/** @type {Record<string, string>} The last write, if storage refused it. */
let refused = {};

/** The device as Python gets it. */
export const watchedDevice = {
  ...device,
  /** @type {typeof device.write} */
  write(key, text) {
    const written = device.write(key, text);
    refused = written ? {} : { [key]: text };
    return written;
  },
};

export const isUnsaved = () => Object.keys(refused).length > 0;

export const saves = () =>
  Object.entries({ ...tryStorage(() => localStorage), ...refused }).filter(([key]) =>
    key.startsWith(SAVES),
  );

export function exportSaves() {
  const backup = { format: "tripeaks-backup", version: 4, storage: Object.fromEntries(saves()) };
  download(`tripeaks-${device.today()}.json`, JSON.stringify(backup));
}
