// The form that a bot can open over the chat.

import { el } from "./dom.js";
import { say } from "./words.js";

const PARAGRAPH = 2;

/**
 * @param {Modal} modal
 * @param {string} interaction the one that it answers
 * @param {Scene} scene
 */
export function showModal(modal, interaction, scene) {
  const inputs = modal.components.flatMap((row) => row.components);
  const fields = inputs.map((input) => {
    const properties = {
      value: input.value ?? "",
      placeholder: input.placeholder ?? "",
      required: input.required ?? true,
      minLength: input.min_length ?? 0,
      maxLength: input.max_length ?? 4000,
    };
    return input.style === PARAGRAPH ? el("textarea", { ...properties, rows: 5 }) : el("input", properties);
  });
  const cancel = el("button", { className: "button secondary", type: "button" }, say(scene.locale, "cancel"));
  const form = el(
    "form",
    {},
    el("h2", {}, modal.title),
    ...inputs.map((input, index) => el("label", {}, input.label, fields[index])),
    el("div", "row", cancel, el("button", "button primary", say(scene.locale, "submit"))),
  );
  const dialog = el("dialog", { ariaLabel: modal.title, onclose: () => dialog.remove() }, form);
  cancel.onclick = () => dialog.close();
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    scene.perform({ kind: "submit", interaction, texts: fields.map((field) => field.value) });
  };
  document.body.append(dialog);
  dialog.showModal();
}
