// Discord's markdown, read into a tree. No markup is made here.

/**
 * @typedef {"strong" | "em" | "u" | "s" | "spoiler" | "p" | "h1" | "h2" | "h3" | "small" | "blockquote" | "li"} Wrapper
 * @typedef {string
 *   | { kind: Wrapper, children: Markdown[] }
 *   | { kind: "list", start: number | null, children: Markdown[] }
 *   | { kind: "link", url: string, children: Markdown[] }
 *   | { kind: "code" | "pre", text: string }
 *   | { kind: "user" | "role" | "channel", id: string }
 *   | { kind: "command", name: string }
 *   | { kind: "time", seconds: number, style: string }} Markdown
 */

/**
 * @param {Wrapper} kind
 * @returns {(inner: string) => Markdown}
 */
const wrap = (kind) => (inner) => ({ kind, children: parseInline(inner) });

/**
 * Tried in order at each place in the text.
 * @type {[RegExp, (first: string, second: string) => Markdown][]}
 */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)(?!`)(.+?)(?<!`)\1(?!`)/sy, (_, text) => ({ kind: "code", text })],
  [/<@!?(\d+)>/y, (id) => ({ kind: "user", id })],
  [/<@&(\d+)>/y, (id) => ({ kind: "role", id })],
  [/<#(\d+)>/y, (id) => ({ kind: "channel", id })],
  // Discord shows a bare link to a message as the name of its channel.
  [/https:\/\/discord\.com\/channels\/\d+\/(\d+)\/\d+/y, (id) => ({ kind: "channel", id })],
  [/<\/([^:<>\n]+):\d+>/y, (name) => ({ kind: "command", name })],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (seconds, style) => ({ kind: "time", seconds: Number(seconds), style })],
  [/<a?(:\w+:)\d+>/y, (emoji) => emoji],
  [
    /\[((?:\\.|[^\\[\]\n])+)\]\(<?(https?:\/\/(?:[^\s()<>]|\([^\s()]*\))+)>?\)/y,
    (label, url) => ({ kind: "link", url, children: parseInline(label) }),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => ({ kind: "link", url, children: [url] })],
  [/(https?:\/\/[^\s<]*[^\s<.,:;!?"')\]])/y, (url) => ({ kind: "link", url, children: [url] })],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, wrap("spoiler")],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrap("em")],
  [/(?<![\p{L}\p{N}])_((?:\\.|__|[^\\_])+?)_(?![\p{L}\p{N}_])/suy, wrap("em")],
];

/**
 * @param {string} text
 * @returns {Markdown[]}
 */
export function parseInline(text) {
  /** @type {Markdown[]} */
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    const [node, length] = inlineAt(text, at);
    const last = nodes.at(-1);
    if (typeof node === "string" && typeof last === "string") nodes[nodes.length - 1] = last + node;
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

/**
 * @param {string} text
 * @param {number} at
 * @returns {[Markdown, number]} what starts there, and its length
 */
function inlineAt(text, at) {
  for (const [pattern, make] of INLINE) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [make(match[1] ?? "", match[2] ?? ""), match[0].length];
  }
  return [text.charAt(at), 1];
}

const LIST_ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(?=\S)/;

/**
 * Tried in order at the start of each line.
 * @type {[RegExp, (first: string, second: string) => Markdown][]}
 */
const BLOCKS = [
  [/>>> (.*)/sy, (rest) => ({ kind: "blockquote", children: parse(rest) })],
  [/((?:> .*(?:\n|$))+)/y, (lines) => ({ kind: "blockquote", children: parse(lines.trimEnd().replace(/^> /gm, "")) })],
  [/# +(\S.*)\n?/y, wrap("h1")],
  [/## +(\S.*)\n?/y, wrap("h2")],
  [/### +(\S.*)\n?/y, wrap("h3")],
  [/-# +(\S.*)\n?/y, wrap("small")],
  [/((?: *(?:[-*]|\d{1,9}\.) +\S.*(?:\n|$))+)/y, (lines) => list(lines.trimEnd().split("\n"))],
];

/**
 * @param {string} text
 * @returns {Markdown[]}
 */
export function parse(text) {
  // Splitting on a pattern with one group leaves the code blocks at the odd places.
  return text.split(/\n?(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```\n?/s).flatMap((piece, index) => {
    return index % 2 ? [{ kind: "pre", text: piece }] : blocks(piece);
  });
}

/**
 * @param {string} text
 * @returns {Markdown[]}
 */
function blocks(text) {
  /** @type {Markdown[]} */
  const nodes = [];
  let paragraph = "";
  const endParagraph = () => {
    if (paragraph) nodes.push({ kind: "p", children: parseInline(paragraph) });
    paragraph = "";
  };
  for (let at = 0; at < text.length; ) {
    const [block, length] = blockAt(text, at);
    if (typeof block === "string") {
      paragraph += block;
    } else {
      endParagraph();
      nodes.push(block);
    }
    at += length;
  }
  endParagraph();
  return nodes;
}

/**
 * @param {string} text
 * @param {number} at
 * @returns {[Markdown, number]} the block that starts there or else the plain line, and its length
 */
function blockAt(text, at) {
  for (const [pattern, make] of BLOCKS) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [make(match[1] ?? "", ""), match[0].length];
  }
  const line = text.slice(at, text.indexOf("\n", at) + 1 || undefined);
  return [line, line.length];
}

/**
 * @param {string[]} lines each an item; those indented further belong to the one above
 * @returns {Markdown}
 */
function list(lines) {
  const [, indent = "", number] = LIST_ITEM.exec(lines[0] ?? "") ?? [];
  /** @type {{ text: string, nested: string[] }[]} */
  const items = [];
  for (const line of lines) {
    const above = items.at(-1);
    if (above && line.startsWith(`${indent} `)) above.nested.push(line);
    else items.push({ text: line.replace(LIST_ITEM, ""), nested: [] });
  }
  /** @type {Markdown[]} */
  const children = items.map(({ text, nested }) => ({
    kind: "li",
    children: [...parseInline(text), ...(nested.length ? [list(nested)] : [])],
  }));
  return { kind: "list", start: number ? Number(number) : null, children };
}
