// Timestamps, of which the relative ones keep time.

import { el } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

let skipped = 0;

/** Returns the playground's time, in milliseconds. */
export function present() {
  return Date.now() + skipped;
}

/** @param {number} milliseconds how far the playground's time is ahead of this machine's */
export function setSkipped(milliseconds) {
  skipped = milliseconds;
  tick();
}

/**
 * @param {Date} date
 * @param {string} style one of Discord's letters
 * @param {string} locale
 */
export function timestamp(date, style, locale) {
  if (Number.isNaN(date.getTime())) return "";
  const title = date.toLocaleString(locale, TIME_STYLES.F);
  const time = el("time", { dateTime: date.toISOString(), title, lang: locale });
  if (style === "R") {
    // A screen reader would otherwise read out every tick.
    Object.assign(time, { className: "relative", ariaLive: "off", textContent: fromNow(date, locale) });
  } else {
    time.textContent = date.toLocaleString(locale, TIME_STYLES[style] ?? TIME_STYLES.f);
  }
  return time;
}

/**
 * Holds each unit, its seconds, and how many there must be to use it: "in 1 minute" would hide up to half of the time.
 * @type {[Intl.RelativeTimeFormatUnit, number, number][]}
 */
const UNITS = [
  ["year", 31_536_000, 2],
  ["month", 2_592_000, 2],
  ["day", 86_400, 3],
  ["hour", 3600, 2],
  ["minute", 60, 2],
];

/**
 * Rounded down, so that it stays true of a deadline until the clock's next second begins.
 * @param {Date} date
 * @param {string} locale
 * @param {number} now
 */
export function fromNow(date, locale, now = present()) {
  const seconds = Math.floor(date.getTime() / 1000) - Math.floor(now / 1000) - 1;
  const [unit, size] = UNITS.find(([, size, least]) => Math.abs(seconds) >= size * least) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.trunc(seconds / size), unit);
}

/** Keeps every relative timestamp up to date from now on. */
export function keepTime() {
  const everySecond = () => {
    tick();
    setTimeout(everySecond, 1000 - (present() % 1000));
  };
  everySecond();
  // A hidden tab's timers are slowed down.
  document.addEventListener("visibilitychange", tick);
}

function tick() {
  for (const time of document.querySelectorAll("time")) {
    if (!time.classList.contains("relative")) continue;
    const text = fromNow(new Date(time.dateTime), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}
