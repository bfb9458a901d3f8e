// The page's own few words. Everything that the bot says comes from the bot.

import cs from "./words/cs.js";
import de from "./words/de.js";
import en from "./words/en.js";
import es from "./words/es.js";
import fr from "./words/fr.js";
import pt from "./words/pt.js";
import ru from "./words/ru.js";

/** @type {Record<string, typeof en>} */
const WORDS = { "en-US": en, cs, de, "es-ES": es, fr, "pt-BR": pt, ru };

/** The page itself speaks these locales. */
export const LOCALES = Object.keys(WORDS);

/** @typedef {keyof typeof en} Word */

/**
 * @param {string} locale
 * @param {Word} word
 * @param {string[]} values
 */
export function say(locale, word, ...values) {
  const words = Object.entries(WORDS).find(([own]) => own.slice(0, 2) === locale.slice(0, 2))?.[1] ?? en;
  return words[word].replace(/\{(\d)\}/g, (_, index) => values[Number(index)] ?? "");
}

/**
 * @param {Named} named
 * @param {string} locale
 */
export function nameOf(named, locale) {
  return named.name_localizations[locale] ?? named.name;
}

/**
 * @param {Command} described
 * @param {string} locale
 */
export function descriptionOf(described, locale) {
  return described.description_localizations[locale] ?? described.description;
}
