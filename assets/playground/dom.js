// Building elements. Strings only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} [properties] or just the class
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child instanceof Node || typeof child === "string"));
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function part(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no #${id}`);
}

/**
 * Redraws, and leaves the keyboard on the control that took the place of the one that had it.
 * @param {Element} within
 * @param {() => void} redraw
 */
export function keepingFocus(within, redraw) {
  const controls = () => [...within.querySelectorAll("a, button, summary")];
  const focused = document.activeElement;
  const index = focused ? controls().indexOf(focused) : -1;
  redraw();
  if (index < 0 || focused?.isConnected) return;
  const heir = controls()[index] ?? controls().at(-1);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @param {Account} account
 * @param {View} view
 */
export function avatar(account, view) {
  const tint = (view.people.findIndex((person) => person.id === account.id) % 5) + 1;
  return el("span", { className: `avatar tint-${tint}`, ariaHidden: "true" }, account.name.charAt(0).toUpperCase());
}

/**
 * @param {Message} message
 * @param {View} view
 */
export function authorOf(message, view) {
  return view.people.find(({ id }) => id === message.author.id) ?? view.bot;
}

const ICONS = {
  channel: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  thread: "M6 4v7a4 4 0 0 0 4 4h9m-4-4 4 4-4 4",
  menu: "M4 6h16M4 12h16M4 18h16",
  commands: "M9 7h10M9 12h10M9 17h10M5 7h.01M5 12h.01M5 17h.01",
  send: "M12 19V5m-6 6 6-6 6 6",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  link: "M14 5h5v5m0-5-8 8m7 2v4H5V6h4",
  plus: "M12 5v14M5 12h14",
  skip: "m4 6 7 6-7 6zm9 0 7 6-7 6z",
  reply: "m9 6-5 5 5 5m-5-5h10a6 6 0 0 1 6 6v1",
  apps: "M5 5h5v5H5zm9 0h5v5h-5zM5 14h5v5H5zm9 0h5v5h-5z",
  close: "m6 6 12 12M18 6 6 18",
  chevron: "m6 9 6 6 6-6",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}
