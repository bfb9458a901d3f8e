// Reads a typed command. A value goes to the option named before it (`size:2`), or else to the first that it fits.

import { fold, OPTION, slotValue } from "./command-options.js";
import { Reader } from "./command-reader.js";
import { nameOf, say } from "./words.js";

/**
 * @typedef {object} Vocabulary what can be named on the line
 * @property {Command[]} commands
 * @property {Account[]} users
 * @property {Account[]} roles
 * @property {Account[]} channels
 * @property {Account[]} files
 * @property {string} locale
 *
 * @typedef {object} Entry a command or subcommand that can be run
 * @property {string} name as the bot knows it
 * @property {string} label as this person sees it
 * @property {Command} command
 *
 * @typedef {object} Slot a stretch of the line that holds one option's value
 * @property {CommandOption} option
 * @property {number} start
 * @property {number} end
 * @property {string} text
 * @property {boolean} isNamed
 * @property {boolean} [flag] the value of a yes or no that is given by its name alone
 *
 * @typedef {{ entry: Entry, slots: Slot[], stray: string[] }} Reading
 * @typedef {{ text: string, start: number, end: number }} Token
 */

/**
 * @param {Command[]} commands
 * @param {string} locale
 * @returns {Entry[]}
 */
export function entries(commands, locale) {
  return commands.flatMap((command) => {
    const [name, label] = [command.name, nameOf(command, locale)];
    const branches = command.options.filter(({ type }) => type <= OPTION.group);
    if (branches.length === 0) return [{ name, label, command }];
    const below = entries(branches, locale);
    return below.map((entry) => ({ ...entry, name: `${name} ${entry.name}`, label: `${label} ${entry.label}` }));
  });
}

/**
 * @param {string} line
 * @param {Vocabulary} vocabulary
 * @returns {Reading | null} `null` until the line names a command
 */
export function read(line, vocabulary) {
  const tokens = [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  const all = entries(vocabulary.commands, vocabulary.locale);
  /** @param {string} name */
  const isTyped = (name) =>
    `/${fold(name)}`.split(" ").every((word, index) => word === fold(tokens[index]?.text ?? ""));
  const entry = all.find(({ label }) => isTyped(label)) ?? all.find(({ name }) => isTyped(name));
  if (!entry) return null;

  const rest = tokens.slice(entry.name.split(" ").length);
  const { slots, stray } = new Reader(line, rest, entry.command.options, vocabulary);
  return { entry, slots, stray };
}

/**
 * Returns the options that have a good value, by name.
 * @param {Slot[]} slots
 * @param {Vocabulary} vocabulary
 * @returns {Record<string, Given>}
 */
export function givenOptions(slots, vocabulary) {
  const values = slots.map((slot) => [slot.option.name, slotValue(slot, vocabulary)]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

/**
 * Says why the line cannot be sent, if it cannot.
 * @param {Reading} reading
 * @param {Vocabulary} vocabulary
 */
export function objection({ entry, slots, stray }, vocabulary) {
  const { locale } = vocabulary;
  const unfit = slots.find((slot) => slot.text !== "" && !slotValue(slot, vocabulary));
  if (unfit) return say(locale, "unfit", nameOf(unfit.option, locale), unfit.text);
  if (stray.length > 0) return say(locale, "stray", stray.join(" "));
  const given = givenOptions(slots, vocabulary);
  const missing = entry.command.options.find(({ required, name }) => required && !Object.hasOwn(given, name));
  return missing ? say(locale, "missing", nameOf(missing, locale)) : null;
}
