// What only Python's replies need, and so comes with it. This is a bundle of its own: a module that
// keeps state, as start/language.js does, can't be shared with main.js.

export { allowDragging } from "./input/drag.js";
export { persistQuietly } from "./offline/persist.js";
export { keepOffline } from "./offline/register.js";
export { animate } from "./show/motion.js";
