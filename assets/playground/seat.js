// Who sits at this tab, and where. It lives in the address (`#Bob/123`), so each tab has its own.

import { LOCALES } from "./words.js";

/** @returns {{ person: string, channel: string | null }} */
export function currentSeat() {
  const [, person = "", channel = null] = /^#(\w{0,32})(?:\/(\d{1,19}))?$/.exec(location.hash) ?? [];
  return { person, channel };
}

/**
 * @param {string} person
 * @param {string} channel
 */
export function takeSeat(person, channel) {
  history.replaceState(null, "", `#${person}/${channel}`);
}

/** @type {Map<string, string>} */
const chosenLocales = new Map();

/**
 * Returns the language chosen for a person in this tab, or else the browser's.
 * @param {string} person
 */
export function localeOf(person) {
  const browsers = LOCALES.find((locale) => locale.slice(0, 2) === navigator.language.slice(0, 2));
  return chosenLocales.get(person) ?? storage()?.getItem(`locale:${person}`) ?? browsers ?? "en-US";
}

/**
 * @param {string} person
 * @param {string} locale
 */
export function setLocale(person, locale) {
  chosenLocales.set(person, locale);
  storage()?.setItem(`locale:${person}`, locale);
}

/** A browser that blocks cookies throws at the mere mention of its storage. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}
