// Animation follows the state and never holds it up: buttons stay put, and only their sheets move.

import { byId, copyOf, sheetOf } from "./bind.js";

const MOVE = { duration: 200, easing: "cubic-bezier(.2, .7, .3, 1)" };
const CONFETTI = 36;
const SPARKS = 12;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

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

/**
 * Shows a piece of decoration for as long as its animation lasts.
 * @param {HTMLElement} piece
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function flash(piece, keyframes, timing) {
  byId("effects").append(piece);
  piece.animate(keyframes, { ...timing, fill: "both" }).onfinish = () => piece.remove();
}

/** @param {DOMRect} box */
const centredOn = ({ x, y, width, height }) =>
  `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%)`;

/** @param {number} count */
function confetto(count) {
  const piece = copyOf("confetti");
  piece.querySelector("use")?.setAttribute("href", `#suit-${"CDHS"[count % 4]}`);
  return piece;
}

/** @type {Record<Motion[0], (element: HTMLElement, text: string) => void>} */
const KINDS = {
  deal(stock) {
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
    const start = onto(waste.getBoundingClientRect(), source.getBoundingClientRect());
    const below = [...waste.children].slice(0, -1);
    const flight = sheetOf(waste).animate([{ transform: start }, { transform: "none" }], MOVE);
    flight.onfinish = () => {
      for (const sheet of below) sheet.remove();
    };
  },

  points(card, text) {
    const at = centredOn(card.getBoundingClientRect());
    const label = copyOf("points");
    label.textContent = text;
    const risen = calm.matches ? at : `${at} translateY(-1.2em)`;
    const keyframes = [
      { transform: at },
      { opacity: 1, offset: 0.7 },
      { transform: risen, opacity: 0 },
    ];
    flash(label, keyframes, { duration: 700, easing: "ease-out" });
  },

  summit(card) {
    const box = card.getBoundingClientRect();
    const [centre, { width }] = [centredOn(box), box];
    for (let count = 0; count < SPARKS; count++) {
      /** @type {(out: number, size: number) => string} */
      const at = (out, size) =>
        `${centre} rotate(${count / SPARKS}turn) translateY(${-out * width}px) scale(${size})`;
      const keyframes = [
        { transform: at(0.1, 0.2) },
        { opacity: 1, offset: 0.8 },
        { transform: at(count % 2 ? 0.9 : 1.25, 0.8), opacity: 0 },
      ];
      flash(confetto(count), keyframes, { ...MOVE, duration: 750 });
    }
  },

  shake(card) {
    const keyframes = [0, -7, 6, -4, 2, 0].map((by) => ({ transform: `translateX(${by}%)` }));
    sheetOf(card).animate(keyframes, { duration: 240 });
  },

  best: (_stock) => KINDS.summit(byId("best"), ""),

  celebrate() {
    const { x, y, width, height } = byId("board").getBoundingClientRect();
    /** @type {(across: number, down: number, turns: number) => string} */
    const at = (across, down, turns) =>
      `translate(${x + width * across}px, ${y + height * down}px) rotate(${turns}turn)`;
    for (let count = 0; count < CONFETTI; count++) {
      const [drift, top, spin] = [Math.random() - 0.5, Math.random() * 0.5, Math.random() - 0.5];
      const keyframes = [
        { transform: `${at(0.5, 1, 0)} scale(0)`, easing: "ease-out" },
        { transform: at(0.5 + drift * 0.7, top, spin), opacity: 1, offset: 0.4, easing: "ease-in" },
        { transform: at(0.5 + drift * 0.95, top + 0.5, spin * 2), opacity: 0 },
      ];
      flash(confetto(count), keyframes, { duration: 1400, delay: count * 10 });
    }
  },
};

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
