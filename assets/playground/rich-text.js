// Markdown trees as elements, with mentions by name.

/** @import { Markdown } from "./markdown.js" */

import { el } from "./dom.js";
import { parse, parseInline } from "./markdown.js";
import { isStoodInFor, sitesLink } from "./sites.js";
import { timestamp } from "./time.js";
import { say } from "./words.js";

/**
 * @param {string} text
 * @param {Scene} scene
 * @param {string} [className]
 */
export function richText(text, scene, className = "") {
  return el("div", `text ${className}`, ...parse(text).map((node) => draw(node, scene)));
}

/**
 * @param {string} text
 * @param {Scene} scene
 */
export function richLine(text, scene) {
  return parseInline(text).map((node) => draw(node, scene));
}

/**
 * Returns a link that opens in a new tab or, if it points to a channel or to a site that is stood in for, in this one.
 * @param {string} url
 * @param {Scene} scene
 * @param {(Node | string)[]} children
 */
export function link(url, scene, ...children) {
  const channel = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];
  if (channel) return el("a", { href: `#${scene.view.me}/${channel}` }, ...children);
  if (!/^https?:\/\//.test(url)) return el("span", {}, ...children);
  if (isStoodInFor(url)) return sitesLink(scene.locale, ...children);
  return el("a", { href: url, title: url, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

/**
 * @param {Markdown} node
 * @param {Scene} scene
 * @returns {Node | string}
 */
function draw(node, scene) {
  if (typeof node === "string") return node;
  const { view, locale } = scene;
  const children = "children" in node ? node.children.map((child) => draw(child, scene)) : [];
  switch (node.kind) {
    case "code":
      return /^\/\p{L}/u.test(node.text) ? commandChip(node.text, scene) : el("code", {}, node.text);
    case "command":
      return commandChip(`/${node.name}`, scene);
    case "pre":
      return el("pre", {}, node.text);
    case "link":
      return link(node.url, scene, ...children);
    case "list":
      return node.start === null ? el("ul", {}, ...children) : el("ol", { start: node.start }, ...children);
    case "user":
    case "role": {
      const account = (node.kind === "role" ? view.roles : [view.bot, ...view.people]).find(({ id }) => id === node.id);
      return el("bdi", "mention", `@${account?.name ?? say(locale, "unknown")}`);
    }
    case "channel": {
      const channel = view.channels.find(({ id }) => id === node.id);
      if (!channel) return el("span", "mention", `#${say(locale, "unknown")}`);
      return el("a", { className: "mention", href: `#${view.me}/${channel.id}` }, `#${channel.name}`);
    }
    case "time":
      return timestamp(new Date(node.seconds * 1000), node.style, locale);
    case "spoiler":
      return spoiler(children, locale);
    case "h1":
    case "h2":
    case "h3":
      return el("div", { className: node.kind, role: "heading", ariaLevel: "3" }, ...children);
    default:
      return el(node.kind, {}, ...children);
  }
}

/**
 * @param {string} command
 * @param {Scene} scene
 */
function commandChip(command, scene) {
  return el("button", { className: "chip", type: "button", onclick: () => scene.draft(`${command} `) }, command);
}

/**
 * @param {(Node | string)[]} children
 * @param {string} locale
 */
function spoiler(children, locale) {
  const cover = el("button", { className: "spoiler", ariaLabel: say(locale, "spoiler") }, el("span", {}, ...children));
  cover.onclick = () => cover.replaceWith(el("span", "revealed", ...children));
  return cover;
}
