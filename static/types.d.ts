/** A request to Python. Each name is that of a function marked `@command`. */
type Command = { do: string; [argument: string]: unknown };
/** `madeAt` is when the player made a tap or pressed a key, as an event's `timeStamp`. */
type Send = (command: Command, madeAt?: number) => Reply | undefined;

/** What one element should show. See bind.js. */
type Properties = Record<string, unknown>;

type Motion = [
  kind: "deal" | "fly" | "points" | "summit" | "shake" | "celebrate" | "best",
  id: string,
  text: string,
];

/** Where a tab is. It goes back to Python at a reload. */
type Place = {
  /** The fragment that leads to its game, and the one for the address bar. */
  exact: string;
  shown: string;
  /** The ids of its games, the one on the table first. */
  tables: string[];
  /** The ids of the games that the way back leads through. */
  trail: string[];
};

/** A view to paint before Python is back. See last-view.js. */
type Snapshot = {
  elements: Record<string, Properties>;
  game: string;
  /** Tells one position from another. */
  position: string;
  /** The fragments that lead to it, and the only day on which they do, if there is one. */
  links: string[];
  day: string | null;
};

type Reply = {
  /** By element id. */
  elements?: Record<string, Properties>;
  motions?: Motion[];
  /** A pitch in hertz. */
  beep?: number;
  /** For screen readers. */
  say?: string;
  /** The id of an element to focus. */
  focus?: string;
  /** The ids of what must be in view, if the page scrolls. The last matters most. */
  reveal?: string[];
  /** The id of a panel to open, or "" to close the open one. */
  open?: string;
  download?: { name: string; text: string };
  /** Text for the clipboard. */
  copy?: string;
  /** Offer that text to the device's share sheet, and open and copy only where that fails. */
  share?: boolean;
  place?: Place;
  snapshot?: Snapshot | null;
  /** A command to send after so many milliseconds, in place of any such that is waiting. */
  later?: [name: string, milliseconds: number];
  /** The key that was sent means nothing to the game. */
  ignored?: boolean;
  /** There is work in hand: send `work` until there is none. */
  busy: boolean;
};

/** Messages of the page, and by language tag their translations in the same order. */
type Phrases = { messages: string[]; translations: Record<string, (string | null)[]> };
/** What comes with the runtime: HTML, a script, styles, the page's other words, and Python's. */
type LateWords = {
  help: string;
  panels: string;
  review: string;
  script: string;
  style: string;
  page: Phrases;
  engine: Record<string, object>;
};

/** A packed file of the runtime. Its name has its digest, and `inflated` that of what it holds. */
type PackedFile = { name: string; size: number; inflated: string };

/** Defined by start/boot.js once its script has run. */
declare const tripeaksPython: typeof import("./start/boot.js");

/** Defined by late.js, before Python starts. */
declare const tripeaksLate: typeof import("./late.js");

/** Defined by the decoder's script, which only a visit that has something to unpack runs. */
declare const tripeaksXz: typeof import("xz-decompress");

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
