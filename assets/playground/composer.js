// The message box, with its suggestions and its guide to the command's options.
//
// Enter sends the line as typed. A suggestion is taken only by Tab, a click, or Enter after the arrow keys,
// so that an answer from the bot that arrives late can never change what is sent.

/** @import { Reading, Slot, Vocabulary } from "./command-line.js" */
/** @import { Suggestion } from "./suggestions.js" */

import { send, upload } from "./api.js";
import { givenOptions, objection, read } from "./command-line.js";
import { OPTION } from "./command-options.js";
import { el, fill, icon, part } from "./dom.js";
import { Replying } from "./replying.js";
import { currentSeat } from "./seat.js";
import { openSlot, suggestCommands, suggestOptions, suggestValues, withValue } from "./suggestions.js";
import { descriptionOf, nameOf, say } from "./words.js";

const MAX_FILE_BYTES = 10 * 1024 * 1024;
const TYPING_PAUSE_MILLISECONDS = 80;

const input = part("line", HTMLInputElement);
const helper = part("helper", HTMLElement);
const list = part("suggestions", HTMLElement);
const guide = part("guide", HTMLElement);
const notice = part("notice", HTMLElement);
const filePicker = part("file", HTMLInputElement);
const slashButton = part("slash", HTMLButtonElement);
const sendButton = part("send", HTMLButtonElement);

/** @param {string} text empty to clear it */
export function showNotice(text) {
  notice.textContent = text;
}

export class Composer {
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** Holds the suggestion reached by the arrow keys, or -1. */
  #highlight = -1;
  /** Counts the changes to what is suggested, to tell a late suggestion from a current one. */
  #edition = 0;
  /** Counts the changes to the line, since one is given back only if nothing has been typed since. */
  #edits = 0;
  /** @type {Account[]} */
  #files = [];
  #lastSent = "";
  /**
   * Holds the message that answers the last line, until the box is next edited.
   * @type {string | null}
   */
  #answer = null;
  /** The box holds a refused line that has not been edited. */
  #isGivenBack = false;
  #setting = "";
  #replying = new Replying(() => this.#showPlaceholder());
  #scene;

