// One message, as an element.

import { controlRows } from "./controls.js";
import { authorOf, avatar, el, icon } from "./dom.js";
import { link, richLine, richText } from "./rich-text.js";
import { timestamp } from "./time.js";
import { nameOf, say } from "./words.js";

/**
 * @param {Message} message
 * @param {Scene} scene
 * @param {() => void} dismiss hides a private message
 */
export function drawMessage(message, scene, dismiss) {
  const { view, locale } = scene;
  const thread = view.channels.find((channel) => channel.id === message.id);
  const author = authorOf(message, view);
  const heading = el(
    "div",
    "heading",
    el("span", "name", author.name),
    author === view.bot && el("span", "tag", say(locale, "bot")),
    timestamp(new Date(message.timestamp), "t", locale),
    message.edited_timestamp && el("span", {}, say(locale, "edited")),
  );
  const controls = el(
    "div",
    "controls",
    ...controlRows(message, scene),
    thread && el("a", { className: "card", href: `#${view.me}/${thread.id}` }, icon("thread"), thread.name),
    message.private &&
      el(
        "div",
        "privacy",
        icon("eye"),
        say(locale, "private"),
        el("button", { onclick: dismiss }, say(locale, "dismiss")),
      ),
  );
  const body = el(
    "div",
    "body",
    message.thinking && el("div", "thinking", say(locale, "thinking", view.bot.name), el("i"), el("i"), el("i")),
    message.content !== "" && richText(message.content, scene),
    ...message.attachments.map((file) => (file.content_type ? picture(file) : download(file, locale))),
    ...message.embeds.map((embed) => drawEmbed(embed, scene)),
    controls.hasChildNodes() && controls,
  );
  const isOneCard = message.embeds.length === 1 && message.attachments.length === 0;
  body.classList.toggle("one-picture", isOneCard && message.embeds[0]?.image !== undefined);
  const properties = { className: "message", tabIndex: -1 };
  const above = promptLine(message, scene) ?? replyLine(message, scene);
  const reply = !message.private && replyButton(message, scene);
  const apps = !message.private && view.apps.length > 0 && appsMenu(message, scene);
  const article = el("article", properties, above, avatar(author, view), heading, apps, reply, body);
  article.dataset.id = message.id;
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pings_me);
  return article;
}

/**
 * @param {Message} message
 * @param {Scene} scene
 */
function promptLine({ prompt }, { view, locale }) {
  const person = view.people.find(({ id }) => id === prompt?.user);
  if (!person || !prompt?.command) return null;
  const used = say(locale, "used", person.name);
  const app = view.apps.find(({ name }) => name === prompt.command);
  if (app) return el("div", "prompt", avatar(person, view), used, el("span", "mention", nameOf(app, locale)));
  /** @type {Command[]} */
  let level = view.commands;
  const names = prompt.command.split(" ").map((word) => {
    const command = level.find(({ name }) => name === word);
    level = command?.options ?? [];
    return command ? nameOf(command, locale) : word;
  });
  return el("div", "prompt", avatar(person, view), used, el("span", "mention", `/${names.join(" ")}`));
}

/**
 * @param {Message} message
 * @param {Scene} scene
 */
function replyButton(message, scene) {
  const { view, locale } = scene;
  const title = say(locale, "reply");
  const properties = { className: "reply", title, ariaLabel: title, onclick: () => scene.replyTo(message) };
  const button = el("button", properties, icon("reply"), el("span", {}, title));
  // Where only a reply is read, the way to write one must not wait to be found.
  button.classList.toggle("needed", !view.message_content && message.author.id === view.bot.id);
  return button;
}

/**
 * @param {Message} message
 * @param {Scene} scene
 */
function appsMenu(message, scene) {
  const { view, locale } = scene;
  const title = say(locale, "apps");
  const summary = el("summary", { title, ariaLabel: title }, icon("apps"));
  const entries = view.apps.map((app) => {
    const onclick = () => {
      menu.open = false;
      scene.perform({ kind: "app", message: message.id, name: app.name });
    };
    return el("button", { type: "button", onclick }, nameOf(app, locale));
  });
  const menu = el("details", "apps", summary, el("div", {}, ...entries));
  menu.classList.toggle("on-bots", message.author.id === view.bot.id);
  menu.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    summary.focus();
  };
  return menu;
}

/**
 * Returns the message that this one replies to, unless it is gone.
 * @param {Message} message
 * @param {View} view
 */
export function originalOf({ reply_to }, view) {
  return reply_to ? view.messages.find(({ id }) => id === reply_to) : undefined;
}

/**
 * @param {Message} message
 * @param {Scene} scene
 */
function replyLine(message, scene) {
  const { view, locale } = scene;
  if (!message.reply_to) return null;
  const original = originalOf(message, view);
  if (!original) return el("div", "prompt replied", icon("reply"), el("i", "excerpt", say(locale, "deleted")));
  const author = authorOf(original, view);
  const [words = ""] = (original.content || original.embeds[0]?.title || "").split("\n");
  const excerpt = el("span", "excerpt", ...richLine(words, scene));
  return el("div", "prompt replied", icon("reply"), el("b", {}, author.name), excerpt);
}

/**
 * @param {Embed} embed
 * @param {Scene} scene
 */
function drawEmbed(embed, scene) {
  const title = richLine(embed.title ?? "", scene);
  const fields = embed.fields.map(({ name, value, inline }) =>
    el("div", inline ? "field inline" : "field", el("b", {}, ...richLine(name, scene)), richText(value, scene)),
  );
  const date = embed.timestamp && timestamp(new Date(embed.timestamp), "f", scene.locale);
  const card = el(
    "div",
    embed.image ? "embed pictured" : "embed",
    el(
      "div",
      "top",
      el(
        "div",
        "texts",
        embed.author && el("b", {}, embed.author.name),
        title.length > 0 && el("div", "title", ...(embed.url ? [link(embed.url, scene, ...title)] : title)),
        embed.description && richText(embed.description, scene),
        fields.length > 0 && el("div", "fields", ...fields),
      ),
      embed.thumbnail && picture(embed.thumbnail),
    ),
    embed.image && picture(embed.image),
    (embed.footer || date) && el("div", "footer", embed.footer?.text, embed.footer && date && " • ", date),
  );
  if (embed.color !== undefined) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

/** @param {Attachment} file */
function picture({ url, description, filename, width, height }) {
  // The page loads nothing from elsewhere.
  if (!url.startsWith("/attachments/")) return null;
  const image = el("img", { src: url, alt: description ?? filename ?? "" });
  if (width && height) Object.assign(image, { width, height });
  return el("a", { className: "picture", href: url, target: "_blank", title: description ?? "", tabIndex: -1 }, image);
}

/**
 * @param {Attachment} file
 * @param {string} locale
 */
function download({ url, filename = "", size = 0 }, locale) {
  const [amount, unit] = size < 1000 ? [size, "B"] : [size / 1000, "kB"];
  const weight = `${amount.toLocaleString(locale, { maximumFractionDigits: 1 })} ${unit}`;
  const properties = { className: "card", href: url, download: filename };
  return el("a", properties, icon("download"), filename, el("small", {}, weight));
}
