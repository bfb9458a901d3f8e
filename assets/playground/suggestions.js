// What could come next on a half-typed line.

/** @import { Reading, Slot, Vocabulary } from "./command-line.js" */

import { entries } from "./command-line.js";
import { candidates, fold, isFreeText, matching, OPTION, slotValue } from "./command-options.js";
import { descriptionOf, nameOf, say } from "./words.js";

/**
 * @typedef {object} Suggestion
 * @property {"command" | "option" | "value" | "file"} kind
 * @property {string} label
 * @property {string} [detail]
 * @property {string} line the whole line once it is taken
 */

/**
 * Returns the commands that fit what is typed: first those that begin so, then those that contain it.
 * @param {string} line
 * @param {Vocabulary} vocabulary
 * @returns {Suggestion[]}
 */
export function suggestCommands(line, { commands, locale }) {
  const typed = fold(line.trimStart().slice(1));
  const ranked = entries(commands, locale).map((entry) => {
    const places = [entry.label, entry.name].map((name) => fold(name).indexOf(typed));
    return { entry, rank: places.includes(0) ? 0 : Math.sign(Math.max(...places)) };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry: { label, command } }) => {
      return { kind: "command", label: `/${label}`, detail: descriptionOf(command, locale), line: `/${label} ` };
    });
}

/**
 * Returns the slot that is being typed into at the end of the line. It is empty if its option has not been begun.
 * @param {string} line
 * @param {Reading} reading
 * @param {Vocabulary} vocabulary
 * @returns {Slot | null}
 */
export function openSlot(line, { entry, slots }, vocabulary) {
  const last = slots.at(-1);
  if (last && line.slice(last.end).trim() === "") {
    const mayGoOn = slotValue(last, vocabulary) === null || isFreeText(last.option);
    if (last.end === line.length || mayGoOn) return last;
  }
  const option = entry.command.options.find((option) => slots.every((slot) => slot.option !== option));
  if (!option || !/\s$/.test(line)) return null;
  return { option, start: line.length, end: line.length, text: "", isNamed: false };
}

/**
 * Returns the line with a value in the open slot.
 * @param {string} line
 * @param {Slot} slot
 * @param {string} value
 */
export function withValue(line, slot, value) {
  return `${line.slice(0, slot.start)}${value} `;
}

/**
 * Returns the values that the page knows without asking the bot.
 * @param {string} line
 * @param {Slot} slot
 * @param {Vocabulary} vocabulary
 * @returns {Suggestion[]}
 */
export function suggestValues(line, slot, vocabulary) {
  if (slot.option.type === OPTION.file) return [{ kind: "file", label: say(vocabulary.locale, "chooseFile"), line }];
  const known = candidates(slot.option, vocabulary);
  const labels = known ? matching(known, slot.text).map(({ label }) => label) : smallRange(slot);
  return labels.map((label) => ({ kind: "value", label, line: withValue(line, slot, label) }));
}

/** @param {Slot} slot */
function smallRange({ option: { type, autocomplete, min_value: least, max_value: most }, text }) {
  if (type !== OPTION.integer || autocomplete || least === undefined || most === undefined || most - least > 24)
    return [];
  return Array.from({ length: most - least + 1 }, (_, step) => String(least + step)).filter((n) => n.startsWith(text));
}

/**
 * Returns the unused options whose name begins as the last word does.
 * @param {string} line
 * @param {Reading} reading
 * @param {Vocabulary} vocabulary
 * @returns {Suggestion[]}
 */
export function suggestOptions(line, { entry, slots }, { locale }) {
  const word = /\s(\S+)$/.exec(line)?.[1];
  if (!word || entry.command.options.length < 2) return [];
  const start = line.length - word.length;
  return entry.command.options
    .filter((option) => !slots.some((slot) => slot.option === option && (slot.isNamed || slot.start < start)))
    .filter((option) => [nameOf(option, locale), option.name].some((name) => fold(name).startsWith(fold(word))))
    .map((option) => {
      const label = `${nameOf(option, locale)}:`;
      return { kind: "option", label, line: line.slice(0, start) + label };
    });
}
