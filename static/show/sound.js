import { byId } from "./bind.js";

const VOLUME = 0.09;
const ATTACK_SECONDS = 0.008;
const LENGTH_SECONDS = 0.2;
// A running context keeps the audio hardware awake, and drains a phone, even in silence.
const REST_AFTER_MS = 2000;

/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;

/** After a time in the background, Safari's context can stay silent while it says "running". */
function dropAudio() {
  context?.close().catch(() => {});
  context = undefined;
}

document.addEventListener("visibilitychange", dropAudio);
window.addEventListener("pagehide", dropAudio);

/** Browsers let audio start only at a gesture. */
export function wakeAudio() {
  if (!byId("sound").matches(":checked")) return;
  try {
    if (!context) {
      context = new AudioContext();
      // A context's first oscillator is slow to make, so that is done before a take needs one.
      new OscillatorNode(context);
    }
    context.resume().catch(() => {});
    clearTimeout(restTimer);
    restTimer = window.setTimeout(() => context?.suspend().catch(() => {}), REST_AFTER_MS);
  } catch {
    // No audio here. The game plays on.
  }
}

/** @param {number} hertz */
export function beep(hertz) {
  wakeAudio();
  if (!context) return;
  const now = context.currentTime;
  const oscillator = context.createOscillator();
  oscillator.frequency.value = hertz;
  // From silence and back to it, or the speaker would click.
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, now);
  envelope.gain.linearRampToValueAtTime(VOLUME, now + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.0001, now + LENGTH_SECONDS);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(now);
  oscillator.stop(now + LENGTH_SECONDS);
}
