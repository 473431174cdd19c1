// Helpers that build elements. String children become text nodes, so a record's text can never become markup.

/** @typedef {Node | string | number | false | null | undefined | readonly Child[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | (() => void)>} Attributes */

/**
 * Returns an element that the template must have, and throws if it is missing.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(root: ParentNode, selector: string) => HTMLElement | null} */
export const find = (root, selector) => root.querySelector(selector);

/** @type {(root: ParentNode, selector: string) => NodeListOf<HTMLElement>} */
export const findAll = (root, selector) => root.querySelectorAll(selector);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const targetIn = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {(parent: DocumentFragment, child: Child) => void} */
function append(parent, child) {
  if (child instanceof Node) parent.append(child);
  else if (Array.isArray(child)) for (const each of child) append(parent, each);
  else if (child || child === 0) parent.append(String(child));
}

/** @type {<E extends Element>(element: E, ...children: Child[]) => E} */
export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  append(fragment, children);
  element.replaceChildren(fragment);
  return element;
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function initElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== null && value !== false) element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes, ...children) => initElement(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  initElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Shows an element with these children, or hides it if there are none.
 * @type {(id: string, ...children: Child[]) => void}
 */
export function show(id, ...children) {
  const element = fill(byId(id), children);
  element.hidden = !element.firstChild;
}

/**
 * Sets an element's text only if it differs, so that a screen reader does not repeat it.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {(label: Child, onclick: () => void, more?: Attributes) => HTMLElement} */
export const button = (label, onclick, more = {}) => html("button", { type: "button", onclick, ...more }, label);

/**
 * Like `show`, but leaves unchanged content in place, which preserves the focus. The old event handlers then stay too,
 * so they must not depend on the state.
 * @type {(id: string, ...children: Child[]) => void}
 */
export function showIfChanged(id, ...children) {
  const [element, fresh] = [byId(id), html("div", {}, children)];
  if (element.innerHTML !== fresh.innerHTML) {
    const focused = find(element, ":focus")?.id;
    fill(element, [...fresh.childNodes]);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
  element.hidden = !element.firstChild;
}

/**
 * Like `showIfChanged`, but never hides the element.
 * A screen reader announces changes only in an element that is already shown.
 * @type {(id: string, ...children: Child[]) => void}
 */
export function announce(id, ...children) {
  showIfChanged(id, children);
  byId(id).hidden = false;
}

/**
 * Of the elements that the page has once for each language, shows only those in `language`.
 * @param {string} language
 */
export function showLanguage(language) {
  for (const element of findAll(document, "[data-language]")) {
    element.toggleAttribute("hidden", element.dataset.language !== language);
  }
}
