// Skip ahead: the header's button that moves the playground's time.

import { el, fill, icon, part } from "./dom.js";
import { present } from "./time.js";
import { say } from "./words.js";

/** @type {Span[]} */
const SPANS = ["minute", "hour", "day"];

const opener = part("skip", HTMLButtonElement);
const menu = part("spans", HTMLElement);
const choices = el("div");
const date = el("p", { role: "status" });
let shownLocale = "";
let pending = 0;

/** @param {Scene} scene */
export function showSkip(scene) {
  const { locale } = scene;
  // Drawing again under a pressed finger would swallow the tap.
  if (locale === shownLocale) return;
  shownLocale = locale;
  const title = say(locale, "skip");
  opener.ariaLabel = opener.title = title;
  fill(opener, icon("skip"), el("span", {}, title));
  const buttons = SPANS.map((span) => {
    const label = new Intl.NumberFormat(locale, { style: "unit", unit: span, unitDisplay: "long" }).format(1);
    return el("button", { type: "button", onclick: () => skip(span, scene) }, label);
  });
  fill(choices, ...buttons);
  fill(menu, el("h2", {}, title), el("p", {}, say(locale, "skipAbout")), choices, date);
  menu.ontoggle = () => showDate(locale);
}

/**
 * @param {Span} span
 * @param {Scene} scene
 */
async function skip(span, scene) {
  choices.ariaBusy = "true";
  pending += 1;
  await scene.perform({ kind: "skip", by: span });
  pending -= 1;
  if (pending === 0) choices.ariaBusy = null;
  showDate(scene.locale);
}

/** @param {string} locale */
function showDate(locale) {
  const style = /** @type {const} */ ({
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  date.textContent = say(locale, "present", new Date(present()).toLocaleString(locale, style));
}
