import assert from "node:assert/strict";
import test from "node:test";
import { givenOptions, objection, read } from "../../assets/playground/command-line.js";
import { OPTION } from "../../assets/playground/command-options.js";
import { openSlot, suggestCommands, suggestValues } from "../../assets/playground/suggestions.js";

/** @type {(name: string, czech?: string) => Named} */
const named = (name, czech) => ({ name, name_localizations: czech ? { cs: czech } : {} });

/** @type {(names: Named, rest?: Partial<CommandOption>) => CommandOption} */
const node = (names, rest) => ({
  description: "",
  description_localizations: {},
  options: [],
  choices: [],
  ...names,
  ...rest,
});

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
  node(named("print"), {
    options: [
      node(named("payer"), { type: OPTION.user }),
      node(named("ink"), { type: OPTION.text, choices: [{ ...named("Deep blue"), value: "navy" }, named("Red")] }),
      node(named("paper"), { type: OPTION.text, autocomplete: true, description: "Such as 10x15, or 30cm. Not 7" }),
      node(named("page"), { type: OPTION.text, description: 'Like "within 2h"' }),
      node(named("glossy", "lesklý"), { type: OPTION.boolean }),
      node(named("two-sided"), { type: OPTION.boolean }),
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
    ["/say text me", { text: { text: "text me" } }],
    ["/table book seats 2", { seats: { integer: 2 } }],
    ["/order", {}],
    ["/order @Bob small", { guest: bob, size: small }],
    ["/order small bob", { guest: bob, size: small }],
    ["/order mala host:@b", { guest: bob, size: small }, "cs"],
    [
      "/order extra large 5 + 3 yes",
      { size: { text: "Extra large" }, note: { text: "5 + 3" }, spicy: { boolean: true } },
    ],
    ["/order note:no small talk size: small @Bob", { note: { text: "no small talk" }, size: small, guest: bob }],
    ["/order note:a small table, please", { note: { text: "a small table, please" } }],
    ["/table book 2", { seats: { integer: 2 } }],
  ]) {
    const reading = read(line, speaking(locale));
    assert.equal(objection(reading, speaking(locale)), null, line);
    assert.deepEqual(givenOptions(reading.slots, speaking(locale)), expected, line);
  }
});

test("free text ends where another option's value begins, and a name needs no colon", () => {
  const page = "a/b/c b - 0 1";
  for (const [line, expected, locale = "en-US"] of [
    ["@Bob paper:9x13 red", { payer: "2", paper: "9x13", ink: "Red" }],
    ["paper: 9 x 13 deep blue @b", { paper: "9 x 13", ink: "Deep blue", payer: "2" }],
    ["paper:red", { paper: "red" }],
    ["page:within 20cm 9x13", { page: "within 20cm", paper: "9x13" }],
    ["paper 9 ink navy", { paper: "9", ink: "Deep blue" }],
    [`@Bob red ${page}`, { payer: "2", ink: "Red", page }],
    [`${page} 9x13 red`, { page, paper: "9x13", ink: "Red" }],
    [`paper:5 ${page} glossy`, { paper: "5", page, glossy: true }],
    [`page:${page} 20cm`, { page, paper: "20cm" }],
    ['https://a.example/b "a red glossy one" red', { page: 'https://a.example/b "a red glossy one"', ink: "Red" }],
    ["@Bob glossy", { payer: "2", glossy: true }],
    ["9x13 two sided glossy", { paper: "9x13", "two-sided": true, glossy: true }],
    ["glossy off", { glossy: false }],
    ["unglossy", { glossy: false }],
    ["no two-sided", { "two-sided": false }],
    ["glossy not two-sided", { glossy: true, "two-sided": false }],
    ["no glossy no two-sided", { glossy: false, "two-sided": false }],
    ["glossy no two-sided yes", { glossy: false, "two-sided": true }],
    ["@Bob glossy no two-sided no ink red", { payer: "2", glossy: false, "two-sided": false, ink: "Red" }],
    ["glossy no two-sided yes paper 9", { glossy: false, "two-sided": true, paper: "9" }],
    ["glossy no two-sided ink red", { glossy: true, "two-sided": false, ink: "Red" }],
    ["glossy: no two-sided", { glossy: false, "two-sided": true }],
    ["nelesklý", { glossy: false }, "cs"],
    ["leskly ano", { glossy: true }, "cs"],
  ]) {
    const reading = read(`/print ${line}`, speaking(locale));
    assert.equal(objection(reading, speaking(locale)), null, line);
    const given = Object.entries(givenOptions(reading.slots, speaking(locale)));
    assert.deepEqual(Object.fromEntries(given.map(([name, value]) => [name, ...Object.values(value)])), expected, line);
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
  assert.deepEqual(values("/order size "), ["/order size Small ", "/order size Extra large "]);
  assert.deepEqual(values("/table book "), ["/table book 1 ", "/table book 2 ", "/table book 3 "]);
});
