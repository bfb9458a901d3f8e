import assert from "node:assert/strict";
import test from "node:test";
import { givenOptions, OPTION, objection, read } from "../../assets/playground/command-line.js";
import { openSlot, suggestCommands, suggestValues } from "../../assets/playground/suggestions.js";

/** @type {(name: string, czech?: string) => Named} */
const named = (name, czech) => ({ name, name_localizations: czech ? { cs: czech } : {} });

/** @type {(names: Named, rest?: Partial<CommandOption>) => CommandOption} */
const node = (names, rest) => ({ description_localizations: {}, options: [], choices: [], ...names, ...rest });

const commands = [
  node(named("say", "řekni"), { options: [node(named("text"), { type: OPTION.text, required: true })] }),
  node(named("order"), {
    options: [
      node(named("guest", "host"), { type: OPTION.user }),
      node(named("size"), { type: OPTION.integer, choices: [named("Small", "Malá"), named("Extra large")] }),
      node(named("note"), { type: OPTION.text }),
      node(named("spicy"), { type: OPTION.boolean }),
    ],
  }),
  node(named("table"), {
    options: [
      node(named("book"), {
        type: OPTION.subcommand,
        options: [node(named("seats"), { type: OPTION.integer, min_value: 1, max_value: 3 })],
      }),
    ],
  }),
];

/** @param {string} locale */
const speaking = (locale) => ({ commands, users: [{ id: "2", name: "Bob" }], channels: [], files: [], locale });

test("values find their options by name, by position and by kind", () => {
  const [bob, small] = [{ user: "2" }, { text: "Small" }];
  for (const [line, expected, locale = "en-US"] of [
    ["/say  two  words ", { text: { text: "two  words" } }],
    ["/SAY text: a:b", { text: { text: "a:b" } }],
    ["/rekni ahoj", { text: { text: "ahoj" } }, "cs"],
    ["/order", {}],
    ["/order @Bob small", { guest: bob, size: small }],
    ["/order small bob", { guest: bob, size: small }],
    ["/order mala host:@b", { guest: bob, size: small }, "cs"],
    [
      "/order extra large 5 + 3 yes",
      { size: { text: "Extra large" }, note: { text: "5 + 3" }, spicy: { boolean: true } },
    ],
    ["/order note:no small talk size: small @Bob", { note: { text: "no small talk" }, size: small, guest: bob }],
    ["/table book 2", { seats: { integer: 2 } }],
  ]) {
    const reading = read(line, speaking(locale));
    assert.equal(objection(reading, speaking(locale)), null, line);
    assert.deepEqual(givenOptions(reading.slots, speaking(locale)), expected, line);
  }
});

test("a line that cannot be sent says why", () => {
  const english = speaking("en-US");
  for (const [line, expected] of [
    ["/say", /Fill in text/],
    ["/order @Nobody", /@Nobody.*guest/],
    ["/order size:huge", /huge.*size/],
    ["/table book 4", /4.*seats/],
    ["/table book 2 please", /no place.*please/],
  ]) {
    assert.match(objection(read(line, english), english), expected);
  }
  for (const line of ["say hi", "/sa", "/table", ""]) assert.equal(read(line, english), null);
});

test("suggestions complete the end of the line", () => {
  const english = speaking("en-US");
  const lines = (suggestions) => suggestions.map(({ line }) => line);
  const values = (line) => lines(suggestValues(line, openSlot(line, read(line, english), english), english));
  assert.deepEqual(lines(suggestCommands("/o", english)), ["/order ", "/table book "]);
  assert.deepEqual(values("/order "), ["/order @Bob "]);
  assert.deepEqual(values("/order @Bob ex"), ["/order @Bob Extra large "]);
  assert.deepEqual(values("/order spicy:"), ["/order spicy:Yes ", "/order spicy:No "]);
  assert.deepEqual(values("/table book "), ["/table book 1 ", "/table book 2 ", "/table book 3 "]);
});
