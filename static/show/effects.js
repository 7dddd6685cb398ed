// Pieces of decoration. They lie over the page, where nothing can touch them or speak them.

import { byId, copyOf } from "./bind.js";

export const MOVE = { duration: 200, easing: "cubic-bezier(.2, .7, .3, 1)" };
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {DOMRect} box */
export const centredOn = ({ x, y, width, height }) =>
  `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%)`;

/** @param {Element} element */
export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Shows a piece for as long as its animation lasts.
 * @param {HTMLElement} piece
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
export function flash(piece, keyframes, timing) {
  byId("effects").append(piece);
  piece.animate(keyframes, { ...timing, fill: "both" }).onfinish = () => piece.remove();
  return piece;
}

/** @type {(width: number, height: number) => HTMLElement} */
export function blankCard(width, height) {
  const card = Object.assign(document.createElement("span"), { className: "card" });
  card.append(Object.assign(document.createElement("span"), { className: "sheet" }));
  card.style.setProperty("--card-width", `${width}px`);
  card.style.setProperty("--card-height", `${height}px`);
  return card;
}

/**
 * A ring of suits that bursts from the middle of a box.
 * @param {DOMRect} box
 * @param {{count: number, reach: number, size?: number, delay?: number}} ring
 */
export function sparks(box, { count, reach, size = 0.8, delay = 0 }) {
  return Array.from({ length: count }, (_, number) => {
    const piece = copyOf("confetti");
    piece.querySelector("use")?.setAttribute("href", `#suit-${"CDHS"[number % 4]}`);
    /** @type {(out: number, scale: number) => string} */
    const at = (out, scale) =>
      `${centredOn(box)} rotate(${number / count}turn) translateY(${-out}px) scale(${scale})`;
    const keyframes = [
      { transform: at(0, 0) },
      { opacity: 1, offset: 0.8 },
      { transform: at(number % 2 ? reach * 0.72 : reach, size), opacity: 0 },
    ];
    return flash(piece, keyframes, { ...MOVE, duration: 750, delay });
  });
}
