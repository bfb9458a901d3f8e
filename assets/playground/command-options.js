// What a command's option can hold, and how people spell that.

/** @import { Slot, Vocabulary } from "./command-line.js" */

import { nameOf, say } from "./words.js";

export const OPTION = {
  subcommand: 1,
  group: 2,
  text: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  file: 11,
};

/** @typedef {{ label: string, spellings: string[], given: Given }} Candidate */

/**
 * Drops case and accents, which people need not type.
 * @param {string} text
 */
export function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {CommandOption} option */
export function isFreeText(option) {
  return option.type === OPTION.text && option.choices.length === 0;
}

/**
 * Returns all that an option can hold, unless it takes any text or number.
 * @param {CommandOption} option
 * @param {Vocabulary} vocabulary
 * @returns {Candidate[] | null}
 */
export function candidates(option, { users, roles, channels, files, locale }) {
  /** @type {(label: string, given: Given, ...others: string[]) => Candidate} */
  const candidate = (label, given, ...others) => ({ label, given, spellings: [label, ...others].map(fold) });
  if (option.choices.length > 0) {
    return option.choices.map((choice) => {
      const value = typeof choice.value === "string" ? [choice.value] : [];
      return candidate(nameOf(choice, locale), { text: choice.name }, choice.name, ...value);
    });
  }
  switch (option.type) {
    case OPTION.boolean:
      return [
        candidate(say(locale, "yes"), { boolean: true }, "yes", "true", "on"),
        candidate(say(locale, "no"), { boolean: false }, "no", "false", "off"),
      ];
    case OPTION.user:
    case OPTION.mentionable:
      return users.map(({ id, name }) => candidate(`@${name}`, { user: id }, name));
    case OPTION.role:
      return roles.map(({ id, name }) => candidate(`@${name}`, { role: id }, name));
    case OPTION.channel:
      return channels.map(({ id, name }) => candidate(`#${name}`, { channel: id }, name));
    case OPTION.file:
      return files.map(({ id, name }) => candidate(name, { file: id }));
    default:
      return null;
  }
}

/**
 * Returns the candidates that `text` spells or, failing that, begins.
 * @param {Candidate[]} all
 * @param {string} text
 */
export function matching(all, text) {
  const exact = all.filter(({ spellings }) => spellings.includes(fold(text)));
  return exact.length > 0 ? exact : all.filter(({ spellings }) => spellings.some((s) => s.startsWith(fold(text))));
}

/**
 * @param {Slot} slot
 * @param {Vocabulary} vocabulary
 * @returns {Given | null}
 */
export function slotValue({ option, text, flag }, vocabulary) {
  if (flag !== undefined) return { boolean: flag };
  const all = candidates(option, vocabulary);
  if (text === "") return null;
  if (all) {
    const [only, rival] = matching(all, text);
    return only && !rival ? only.given : null;
  }
  if (option.type === OPTION.text) return { text };
  const number = Number(text.replace(",", "."));
  if (!(number >= (option.min_value ?? -Number.MAX_VALUE) && number <= (option.max_value ?? Number.MAX_VALUE)))
    return null;
  if (option.type === OPTION.number) return { number };
  return option.type === OPTION.integer && Number.isSafeInteger(number) ? { integer: number } : null;
}

/**
 * Tells whether the first of these words can only be meant for this option.
 * @param {CommandOption} option
 * @param {string[]} words
 * @param {Vocabulary} vocabulary
 */
export function claims(option, words, vocabulary) {
  const [word = ""] = words;
  if (option.type === OPTION.user && word.startsWith("@")) return true;
  if (isFreeText(option)) {
    // A link, or anything else with several slashes, was pasted, and is not the kind of thing that gets suggested.
    if (word.split("/").length > 2) return !option.autocomplete;
    const examples = option.description.match(/\b\d+[^\s\d.,][^\s.,]*/g) ?? [];
    return examples.map(shape).includes(shape(word));
  }
  const phrase = `${fold(words.join(" "))} `;
  const spellings = candidates(option, vocabulary)?.flatMap((candidate) => candidate.spellings) ?? [];
  return spellings.some((spelling) => phrase.startsWith(`${spelling} `));
}

/**
 * Tells whether a word stands before a number in the option's examples, as `in` does in "in 2h".
 * @param {CommandOption} option
 * @param {string} word
 */
export function leadsIn(option, word) {
  const descriptions = [option.description, ...Object.values(option.description_localizations ?? {})];
  const leads = descriptions.flatMap((text) => text.match(/\p{L}+(?= \d)/gu) ?? []);
  return leads.map(fold).includes(fold(word));
}

/**
 * Returns the same for `2x3` as for `10x15`.
 * @param {string} word
 */
function shape(word) {
  return fold(word).replace(/\d+/g, "0");
}
