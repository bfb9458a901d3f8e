// The scrolling list of messages. Only those that changed are drawn again.

import { el, fill, icon, part } from "./dom.js";
import { focusAnswer, redrawWithFocus } from "./focus.js";
import { drawMessage, originalOf } from "./message.js";
import { richText } from "./rich-text.js";
import { keepInSight, settle } from "./scroll.js";
import { say } from "./words.js";

const list = part("messages", HTMLElement);
const welcome = part("welcome", HTMLElement);
const cue = part("news", HTMLElement);

/** @type {Map<string, { source: string, element: HTMLElement }>} */
let drawn = new Map();
/** @type {Set<string>} */
const dismissed = new Set();
let welcomed = "";
/**
 * Holds the message whose control was last pressed, and a new one that answers it and has yet to get the focus.
 * @type {{ message: string, answer?: string | null } | undefined}
 */
let press;

/** @param {string} message the id of one whose control is being pressed */
export function notePress(message) {
  press = { message };
}

/**
 * Brings the answer to a press on screen, and the focus to it. It may be drawn before this, or after.
 * @param {Answered} outcome
 * @param {Scene} scene
 */
export function showAnswer({ interaction, answer }, scene) {
  const id = answer ?? press?.message;
  if (press && answer !== press.message) press.answer = answer;
  keepInSight(() => {
    const { messages, people, me } = scene.view;
    const direct = messages.find((message) => message.id === id);
    // An answer that leaves nothing to press is often continued in a new message.
    const isSpent = !answer || !direct?.components.length;
    const myId = people.find(({ name }) => name === me)?.id;
    const later = messages.filter((message) => BigInt(message.id) > BigInt(interaction));
    const followUp = later.findLast(({ prompt }) => isSpent || prompt?.user === myId);
    return drawn.get((followUp ?? direct)?.id ?? "")?.element;
  });
  passFocusOn();
}

function passFocusOn() {
  const answer = drawn.get(press?.answer ?? "")?.element;
  if (press && answer && focusAnswer(press.message, answer)) press = undefined;
}

/** @param {Scene} scene */
export function showFeed(scene) {
  const { view, locale } = scene;
  // A message's look also depends on who reads it, and on the names of the channels that it may mention.
  const names = [...view.channels, ...view.apps].map(({ name }) => name);
  const setting = JSON.stringify([view.me, locale, view.message_content, names]);
  const before = drawn;
  drawn = new Map();
  for (const message of view.messages.filter(({ id }) => !dismissed.has(id))) {
    const source = setting + JSON.stringify([message, originalOf(message, view)]);
    const dismiss = () => {
      dismissed.add(message.id);
      showFeed(scene);
    };
    const old = before.get(message.id);
    drawn.set(message.id, old?.source === source ? old : { source, element: drawMessage(message, scene, dismiss) });
  }
  const hasLostFocus = redrawWithFocus(press?.message, () => {
    for (const [id, { element }] of before) if (drawn.get(id)?.element !== element) element.remove();
    [...drawn.values()].forEach(({ element }, index) => {
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    });
  });
  passFocusOn();
  if (hasLostFocus && document.activeElement === document.body) scene.offerFocus();

  const isElsewhere = welcomed !== setting + view.here;
  if (isElsewhere) {
    showWelcome(scene);
    fill(cue, say(locale, "news"), icon("chevron"));
  }
  welcomed = setting + view.here;
  const hasChanged = drawn.size !== before.size || [...drawn].some(([id, entry]) => before.get(id) !== entry);
  const newest = [...drawn.keys()].at(-1);
  if (isElsewhere || hasChanged) settle(newest !== undefined && !before.has(newest));
}

/** @param {Scene} scene */
function showWelcome(scene) {
  const { view, locale } = scene;
  const here = view.channels.find(({ id }) => id === view.here);
  if (!here) return fill(welcome, el("h2", {}, say(locale, "gone")), say(locale, "pickAnother"));
  const hint = view.hints[locale] ?? view.hints[locale.slice(0, 2)] ?? view.hints.en;
  const isChannel = !here.direct && !here.parent;
  fill(
    welcome,
    el("span", "emblem", here.direct ? "@" : icon(here.parent ? "thread" : "channel")),
    el("h2", {}, isChannel ? say(locale, "welcome", `#${here.name}`) : here.name),
    isChannel && hint ? richText(hint, scene, "hint") : null,
    here.direct || view.message_content ? null : richText(say(locale, "onlyReplies"), scene, "hint"),
  );
}
