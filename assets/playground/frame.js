// What surrounds the messages: the channel list, the header and the switch between people.

import { avatar, el, fill, icon, keepingFocus, part } from "./dom.js";
import { SITES, sitesLink } from "./sites.js";
import { LOCALES, say } from "./words.js";

const sidebar = part("sidebar", HTMLElement);
const menu = part("menu", HTMLButtonElement);
const people = part("people", HTMLElement);
const language = part("language", HTMLSelectElement);

/**
 * Holds the latest message seen in each channel.
 * @type {Map<string, string | null>}
 */
const seen = new Map();
let shown = "";
let seated = "";
let headcount = 0;

/** @param {boolean} open */
function setDrawer(open) {
  document.body.classList.toggle("drawer-open", open);
  menu.ariaExpanded = String(open);
  if (open) sidebar.querySelector("a")?.focus();
}

menu.append(icon("menu"));
menu.onclick = () => setDrawer(true);
sidebar.onclick = (event) => event.target instanceof Element && event.target.closest("a") && setDrawer(false);
sidebar.onkeydown = (event) => {
  if (event.key !== "Escape") return;
  setDrawer(false);
  menu.focus();
};
part("shade", HTMLElement).onclick = () => setDrawer(false);

/**
 * @param {Scene} scene
 * @param {{ become: (person: string) => void, speak: (locale: string) => void }} actions
 */
export function showFrame({ view, locale, perform }, { become, speak }) {
  const here = view.channels.find(({ id }) => id === view.here);
  // Drawing again under a pressed finger would swallow the tap.
  const source = JSON.stringify([locale, view.me, view.here, view.people, view.channels, view.commands.length]);
  if (view.channels.length === 0 || source === shown) return;
  for (const channel of view.channels) if (channel === here || !shown) seen.set(channel.id, channel.latest);
  shown = source;

  document.documentElement.lang = locale;
  const name = here?.name ?? say(locale, "unknown");
  document.title = `${view.me} · ${here?.direct ? "@" : "#"}${name} · ${view.bot.name}`;
  menu.ariaLabel = sidebar.ariaLabel = say(locale, "channels");
  menu.classList.toggle("unread", view.channels.some(isUnread));
  fill(part("place", HTMLElement), here ? symbol(here, view) : icon("channel"), el("span", {}, name));
  keepingFocus(sidebar, () => showChannels(view, locale));
  keepingFocus(people, () => showPeople(view, locale, become, () => perform({ kind: "add" })));
  showLanguages(view, locale, speak);
}

/** @param {Channel} channel */
function isUnread(channel) {
  return channel.latest !== null && channel.latest !== seen.get(channel.id);
}

/**
 * @param {Channel} channel
 * @param {View} view
 */
function symbol(channel, view) {
  return channel.direct ? avatar(view.bot, view) : icon(channel.parent ? "thread" : "channel");
}

/**
 * @param {View} view
 * @param {string} locale
 */
function showChannels(view, locale) {
  /** @param {Channel} channel */
  const entry = (channel) => {
    const dot = isUnread(channel) && el("i", { className: "dot", role: "img", ariaLabel: say(locale, "unread") });
    const properties = { href: `#${view.me}/${channel.id}`, ariaCurrent: channel.id === view.here ? "page" : null };
    const link = el("a", properties, symbol(channel, view), el("span", "name", channel.name), dot);
    link.classList.toggle("thread", channel.parent !== null);
    link.classList.toggle("archived", channel.archived);
    return link;
  };
  const channels = view.channels.filter(({ direct, parent }) => !direct && !parent);
  fill(
    sidebar,
    el("div", "brand", el("b", {}, view.bot.name), say(locale, "playground")),
    el("h2", {}, say(locale, "channels")),
    ...channels.flatMap((channel) => [channel, ...view.channels.filter((c) => c.parent === channel.id)]).map(entry),
    el("h2", {}, say(locale, "direct")),
    ...view.channels.filter(({ direct }) => direct).map(entry),
    el("h2", {}, say(locale, "sites")),
    sitesLink(locale, el("span", "name", SITES)),
    el("p", {}, say(locale, "about")),
  );
}

/**
 * @param {View} view
 * @param {string} locale
 * @param {(person: string) => void} become
 * @param {() => void} add
 */
function showPeople(view, locale, become, add) {
  const buttons = view.people.map((person) => {
    const isMe = person.name === view.me;
    return el(
      "button",
      { type: "button", value: person.name, ariaPressed: String(isMe), onclick: () => become(person.name) },
      avatar(person, view),
      person.name,
      person.admin && el("small", {}, say(locale, "admin")),
      ...person.roles.map((name) => el("span", "role", name)),
      person.pinged && !isMe && el("i", { className: "badge", role: "img", ariaLabel: say(locale, "pinged") }, "@"),
    );
  });
  Object.assign(people, { role: "group", ariaLabel: say(locale, "people") });
  const [label, keys] = [el("span", "label", say(locale, "people")), el("span", "keys", say(locale, "keys"))];
  const title = say(locale, "add");
  const plus = el("button", { type: "button", className: "add", title, ariaLabel: title, onclick: add }, icon("plus"));
  const scrolled = people.scrollLeft;
  fill(people, label, ...buttons, view.can_add && plus, keys);
  people.scrollLeft = scrolled;
  if (view.me !== seated) buttons.find(({ value }) => value === view.me)?.scrollIntoView({ inline: "center" });
  else if (buttons.length > headcount) people.scrollLeft = people.scrollWidth;
  [seated, headcount] = [view.me, buttons.length];
}

/**
 * Offers the page's own languages, and any other that the bot's commands come in.
 * @param {View} view
 * @param {string} current
 * @param {(locale: string) => void} speak
 */
function showLanguages(view, current, speak) {
  const bots = view.commands.flatMap((command) => Object.keys(command.description_localizations));
  const locales = [...new Set([...LOCALES, ...bots.filter((locale) => !locale.startsWith("en")), current])];
  const options = locales.map((locale) => {
    const name = new Intl.DisplayNames(locale, { type: "language" }).of(locale.replace("-US", "")) ?? locale;
    return el("option", { value: locale, lang: locale }, name.charAt(0).toUpperCase() + name.slice(1));
  });
  if (language.length !== options.length) fill(language, ...options);
  language.value = current;
  language.ariaLabel = language.title = say(current, "language", view.me);
  language.onchange = () => speak(language.value);
}
