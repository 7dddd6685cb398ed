// Animation follows the state and never holds it up: buttons stay put, and only their sheets move.

import { byId, copyOf } from "./bind.js";

const MOVE = { duration: 200, easing: "cubic-bezier(.2, .7, .3, 1)" };
const CONFETTI = 36;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} card */
const sheetOf = (card) => card.lastElementChild ?? card;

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

/**
 * Each kind measures the table before it changes, and returns what to do once it has.
 * @type {Record<Motion["kind"], (element: HTMLElement, text: string) => () => void>}
 */
const KINDS = {
  deal(stock) {
    const from = stock.getBoundingClientRect();
    const cards = [...document.querySelectorAll("[data-slot], #waste")];
    const starts = cards.map((card) => onto(card.getBoundingClientRect(), from));
    return () => {
      cards.forEach((card, at) => {
        const keyframes = [{ transform: starts[at] }, { transform: "none" }];
        sheetOf(card).animate(keyframes, { ...MOVE, delay: at * 6, fill: "backwards" });
      });
    };
  },

  fly(source) {
    const waste = byId("waste");
    const start = onto(waste.getBoundingClientRect(), source.getBoundingClientRect());
    // The old card stays underneath, and may still be in flight itself.
    const below = sheetOf(waste);
    const sheet = /** @type {HTMLElement} */ (below.cloneNode());
    waste.append(sheet);
    return () => {
      const flight = sheet.animate([{ transform: start }, { transform: "none" }], MOVE);
      flight.onfinish = () => below.remove();
    };
  },

  points(card, text) {
    const { x, y, width, height } = card.getBoundingClientRect();
    const at = `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%)`;
    const label = copyOf("points");
    label.textContent = text;
    const risen = calm.matches ? at : `${at} translateY(-1.2em)`;
    const keyframes = [
      { transform: at },
      { opacity: 1, offset: 0.7 },
      { transform: risen, opacity: 0 },
    ];
    return () => flash(label, keyframes, { duration: 700, easing: "ease-out" });
  },

  shake: (card) => () => {
    const keyframes = [0, -7, 6, -4, 2, 0].map((by) => ({ transform: `translateX(${by}%)` }));
    sheetOf(card).animate(keyframes, { duration: 240 });
  },

  celebrate(board) {
    const { x, y, width, height } = board.getBoundingClientRect();
    /** @type {(across: number, down: number, turns: number) => string} */
    const at = (across, down, turns) =>
      `translate(${x + width * across}px, ${y + height * down}px) rotate(${turns}turn)`;
    return () => {
      for (let count = 0; count < CONFETTI; count++) {
        const piece = copyOf("confetti");
        piece.querySelector("use")?.setAttribute("href", `#suit-${"CDHS"[count % 4]}`);
        const [drift, top, spin] = [Math.random() - 0.5, Math.random() * 0.5, Math.random() - 0.5];
        const keyframes = [
          { transform: `${at(0.5, 1, 0)} scale(0)`, easing: "ease-out" },
          {
            transform: at(0.5 + drift * 0.7, top, spin),
            opacity: 1,
            offset: 0.4,
            easing: "ease-in",
          },
          { transform: at(0.5 + drift * 0.95, top + 0.5, spin * 2), opacity: 0 },
        ];
        flash(piece, keyframes, { duration: 1400, delay: count * 10 });
      }
    };
  },
};

/** @param {Motion[]} motions */
export function prepareMotions(motions) {
  const wanted = motions.filter(({ kind }) => kind === "points" || !calm.matches);
  const starts = wanted.map(({ kind, id, text }) => KINDS[kind](byId(id), text));
  return () => {
    for (const start of starts) start();
  };
}
