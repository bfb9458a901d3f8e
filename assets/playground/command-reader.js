// Deals the words after a command out to its options: first to those that the line names, then by what fits.

/** @import { Slot, Token, Vocabulary } from "./command-line.js" */

import { candidates, claims, fold, isFreeText, leadsIn, matching, OPTION } from "./command-options.js";
import { nameOf, say } from "./words.js";

/**
 * @typedef {object} Label words that name an option: `size:`, `size`, or for a yes or no `spicy` and `not spicy`
 * @property {CommandOption} option
 * @property {number} length in tokens
 * @property {number} [place] where its value begins, unless it is a flag
 * @property {boolean} [flag] the value that the words give by themselves
 *
 * @typedef {object} Stretch a label, if any, and the words up to the next
 * @property {Label} [label]
 * @property {Token[]} head
 * @property {Token[]} tail
 */

export class Reader {
  /** @type {Slot[]} */
  slots = [];
  /** @type {string[]} */
  stray = [];
  #line;
  #tokens;
  #options;
  #vocabulary;
  #stretches;

  /**
   * @param {string} line
   * @param {Token[]} tokens those after the command's name
   * @param {CommandOption[]} options
   * @param {Vocabulary} vocabulary
   */
  constructor(line, tokens, options, vocabulary) {
    this.#line = line;
    this.#tokens = tokens;
    this.#options = options;
    this.#vocabulary = vocabulary;
    this.#stretches = this.#split();
    for (const stretch of this.#stretches) this.#take(stretch);
  }

  /** @param {Stretch} stretch */
  #take(stretch) {
    const [slots, stray] = [[...this.slots], [...this.stray]];
    let rest = stretch.tail.slice(this.#takeLabelled(stretch));
    while (rest.length > 0) rest = rest.slice(this.#takeUnlabelled(rest));
    const { label, tail } = stretch;
    // Words that have no other place show that the named text had not ended.
    if (label && isFreeText(label.option) && this.stray.length > stray.length) {
      [this.slots, this.stray] = [slots, stray];
      this.#fill({ option: label.option, isNamed: true }, tail, label.place);
    }
  }

  #split() {
    /** @type {Stretch} */
    let last = { head: [], tail: [] };
    const stretches = [last];
    for (let at = 0; at < this.#tokens.length; ) {
      const awaitsValue = last.label?.place !== undefined && last.tail.length === 0;
      const bare = awaitsValue ? undefined : this.#bareLabel(at);
      // A value may hold its own option's name.
      const label = this.#colonLabel(at) ?? (bare?.option === last.label?.option ? undefined : bare);
      const head = this.#tokens.slice(at, at + (label?.length ?? 1));
      at += head.length;
      if (!label) {
        last.tail.push(...head);
        continue;
      }
      const { place = Infinity } = label;
      const joined = head.filter(({ end }) => end > place);
      last = {
        label,
        head,
        tail: joined.map(({ end }) => ({ text: this.#line.slice(place, end), start: place, end })),
      };
      stretches.push(last);
    }
    return stretches;
  }

  /** @param {string} word */
  #named(word) {
    const { locale } = this.#vocabulary;
    return this.#options.find((option) => [nameOf(option, locale), option.name].map(fold).includes(fold(word)));
  }

  /**
   * @param {number} at
   * @returns {Label | undefined}
   */
  #colonLabel(at) {
    const { text = "", start = 0 } = this.#tokens[at] ?? {};
    const key = /^([^:]+):/.exec(text)?.[1] ?? "";
    const option = this.#named(key);
    return option && { option, length: 1, place: start + key.length + 1 };
  }

  /**
   * @param {number} at
   * @returns {Label | undefined}
   */
  #bareLabel(at) {
    if (this.#isQuoted(this.#tokens[at])) return;
    const denied = this.#denial(at);
    if (denied) return { ...denied, flag: false };
    const name = this.#bareName(at);
    if (!name) return;
    const next = at + name.length;
    const end = this.#tokens[next - 1]?.end ?? 0;
    if (name.option.type === OPTION.boolean) {
      const hasValue = claims(name.option, [this.#word(next)], this.#vocabulary) && !this.#denial(next);
      if (!hasValue) return { ...name, flag: true };
    }
    // At the very end of the line it may yet get its colon.
    return end < this.#line.length ? { ...name, place: end + 1 } : undefined;
  }

  /**
   * Reads an option's name without a colon. Spaces may stand for its hyphens.
   * @param {number} at
   * @returns {Label | undefined}
   */
  #bareName(at) {
    for (const length of [3, 2, 1]) {
      const option = this.#named(Array.from({ length }, (_, step) => this.#word(at + step)).join("-"));
      // Text that must be given may well begin with its own name.
      if (option && !(option.required && isFreeText(option))) return { option, length };
    }
  }

  /**
   * Reads the name of a yes or no with a denial before it, as in `not spicy` or `unspicy`.
   * @param {number} at
   * @returns {Label | undefined}
   */
  #denial(at) {
    const word = this.#word(at);
    const denials = [this.#vocabulary.locale, "en"].flatMap((locale) => fold(say(locale, "denials")).split(" "));
    const joined = denials.filter((denial) => word.startsWith(denial));
    const unprefixed = joined.map((denial) => this.#named(word.slice(denial.length).replace(/^-/, "")));
    const option = unprefixed.find((option) => option?.type === OPTION.boolean);
    if (option && !this.#named(word)) return { option, length: 1 };
    const name = denials.includes(word) ? this.#bareName(at + 1) : undefined;
    if (name?.option.type !== OPTION.boolean) return;
    // In `hot no spicy yes` and in `hot no spicy no size 2`, the first `no` is for what came before.
    const after = at + 1 + name.length;
    const hasValue = claims(name.option, [this.#word(after)], this.#vocabulary) && !this.#denial(after);
    return hasValue ? undefined : { ...name, length: name.length + 1 };
  }

  /** @param {number} at */
  #word(at) {
    return fold(this.#tokens[at]?.text ?? "");
  }

  /** @param {Token | undefined} token */
  #isQuoted(token) {
    return this.#line.slice(0, token?.start).split('"').length % 2 === 0;
  }

  /** Those that are named nowhere on the line, and have no value yet. */
  get #free() {
    const taken = [...this.#stretches.map(({ label }) => label?.option), ...this.slots.map((slot) => slot.option)];
    return this.#options.filter((option) => !taken.includes(option));
  }

  /**
   * @param {Stretch} stretch
   * @returns {number} how many tokens of its tail it used
   */
  #takeLabelled({ label, head, tail }) {
    if (!label) return 0;
    const { option, place, flag } = label;
    if (place === undefined) {
      this.#fill({ option, isNamed: false, flag }, head);
      return 0;
    }
    const used = isFreeText(option) ? this.#runOfText(option, tail, 1) : this.#fit(option, tail) || tail.length;
    this.#fill({ option, isNamed: true }, tail.slice(0, used), place);
    return used;
  }

  /**
   * @param {Token[]} run
   * @returns {number} how many tokens it used
   */
  #takeUnlabelled(run) {
    for (const option of this.#free) {
      const used = this.#fit(option, run);
      if (used > 0) {
        this.#fill({ option, isNamed: false }, run.slice(0, used));
        return used;
      }
    }
    this.stray.push(run[0]?.text ?? "");
    return 1;
  }

  /**
   * @param {CommandOption} option
   * @param {Token[]} run
   * @returns {number} how many of the first tokens make a value for the option
   */
  #fit(option, run) {
    if (isFreeText(option)) return this.#runOfText(option, run, 0);
    const all = candidates(option, this.#vocabulary);
    const words = run.map(({ text }) => text);
    if (!all) return Number(/^-?\d/.test(words[0] ?? ""));
    const longest = words.findLastIndex((_, last) => matching(all, words.slice(0, last + 1).join(" ")).length > 0);
    // A misspelt name is still meant as a name.
    return longest + 1 || Number(claims(option, words, this.#vocabulary));
  }

  /**
   * Free text runs on until a word that is plainly another option's, and not in quotation marks.
   * @param {CommandOption} option
   * @param {Token[]} run
   * @param {number} least how many tokens are the option's in any case
   */
  #runOfText(option, run, least) {
    const [words, free] = [run.map(({ text }) => text), this.#free];
    const stop = run.findIndex((token, at) => {
      const isClaimedBy = (/** @type {CommandOption} */ other) => claims(other, words.slice(at), this.#vocabulary);
      const isOwn = isClaimedBy(option) || (/^\d/.test(token.text) && leadsIn(option, words[at - 1] ?? ""));
      return at >= least && !this.#isQuoted(token) && !isOwn && free.some(isClaimedBy);
    });
    return stop < 0 ? run.length : stop;
  }

  /**
   * @param {Pick<Slot, "option" | "isNamed" | "flag">} slot
   * @param {Token[]} value
   * @param {number} place where an empty value stands
   */
  #fill(slot, value, place = 0) {
    const [start, end] = [value[0]?.start ?? place, value.at(-1)?.end ?? place];
    this.slots = this.slots.filter(({ option }) => option !== slot.option);
    this.slots.push({ ...slot, start, end, text: this.#line.slice(start, end) });
  }
}
