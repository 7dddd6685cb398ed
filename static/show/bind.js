// Makes elements show what Python says.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {string} id The id of a template with one element in it. */
export function copyOf(id) {
  const template = /** @type {HTMLTemplateElement} */ (byId(id));
  return /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
}

/**
 * The part of a card that is drawn and moved.
 * @param {Element} card
 */
export const sheetOf = (card) => card.lastElementChild ?? card;

/**
 * Text is only ever set as text, so nothing from a link, file or save can become markup.
 * @param {HTMLElement} element
 * @param {Properties} properties
 */
export function bind(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (name === "text") {
      if (element.textContent !== String(value)) element.textContent = String(value);
    } else if (name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name === "art") {
      drawFace(element, /** @type {string[]} */ (value));
    } else if (name === "rows") {
      fillRows(element, /** @type {Row[]} */ (value));
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else if (value === null || value === false) {
      element.removeAttribute(name);
    } else {
      setAttribute(element, name, value === true ? "" : String(value));
    }
  }
}

/**
 * Python's first view repeats the cached one, and a picture that is set again is drawn again.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {HTMLElement} card
 * @param {string[]} symbols One for each picture on a face; none for a card that shows no face.
 */
function drawFace(card, symbols) {
  const sheet = sheetOf(card);
  // A face is made once and then redrawn, which costs a tap far less than a new one.
  const face = sheet.querySelector(".face") ?? sheet.appendChild(copyOf("face"));
  face.querySelectorAll("use").forEach((use, at) => {
    if (symbols.length) setAttribute(use, "href", `#${symbols[at]}`);
    else use.removeAttribute("href");
  });
  face.setAttribute("data-art", symbols.at(-1) ?? "");
}

/** The page carries one slot, numbered #. */
export function laySlots() {
  const slot = byId("slot");
  const numbers = [...Array(Number(slot.dataset.count)).keys()];
  slot.outerHTML = numbers.map((number) => slot.innerHTML.replaceAll("#", `${number}`)).join("");
}

/** The page carries the faces of one suit, since all four would make it much larger. */
export function drawSuits() {
  const { textContent, dataset } = byId("suit-of-faces");
  const faces = [...(dataset.suits ?? "")].map((suit) => {
    const shape = byId(`suit-${suit}`).children[0].getAttribute("d") ?? "";
    return textContent?.replaceAll("?", suit).replaceAll("@", shape);
  });
  byId("faces").innerHTML = faces.join("");
}

/** @typedef {Record<string, Properties>} Row By the `data-field` of an element in the row. */

/**
 * @param {HTMLElement} list Its `data-rows` names the template of a row.
 * @param {Row[]} rows
 */
function fillRows(list, rows) {
  if (list.children.length && !rows.length) list.scrollTop = 0;
  // Rows are reused, so that the one with the focus keeps it.
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  while (list.children.length < rows.length) list.append(copyOf(list.dataset.rows ?? ""));
  rows.forEach((fields, at) => {
    const row = /** @type {HTMLElement} */ (list.children[at]);
    for (const [field, properties] of Object.entries(fields)) {
      bind(row.querySelector(`[data-field=${field}]`) ?? row, properties);
    }
  });
}
