import assert from "node:assert/strict";
import test from "node:test";
import { parse, parseInline } from "../../assets/playground/markdown.js";

/**
 * Returns a tree in brief, as `kind(children)`.
 * @param {import("../../assets/playground/markdown.js").Markdown[]} nodes
 * @returns {string}
 */
function brief(nodes) {
  const one = (node) => {
    if (typeof node === "string") return node;
    const { kind, children = [], ...rest } = node;
    return `${kind}(${[...Object.values(rest), brief(children)].filter(Boolean).join("|")})`;
  };
  return nodes.map(one).join("");
}

test("styles, mentions and links are found, and what only looks like them is left alone", () => {
  for (const [text, expected] of [
    ["**a** *b* _c_ __d__ ~~e~~ ||f||", "strong(a) em(b) em(c) u(d) s(e) spoiler(f)"],
    ["***both*** **a *b* c**", "strong(em(both)) strong(a em(b) c)"],
    ["snake_case_name 2 * 3 * 4 **open", "snake_case_name 2 * 3 * 4 **open"],
    ["\\*a\\* \\<@1> **b\\*\\*c** C:\\dir", "*a* <@1> strong(b**c) C:\\dir"],
    ["`**a** <@1>` ``b ` c``", "code(**a** <@1>) code(b ` c)"],
    ["<@1> <@!2> <#3> </a b:4> <t:5:R> <t:6>", "user(1) user(2) channel(3) command(a b) time(5|R) time(6)"],
    ["see https://a.example/x_y_z.", "see link(https://a.example/x_y_z|https://a.example/x_y_z)."],
    ["see https://discord.com/channels/1/2/3.", "see channel(2)."],
    ["[**a**](<https://a.example/(b)>)", "link(https://a.example/(b)|strong(a))"],
    ["[a](javascript:alert(1)) <b>🙂</b>", "[a](javascript:alert(1)) <b>🙂</b>"],
  ]) {
    assert.equal(brief(parseInline(text)), expected);
  }
});

test("blocks start only at the start of a line", () => {
  for (const [text, expected] of [
    ["# a\n## b\n### c\n-# d\n#e # f", "h1(a)h2(b)h3(c)small(d)p(#e # f)"],
    ["> a\n> **b**\nc", "blockquote(p(a\nstrong(b)))p(c)"],
    [">>> a\nb", "blockquote(p(a\nb))"],
    ["- a\n  - b\n- c\nd", "list(li(alist(li(b)))li(c))p(d)"],
    ["3. a\n4. b", "list(3|li(a)li(b))"],
    ["1\\. a", "p(1. a)"],
    ["a\n```js\n  # b\n**c**\n```\nd", "p(a)pre(  # b\n**c**)p(d)"],
    ["```a b```", "pre(a b)"],
  ]) {
    assert.equal(brief(parse(text)), expected);
  }
});
