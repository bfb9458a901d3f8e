// Reads a typed command. A value goes to the option named before it (`size:2`), or else to the first that it fits.

import { nameOf, say } from "./words.js";

export const OPTION = {
  subcommand: 1,
  group: 2,
  text: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  mentionable: 9,
  number: 10,
  file: 11,
};

/**
 * @typedef {object} Vocabulary what can be named on the line
 * @property {Command[]} commands
 * @property {Account[]} users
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
 *
 * @typedef {{ entry: Entry, slots: Slot[], stray: string[] }} Reading
 * @typedef {{ label: string, spellings: string[], given: Given }} Candidate
 * @typedef {{ text: string, start: number, end: number }} Token
 */

/**
 * Drops case and accents, which people need not type.
 * @param {string} text
 */
export function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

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
 * All that an option can hold, unless it takes any text or number.
 * @param {CommandOption} option
 * @param {Vocabulary} vocabulary
 * @returns {Candidate[] | null}
 */
export function candidates(option, { users, channels, files, locale }) {
  /** @type {(label: string, given: Given, ...others: string[]) => Candidate} */
  const candidate = (label, given, ...others) => ({ label, given, spellings: [label, ...others].map(fold) });
  if (option.choices.length > 0) {
    return option.choices.map((choice) => candidate(nameOf(choice, locale), { text: choice.name }, choice.name));
  }
  switch (option.type) {
    case OPTION.boolean:
      return [
        candidate(say(locale, "yes"), { boolean: true }, "yes", "true"),
        candidate(say(locale, "no"), { boolean: false }, "no", "false"),
      ];
    case OPTION.user:
    case OPTION.mentionable:
      return users.map(({ id, name }) => candidate(`@${name}`, { user: id }, name));
    case OPTION.channel:
      return channels.map(({ id, name }) => candidate(`#${name}`, { channel: id }, name));
    case OPTION.file:
      return files.map(({ id, name }) => candidate(name, { file: id }));
    default:
      return null;
  }
}

/**
 * The candidates that `text` spells or, failing that, begins.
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
export function slotValue({ option, text }, vocabulary) {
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

  const reader = new Reader(line, entry.command.options, vocabulary);
  for (let rest = tokens.slice(entry.name.split(" ").length); rest.length > 0; ) rest = rest.slice(reader.take(rest));
  return { entry, slots: reader.slots, stray: reader.stray };
}

/** Deals the words after a command out to its options. */
class Reader {
  /** @type {Slot[]} */
  slots = [];
  /** @type {string[]} */
  stray = [];

  /**
   * @param {string} line
   * @param {CommandOption[]} options
   * @param {Vocabulary} vocabulary
   */
  constructor(line, options, vocabulary) {
    this.line = line;
    this.options = options;
    this.vocabulary = vocabulary;
    /** Those named anywhere on the line are not filled by position. */
    this.reserved = line.split(/\s+/).map((word) => this.named(word));
  }

  /** @param {string} word */
  named(word) {
    const key = fold(/^([^:]+):/.exec(word)?.[1] ?? "");
    return this.options.find((option) => [nameOf(option, this.vocabulary.locale), option.name].map(fold).includes(key));
  }

  get free() {
    const taken = [...this.reserved, ...this.slots.map((slot) => slot.option)];
    return this.options.filter((option) => !taken.includes(option));
  }

  /**
   * Reads one value from the front of `tokens`.
   * @param {Token[]} tokens
   * @returns {number} how many it used
   */
  take([first, ...after]) {
    if (!first) return 0;
    const stop = after.findIndex((token) => this.named(token.text));
    const run = [first, ...(stop < 0 ? after : after.slice(0, stop))];
    const named = this.named(first.text);
    if (named) {
      const start = first.start + first.text.indexOf(":") + 1;
      const value = start < first.end ? [{ ...first, start }, ...run.slice(1)] : run.slice(1);
      const used = (this.isText(named) ? 0 : this.fit(named, value)) || value.length;
      this.fill(named, value.slice(0, used), start, true);
      return used + run.length - value.length;
    }
    for (const option of this.free) {
      const used = this.fit(option, run);
      if (used > 0) {
        this.fill(option, run.slice(0, used), first.start, false);
        return used;
      }
    }
    this.stray.push(first.text);
    return 1;
  }

  /** @param {CommandOption} option */
  isText(option) {
    return option.type === OPTION.text && option.choices.length === 0;
  }

  /**
   * @param {CommandOption} option
   * @param {Token[]} run
   * @returns {number} how many of the first tokens make a value for the option
   */
  fit(option, run) {
    const all = candidates(option, this.vocabulary);
    const words = run.map(({ start, end }) => this.line.slice(start, end));
    if (all) {
      const longest = words.findLastIndex((_, last) => matching(all, words.slice(0, last + 1).join(" ")).length > 0);
      // A misspelt name is still meant as a name.
      return longest + 1 || Number(option.type === OPTION.user && words[0]?.startsWith("@") === true);
    }
    if (!this.isText(option)) return Number(/^-?\d/.test(words[0] ?? ""));
    // Free text runs on until a word that is plainly another option's.
    const others = this.free.flatMap((other) => candidates(other, this.vocabulary) ?? []);
    const stop = words.findIndex((word) => others.some(({ spellings }) => spellings.includes(fold(word))));
    return stop < 0 ? words.length : stop;
  }

  /**
   * @param {CommandOption} option
   * @param {Token[]} value
   * @param {number} place where an empty value stands
   * @param {boolean} isNamed
   */
  fill(option, value, place, isNamed) {
    const [start, end] = [value[0]?.start ?? place, value.at(-1)?.end ?? place];
    this.slots = this.slots.filter((slot) => slot.option !== option);
    this.slots.push({ option, start, end, text: this.line.slice(start, end), isNamed });
  }
}

/**
 * The options that have a good value, by name.
 * @param {Slot[]} slots
 * @param {Vocabulary} vocabulary
 * @returns {Record<string, Given>}
 */
export function givenOptions(slots, vocabulary) {
  const values = slots.map((slot) => [slot.option.name, slotValue(slot, vocabulary)]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

/**
 * Why the line cannot be sent, if it cannot.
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
