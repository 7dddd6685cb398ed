// What the player does while Python loads, kept to be done once it has.

const ALWAYS_KEPT = [
  ...["switch", "choose_aces", "choose_mode", "open_link"],
  ...["import_backup", "export_backup", "statistics", "unfinished"],
];
// The page sends these by itself.
const NEVER_KEPT = ["refresh", "snapshot"];

/** @type {Command[]} */
const kept = [];

/** @param {Command} command */
export function keepForLater(command) {
  const isMoving = command.do === "key" && String(command.name).length > 1;
  if (!isMoving && !NEVER_KEPT.includes(command.do)) kept.push(command);
}

/**
 * Only one tap on the table is played: whoever taps again has seen nothing come of the first.
 * A key that means nothing to the game, such as the Space that clicks a card, is no tap.
 * @param {Send} send
 * @param {string | undefined} painted The position that the player saw, if any.
 * @param {string | undefined} position The one that Python has opened on.
 */
export function catchUp(send, painted, position) {
  let tapped = false;
  for (const command of kept.splice(0)) {
    const isTap = !ALWAYS_KEPT.includes(command.do);
    if (isTap && (tapped || !painted || painted !== position)) continue;
    const reply = send(command);
    position = reply?.position ?? position;
    tapped ||= isTap && !reply?.ignored;
  }
}
