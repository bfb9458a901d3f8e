// The bar over the message box, while the next line is a reply to a message.

import { authorOf, el, fill, icon, part } from "./dom.js";
import { say } from "./words.js";

const bar = part("replying", HTMLElement);

export class Replying {
  /** @type {Message | null} */
  message = null;
  #writer = "";
  #changed;

  /** @param {() => void} changed called when a reply begins or ends */
  constructor(changed) {
    this.#changed = changed;
    // This keeps the caret, and a phone's keyboard, where they are.
    bar.onmousedown = (event) => event.preventDefault();
  }

  /**
   * @param {Message} message
   * @param {Scene} scene
   */
  begin(message, { view, locale }) {
    const title = say(locale, "cancel");
    const cancel = el("button", { type: "button", title, ariaLabel: title, onclick: () => this.end() }, icon("close"));
    fill(bar, el("span", {}, say(locale, "replying", authorOf(message, view).name)), cancel);
    this.#writer = view.me;
    this.#set(message);
  }

  end() {
    if (this.message) this.#set(null);
  }

  /**
   * Ends the reply once its message is out of view, or somebody else has the box.
   * @param {View} view
   */
  follow(view) {
    if (view.me !== this.#writer || !view.messages.some(({ id }) => id === this.message?.id)) this.end();
  }

  /** @param {Message | null} message */
  #set(message) {
    this.message = message;
    bar.hidden = !message;
    this.#changed();
  }
}
