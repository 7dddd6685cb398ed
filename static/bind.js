// Makes elements show what Python says, touching only what has changed.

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

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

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
      if (isNew(element, value)) drawFace(element, /** @type {string[]} */ (value));
    } else if (name === "rows") {
      fillRows(element, /** @type {Row[]} */ (value));
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else if (value === null || value === false) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/**
 * @param {Element} element
 * @param {unknown} content
 */
function isNew(element, content) {
  const before = shown.get(element);
  shown.set(element, JSON.stringify(content));
  return before !== shown.get(element);
}

/**
 * @param {HTMLElement} card
 * @param {string[]} symbols One for each picture on a face; none for a card that shows no face.
 */
function drawFace(card, symbols) {
  const sheet = card.lastElementChild;
  sheet?.querySelector(".face")?.remove();
  if (!symbols.length) return;
  const face = copyOf("face");
  face.querySelectorAll("use").forEach((use, at) => {
    use.setAttribute("href", `#${symbols[at]}`);
  });
  face.dataset.art = symbols.at(-1);
  sheet?.append(face);
}

/** @typedef {Record<string, Properties>} Row By the `data-field` of an element in the row. */

/**
 * @param {HTMLElement} list Its `data-rows` names the template of a row.
 * @param {Row[]} rows
 */
function fillRows(list, rows) {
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
