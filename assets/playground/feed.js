// The scrolling list of messages. Only those that changed are drawn again.

import { el, fill, icon, keepingFocus, part } from "./dom.js";
import { drawMessage } from "./message.js";
import { richText } from "./rich-text.js";
import { say } from "./words.js";

const NEAR_BOTTOM_PIXELS = 60;

const feed = part("feed", HTMLElement);
const list = part("messages", HTMLElement);
const welcome = part("welcome", HTMLElement);

/** @type {Map<string, { source: string, element: HTMLElement }>} */
let drawn = new Map();
/** @type {Set<string>} */
const dismissed = new Set();
let welcomed = "";
let following = true;
let lastTop = 0;

// Only scrolling up lets go of the bottom: content that grows fires this event too.
feed.addEventListener("scroll", () => {
  const isAtBottom = feed.scrollHeight - feed.scrollTop - feed.clientHeight < NEAR_BOTTOM_PIXELS;
  following = isAtBottom || (following && feed.scrollTop >= lastTop);
  lastTop = feed.scrollTop;
});
const resized = new ResizeObserver(() => following && scrollToEnd());
resized.observe(feed);
resized.observe(part("scroll", HTMLElement));

export function scrollToEnd() {
  following = true;
  feed.scrollTop = feed.scrollHeight;
  lastTop = feed.scrollTop;
}

/** @param {Scene} scene */
export function showFeed(scene) {
  const { view, locale } = scene;
  // A message's look also depends on who reads it, and on the names of the channels that it may mention.
  const setting = JSON.stringify([view.me, locale, view.channels.map((channel) => channel.name)]);
  const before = drawn;
  drawn = new Map();
  for (const message of view.messages.filter(({ id }) => !dismissed.has(id))) {
    const source = setting + JSON.stringify(message);
    const dismiss = () => {
      dismissed.add(message.id);
      showFeed(scene);
    };
    const old = before.get(message.id);
    drawn.set(message.id, old?.source === source ? old : { source, element: drawMessage(message, scene, dismiss) });
  }
  keepingFocus(list, () => {
    for (const [id, { element }] of before) if (drawn.get(id)?.element !== element) element.remove();
    [...drawn.values()].forEach(({ element }, index) => {
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    });
  });
  if (welcomed !== setting + view.here) showWelcome(scene);
  welcomed = setting + view.here;
  if (following) scrollToEnd();
}

/** @param {Scene} scene */
function showWelcome(scene) {
  const { view, locale } = scene;
  const here = view.channels.find(({ id }) => id === view.here);
  if (!here) return;
  const hint = view.hints[locale] ?? view.hints[locale.slice(0, 2)] ?? view.hints.en;
  const isChannel = !here.direct && !here.parent;
  fill(
    welcome,
    el("span", "emblem", here.direct ? "@" : icon(here.parent ? "thread" : "channel")),
    el("h2", {}, isChannel ? say(locale, "welcome", `#${here.name}`) : here.name),
    isChannel && hint ? richText(hint, scene, "hint") : null,
  );
}
