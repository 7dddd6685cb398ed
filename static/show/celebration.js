// A win and a new Best. Both are decoration: the table is ready for the next game beneath them.

import { bind, byId, copyOf } from "./bind.js";
import { blankCard, centredOn, flash, MOVE, middleOf, sparks } from "./effects.js";

const CARDS = 26;
// Through the drawn faces in steps that change both the picture and the suit.
const STRIDE = 14;
// Drawn large enough to have pips, and then scaled.
const CARD = { width: 100, height: 140 };
const WIN_MS = 2800;
const COUNT = { delay: 350, duration: 1200 };
const GATHERED = 0.24;
const BURST = 0.78;

/** @type {HTMLElement[]} */
const pieces = [];

export function endCelebration() {
  for (const piece of pieces.splice(0)) piece.remove();
}

// A screen reader clicks without pressing.
for (const type of ["pointerdown", "keydown", "click", "popstate"])
  window.addEventListener(type, endCelebration, { capture: true });

/**
 * The cards stream from the waste into a wheel round the bonus, which turns and then bursts.
 * @param {string} bonus
 */
export function celebrate(bonus) {
  const board = byId("board").getBoundingClientRect();
  const size = Math.min(innerWidth * 0.94, innerHeight * 0.8, board.height * 1.02);
  /** @type {(wanted: number, room: number) => number} */
  const inView = (wanted, room) => Math.max(size / 2, Math.min(wanted, room - size / 2));
  const { x, y } = middleOf(byId("board"));
  const hub = new DOMRect(inView(x, innerWidth), inView(y, innerHeight));
  pieces.push(...wheel(hub, size), sun(hub, size, Number(bonus)));
  for (const delay of [COUNT.delay + COUNT.duration, WIN_MS * BURST])
    pieces.push(...sparks(hub, { count: 18, reach: size * 0.7, size: 1.2, delay }));
}

/** @type {(hub: DOMRect, size: number) => HTMLElement[]} */
function wheel(hub, size) {
  const waste = byId("waste").getBoundingClientRect();
  const faces = byId("faces").querySelectorAll("symbol");
  const [radius, away] = [size * 0.38, Math.hypot(innerWidth, innerHeight) * 0.7];
  /** @type {(box: DOMRect, turns: number, out: number, width: number, spin?: number) => string} */
  const at = (box, turns, out, width, spin = 0) =>
    `${centredOn(box)} rotate(${turns}turn) translateY(${-out}px) rotate(${spin}turn)
    scale(${width / CARD.width})`;
  return Array.from({ length: CARDS }, (_, number) => {
    const card = blankCard(CARD.width, CARD.height);
    const { id } = faces[(number * STRIDE) % faces.length];
    bind(card, { art: [`rank-${id.at(-2)}`, `suit-${id.at(-1)}`, id] });
    const [place, width] = [number / CARDS, size * 0.17];
    const [leaves, turns] = [place * GATHERED, place - 0.5];
    // Each card joins a wheel that is already turning.
    /** @type {(offset: number) => Keyframe} */
    const inWheel = (offset) => ({ offset, transform: at(hub, turns + offset / 2, radius, width) });
    const keyframes = [
      { transform: at(waste, 0, 0, waste.width), opacity: 0, easing: "step-end" },
      { transform: at(waste, 0, 0, waste.width), opacity: 1, offset: leaves, easing: "ease-out" },
      inWheel(leaves + GATHERED * 0.8),
      { ...inWheel(BURST), easing: "cubic-bezier(.5, -.25, .8, .6)" },
      { opacity: 1, offset: 0.95 },
      { transform: at(hub, turns + 0.55, away, width * 1.7, Math.random() - 0.5), opacity: 0 },
    ];
    return flash(card, keyframes, { duration: WIN_MS });
  });
}

/** @type {(hub: DOMRect, size: number, bonus: number) => HTMLElement} */
function sun(hub, size, bonus) {
  const piece = Object.assign(document.createElement("span"), { className: "bonus" });
  piece.style.fontSize = `${size * 0.14}px`;
  const at = (/** @type {number} */ scale) => `${centredOn(hub)} scale(${scale})`;
  const counted = (COUNT.delay + COUNT.duration) / WIN_MS;
  const keyframes = [
    { transform: at(0), easing: MOVE.easing },
    { transform: at(0.85), offset: GATHERED },
    { transform: at(0.95), offset: counted, easing: "ease-out" },
    { transform: at(1.15), offset: counted + 0.04, easing: "ease-in-out" },
    { transform: at(1), offset: counted + 0.12 },
    { transform: at(1), opacity: 1, offset: 0.9 },
    { transform: at(1.3), opacity: 0 },
  ];
  const [clock] = flash(piece, keyframes, { duration: WIN_MS }).getAnimations();
  const count = () => {
    const done = (Number(clock?.currentTime) - COUNT.delay) / COUNT.duration;
    piece.textContent = `+${Math.round(bonus * Math.max(0, Math.min(1, done)))}`;
    if (piece.isConnected && done < 1) requestAnimationFrame(count);
  };
  count();
  return piece;
}

/** The new figure swells in gold over its place, and sparks fly there and from the badge. */
export function celebrateBest() {
  const [best, badge] = ["best", "new-best"].map((id) => byId(id).getBoundingClientRect());
  const label = Object.assign(copyOf("points"), { textContent: byId("best").textContent });
  const beats = [0, 1.35, 1.1, 1.35, 1.1, 1.35, 1.1, 0].map((scale) => ({
    transform: `${centredOn(best)} scale(${scale})`,
    easing: "ease-in-out",
  }));
  const bursts = [best, badge, best].flatMap((box, number) =>
    box.width ? sparks(box, { count: 12, reach: 70, delay: 200 + number * 600 }) : [],
  );
  pieces.push(...bursts, flash(label, beats, { duration: 2100 }));
}