  /**
   * @param {Scene} scene
   * @param {(step: number) => void} switchPerson
   */
  constructor(scene, switchPerson) {
    this.#scene = scene;
    slashButton.append(icon("commands"));
    sendButton.append(icon("send"));
    input.oninput = () => this.#edited();
    // A tap in the box ends the selection, yet a new command must not be joined to the refused one.
    input.onbeforeinput = ({ data }) => {
      if (this.#isGivenBack && data?.startsWith("/") && input.selectionStart === input.value.length) input.select();
    };
    input.onfocus = () => this.#refresh();
    input.onblur = () => this.#setOpen(false);
    input.onkeydown = (event) => {
      const isPlain = !(event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
      if (isPlain && this.#press(event.key, switchPerson)) event.preventDefault();
    };
    // These keep the caret, and a phone's keyboard, where they are.
    for (const element of [helper, slashButton, sendButton]) element.onmousedown = (event) => event.preventDefault();
    slashButton.onclick = () => this.draft(input.value === "/" ? "" : "/");
    filePicker.onchange = () => this.#attach(filePicker.files?.[0]);
    part("composer", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    // A slash typed anywhere on the page goes to the box.
    document.addEventListener("keydown", (event) => {
      const isTaken = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (event.key === "/" && !isTaken) input.focus();
    });
  }

  /** Follows a change of person, place, language, commands or messages. */
  update() {
    this.#heedAnswer();
    const { view, locale } = this.#scene;
    this.#replying.follow(view);
    const setting = JSON.stringify([view.me, view.here, locale, view.commands.length, view.message_content]);
    if (setting === this.#setting) return;
    this.#setting = setting;
    this.#showPlaceholder();
    slashButton.ariaLabel = slashButton.title = list.ariaLabel = say(locale, "commands");
    sendButton.ariaLabel = sendButton.title = say(locale, "send");
    showNotice("");
    this.#refresh();
  }

  #showPlaceholder() {
    const { view, locale } = this.#scene;
    const isDirect = view.channels.some(({ id, direct }) => direct && id === view.here);
    const isRead = view.message_content || isDirect || this.#replying.message?.author.id === view.bot.id;
    input.placeholder = input.ariaLabel = say(locale, isRead ? "placeholder" : "placeholderUnread", view.me);
  }

  /** @param {Message} message */
  replyTo(message) {
    this.dropRefused();
    this.#replying.begin(message, this.#scene);
    input.focus();
  }

  /** Takes the keyboard, unless that would raise one over the screen. */
  offerFocus() {
    if (!matchMedia("(pointer: coarse)").matches) input.focus();
  }

  /** @param {string} line */
  draft(line) {
    input.value = line;
    input.focus();
    input.setSelectionRange(line.length, line.length);
    input.scrollLeft = input.scrollWidth;
    this.#edited();
  }

  /** Empties the box of a refused line that the person has not begun to mend. */
  dropRefused() {
    if (!this.#isGivenBack) return;
    input.value = "";
    this.#edited();
  }

  /** @returns {Vocabulary} */
  get #vocabulary() {
    const { view, locale } = this.#scene;
    const isOther = (/** @type {Account} */ { name }) => name !== view.me;
    const users = [...view.people.filter(isOther), view.bot, ...view.people.filter((person) => !isOther(person))];
    const channels = view.channels.filter(({ direct }) => !direct);
    return { commands: view.commands, users, roles: view.roles, channels, files: this.#files, locale };
  }

  /** Returns the channel in the address, since the view may still be of the one before. */
  get #channel() {
    return currentSeat().channel ?? this.#scene.view.here;
  }

  /**
   * Leaves a refused line in the box, selected: an arrow key begins to mend it, and typing replaces it.
   * @param {string} line
   */
  #giveBack(line) {
    input.value = line;
    input.setSelectionRange(0, line.length);
    this.#isGivenBack = true;
    this.#refresh();
  }

  #heedAnswer() {
    const answer = this.#scene.view.messages.find(({ id }) => id === this.#answer);
    if (!answer) return;
    // An answer that is still being thought of may yet become a refusal.
    const line = answer.refusal ? this.#lastSent : "";
    if (input.value !== line) this.#giveBack(line);
  }

  #edited() {
    this.#edits += 1;
    this.#isGivenBack = false;
    this.#answer = null;
    showNotice("");
    this.#refresh();
  }

  #refresh() {
    const [line, vocabulary] = [input.value, this.#vocabulary];
    this.#edition += 1;
    // Over a line that was given back, the helper would hide the reason.
    if (input.selectionStart === 0 && input.selectionEnd === line.length) {
      fill(guide);
      this.#offer([]);
      return;
    }
    const reading = read(line, vocabulary);
    const isNaming = !reading || line.trimStart().split(/\s+/).length <= reading.entry.name.split(" ").length;
    if (isNaming) {
      fill(guide);
      this.#offer(line.trimStart().startsWith("/") ? suggestCommands(line, vocabulary) : []);
      return;
    }
    const slot = openSlot(line, reading, vocabulary);
    const options = suggestOptions(line, reading, vocabulary);
    this.#showGuide(reading, slot);
    this.#offer([...(slot ? suggestValues(line, slot, vocabulary) : []), ...options]);
    if (slot?.option.autocomplete && document.activeElement === input) this.#askBot(reading, slot, options);
  }

  /**
   * @param {Reading} reading
   * @param {Slot} slot
   * @param {Suggestion[]} others
   */
  async #askBot({ entry, slots }, slot, others) {
    const [edition, line] = [this.#edition, input.value];
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MILLISECONDS));
    if (edition !== this.#edition) return;
    const { view, locale } = this.#scene;
    const options = givenOptions(
      slots.filter((other) => other !== slot),
      this.#vocabulary,
    );
    /** @type {Act} */
    const act = {
      kind: "command",
      channel: this.#channel,
      name: entry.name,
      options,
      typing: [slot.option.name, slot.text],
    };
    const outcome = await send(view.me, locale, act);
    if (edition !== this.#edition || outcome.failure) return;
    /** @type {Suggestion[]} */
    const values = outcome.choices.map((choice) => {
      return { kind: "value", label: nameOf(choice, locale), line: withValue(line, slot, String(choice.value)) };
    });
    // Appended, so that a highlight stays on what it was on.
    this.#offer([...others, ...values], this.#highlight);
  }

  /**
   * @param {Reading} reading
   * @param {Slot | null} open
   */
  #showGuide({ entry, slots }, open) {
    const { locale } = this.#scene;
    const pills = entry.command.options.map((option) => {
      const name = nameOf(option, locale);
      const isFilled = slots.some((slot) => slot.option === option && slot.text !== "");
      const pill = el("button", { className: "pill", type: "button", tabIndex: -1, disabled: isFilled }, name);
      pill.title = descriptionOf(option, locale);
      pill.classList.toggle("open", option === open?.option);
      pill.onclick = () => this.draft(`${input.value.replace(/\s\S+:\s*$/, "").trimEnd()} ${name}:`);
      return pill;
    });
    const about = descriptionOf(open?.option ?? entry.command, locale);
    const optional = open && !open.option.required && el("i", {}, ` (${say(locale, "optional")})`);
    fill(guide, el("b", {}, `/${entry.label}`), ...pills, el("span", "about", about, optional));
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {number} highlight
   */
  #offer(suggestions, highlight = -1) {
    this.#suggestions = suggestions;
    const items = suggestions.map((suggestion, index) => {
      const { kind, label, detail } = suggestion;
      const properties = { id: `suggestion-${index}`, className: kind, role: "option", title: label };
      const item = el("div", properties, el("span", {}, label), detail && el("small", {}, detail));
      item.onclick = () => this.#take(suggestion);
      return item;
    });
    fill(list, ...items);
    list.scrollTop = 0;
    this.#setOpen(document.activeElement === input && (items.length > 0 || guide.hasChildNodes()));
    this.#setHighlight(highlight);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    helper.hidden = !open;
    input.ariaExpanded = String(open && this.#suggestions.length > 0);
  }

  /** @param {number} index */
  #setHighlight(index) {
    this.#highlight = index;
    [...list.children].forEach((item, place) => {
      item.ariaSelected = String(place === index);
    });
    list.children[index]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  /**
   * @param {string} key
   * @param {(step: number) => void} switchPerson
   * @returns {boolean} whether the key was used
   */
  #press(key, switchPerson) {
    const offered = helper.hidden ? [] : this.#suggestions;
    const [highlighted, count] = [offered[this.#highlight], offered.length];
    const isEmpty = input.value === "";
    if (key === "ArrowDown" && count > 0) this.#setHighlight((this.#highlight + 1) % count);
    else if (key === "ArrowUp" && count > 0) this.#setHighlight((Math.max(this.#highlight, 0) + count - 1) % count);
    else if (key === "ArrowUp" && isEmpty) this.draft(this.#lastSent);
    else if (key === "ArrowLeft" && isEmpty) switchPerson(-1);
    else if (key === "ArrowRight" && isEmpty) switchPerson(1);
    else if (key === "Enter" && highlighted) this.#take(highlighted);
    else if (key === "Tab" && offered[0]) this.#take(highlighted ?? offered[0]);
    else if (key === "Escape" && helper.hidden) this.#replying.end();
    else if (key === "Escape") this.#dismiss();
    else return false;
    return true;
  }

  #dismiss() {
    this.#edition += 1;
    this.#setOpen(false);
  }

  /** @param {Suggestion} suggestion */
  #take({ kind, line }) {
    if (kind === "file") return filePicker.click();
    this.draft(line);
    // The bot would only suggest the same value again.
    if (kind === "value" && read(line, this.#vocabulary)?.slots.at(-1)?.option.autocomplete) {
      this.#edition += 1;
      this.#offer([]);
    }
  }

  /** @param {File | undefined} file */
  async #attach(file) {
    const { locale } = this.#scene;
    if (!file) return;
    const id = file.size > MAX_FILE_BYTES ? undefined : await upload(file);
    filePicker.value = "";
    if (!id) return showNotice(say(locale, id === null ? "unreachable" : "tooLarge"));
    const name = file.name.replace(/[\s:]+/g, "_");
    this.#files = [{ id, name }, ...this.#files.filter((other) => other.name !== name)];
    const reading = read(input.value, this.#vocabulary);
    const slot = reading && openSlot(input.value, reading, this.#vocabulary);
    if (slot?.option.type === OPTION.file) this.draft(withValue(input.value, slot, name));
  }

  async #submit() {
    const [line, vocabulary] = [input.value, this.#vocabulary];
    const { view, locale } = this.#scene;
    if (line.trim() === "") return;
    const reading = read(line, vocabulary);
    if (!reading) {
      const isCommand = line.trimStart().startsWith("/");
      const reply_to = this.#replying.message?.id;
      if (!isCommand) return this.#send(line, { kind: "say", channel: this.#channel, text: line, reply_to });
      const [best] = suggestCommands(line, vocabulary);
      if (best) return this.#take(best);
      this.#giveBack(line);
      return showNotice(say(locale, view.online ? "noSuchCommand" : "offline"));
    }
    const problem = objection(reading, vocabulary);
    if (problem) {
      if (reading.slots.length + reading.stray.length === 0) this.draft(`${line.trimEnd()} `);
      else this.#giveBack(line);
      return showNotice(problem);
    }
    const options = givenOptions(reading.slots, vocabulary);
    // A line with no values has nothing to mend.
    const act = { kind: /** @type {const} */ ("command"), channel: this.#channel, name: reading.entry.name, options };
    await this.#send(line, act, reading.slots.length > 0);
  }

  /**
   * @param {string} line
   * @param {Act} act
   * @param {boolean} canBeMended whether a refusal should bring the line back
   */
  async #send(line, act, canBeMended = false) {
    this.#lastSent = line;
    this.#replying.end();
    input.value = "";
    this.#edited();
    const edits = this.#edits;
    const outcome = await this.#scene.perform(act);
    if (edits !== this.#edits) return;
    if (outcome.failure) return this.#giveBack(line);
    if (canBeMended) this.#answer = outcome.answer;
    this.#heedAnswer();
  }
}
