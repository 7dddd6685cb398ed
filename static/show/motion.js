// Animation follows the state and never holds it up: buttons stay put, and only their sheets move.

import { byId, copyOf, sheetOf } from "./bind.js";
import { celebrate, celebrateBest, endCelebration } from "./celebration.js";
import { calm, centredOn, flash, MOVE, sparks } from "./effects.js";

// A run sparkles from the first of these lengths, and has grown all it will by the second.
const RUN = { sparkles: 4, full: 14 };
const EDGE_PX = 44;

/** @type {Map<Element, DOMRect>} Where a dragged card was let go, until the next frame. */
export const dropped = new Map();
/** @param {Element} card */
const lastSeen = (card) => dropped.get(card) ?? card.getBoundingClientRect();

/**
 * The transform that lays one box over another.
 * @param {DOMRect} box
 * @param {DOMRect} target
 */
function onto(box, target) {
  const x = target.x + target.width / 2 - box.x - box.width / 2;
  const y = target.y + target.height / 2 - box.y - box.height / 2;
  const scale = Math.min(target.width, target.height) / box.width;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @type {Record<Motion[0], (element: HTMLElement, text: string) => void>} */
const KINDS = {
  deal(stock) {
    endCelebration();
    const from = stock.getBoundingClientRect();
    const cards = [...document.querySelectorAll("[data-slot], #waste")];
    const starts = cards.map((card) => onto(card.getBoundingClientRect(), from));
    cards.forEach((card, at) => {
      const keyframes = [{ transform: starts[at] }, { transform: "none" }];
      sheetOf(card).animate(keyframes, { ...MOVE, delay: at * 6, fill: "backwards" });
    });
  },

  fly(source) {
    const waste = byId("waste");
    const start = onto(waste.getBoundingClientRect(), lastSeen(source));
    const below = [...waste.children].slice(0, -1);
    const flight = sheetOf(waste).animate([{ transform: start }, { transform: "none" }], MOVE);
    flight.onfinish = () => {
      for (const sheet of below) sheet.remove();
    };
  },

  points(card, text) {
    const [box, run] = [lastSeen(card), Math.min(Number(text), RUN.full)];
    const grown = run / RUN.full;
    if (run >= RUN.sparkles && !calm.matches)
      sparks(box, { count: run, reach: box.width * (0.6 + grown), size: 0.3 + grown * 0.4 });
    // Clear of the screen's edges, which a card may touch.
    const middle = Math.max(EDGE_PX, Math.min(box.x + box.width / 2, innerWidth - EDGE_PX));
    const place = centredOn(new DOMRect(middle, box.y, 0, box.height));
    /** @type {(rise: number, scale: number) => string} */
    const at = (rise, scale) =>
      place + (calm.matches ? "" : ` translateY(${-rise}em) scale(${scale})`);
    const label = Object.assign(copyOf("points"), { textContent: text });
    label.style.setProperty("--grown", `${grown}`);
    const keyframes = [
      { transform: at(0, 0.7) },
      { transform: at(0.4, 1 + grown * 0.25), offset: 0.3 },
      { opacity: 1, offset: 0.7 },
      { transform: at(1.2, 1), opacity: 0 },
    ];
    flash(label, keyframes, { duration: 700, easing: "ease-out" });
  },

  summit(card) {
    const box = card.getBoundingClientRect();
    sparks(box, { count: 12, reach: box.width * 1.5, delay: 120 });
  },

  shake(card) {
    const keyframes = [0, -7, 6, -4, 2, 0].map((by) => ({ transform: `translateX(${by}%)` }));
    sheetOf(card).animate(keyframes, { duration: 240 });
  },

  best: celebrateBest,
  celebrate: (_stock, bonus) => celebrate(bonus),
};

// Another layout comes as a deal does, even with a game that is under way.
new MutationObserver(() => animate([["deal", "stock", ""]])).observe(document.body, {
  attributeFilter: ["data-layout"],
});

/**
 * Call this before the table is changed. The motions start just before the next frame, when
 * measuring costs no extra layout.
 * @param {Motion[]} motions
 */
export function animate(motions) {
  for (const [kind, id, text] of motions) {
    if (calm.matches && kind !== "points") continue;
    // A card in flight gets a sheet of its own, so that the old one stays underneath.
    if (kind === "fly") byId("waste").append(sheetOf(byId("waste")).cloneNode());
    requestAnimationFrame(() => KINDS[kind](byId(id), text));
  }
}
