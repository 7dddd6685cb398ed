/** A request to Python. `COMMANDS` in py/tripeaks/app/api.py lists the names. */
type Command = { do: string; [argument: string]: unknown };
type Send = (command: Command) => Reply | undefined;

/** What one element should show. See bind.js. */
type Properties = Record<string, unknown>;

type Motion = { kind: "deal" | "fly" | "points" | "shake" | "celebrate"; id: string; text: string };

/** Two fragments: the one that a reload goes by, and the one for the address bar. */
type Place = { exact: string; shown: string };

type Reply = {
  /** By element id. */
  elements?: Record<string, Properties>;
  motions?: Motion[];
  /** A pitch in hertz. */
  beep?: number;
  /** For screen readers. */
  say?: string;
  /** For everyone. "" takes the last one away. */
  notice?: string;
  /** The id of an element to focus. */
  focus?: string;
  /** The id of a panel to open, or "" to close the open one. */
  open?: string;
  download?: { name: string; text: string };
  /** Text for the clipboard. */
  copy?: string;
  place?: Place;
  /** Send `tick` after this many milliseconds. */
  tick?: number;
  /** The key that was sent means nothing to the game. */
  ignored?: boolean;
  /** There is work in hand: send `work` until there is none. */
  busy: boolean;
};

/** A gzipped file of the runtime. */
type PackedFile = { name: string; size: number };

/** Defined by python/boot.js once its script has run. */
declare const tripeaksPython: typeof import("./python/boot.js");

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
