// The stand-ins for Lichess and chess.com, as a person uses them: profiles, links to paste, and arranged games.

import { el, fill } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {{ name: string, location: string, blitz: number | null }} SiteAccount
 * @typedef {{ site: string, down: boolean, accounts: SiteAccount[], links: { title: string, link: string }[] }} Site
 * @typedef {{ id: string, title: string, moves: string, begun: boolean }} ArrangedGame
 */

export const SITES = "Lichess · chess.com";

const dialog = el("dialog", { id: "sites", ariaLabel: SITES });
const status = el("p", { role: "status" });
const body = el("div");
let locale = "en-US";

/**
 * Tells whether an address names a game, a study or a profile, which only the stand-ins know.
 * @param {string} url
 */
export function isStoodInFor(url) {
  return /^https:\/\/(lichess\.org\/(?!analysis)|www\.chess\.com\/)/.test(url);
}

/**
 * Returns a link that opens the dialog.
 * @param {string} language
 * @param {(Node | string)[]} children
 */
export function sitesLink(language, ...children) {
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    openSites(language);
  };
  return el("a", { href: "#sites", onclick }, ...children);
}

/** @param {string} language */
async function openSites(language) {
  locale = language;
  const close = el("button", { type: "button", onclick: () => dialog.close() }, say(locale, "sitesClose"));
  fill(dialog, el("div", "top", el("h2", {}, SITES), close, status), el("p", {}, say(locale, "sitesAbout")), body);
  await run({ kind: "look" });
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {{ kind: string } & Record<string, unknown>} errand */
async function run(errand) {
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch("/page/sites", { method: "POST", headers, body: JSON.stringify(errand) });
    /** @type {{ sites: Site[], challenges: ArrangedGame[] }} */
    const { sites, challenges } = await response.json();
    status.textContent = errand.kind === "look" ? "" : `✓ ${say(locale, "sitesSaved")}`;
    // Drawing again would lose the focus, and what has been typed into another profile.
    if (errand.kind === "profile" || errand.kind === "outage") return;
    const heading = challenges.length > 0 && el("h3", {}, say(locale, "sitesArranged"));
    fill(body, heading, ...challenges.map(arranged), ...sites.flatMap(site));
  } catch {
    status.textContent = say(locale, "unreachable");
  }
}

/** @param {ArrangedGame} game */
function arranged({ id, title, moves, begun }) {
  const text = el("textarea", { value: moves, rows: 2, spellcheck: false, autocapitalize: "none" });
  const ends = [
    ["1-0", "1–0"],
    ["1/2-1/2", "½–½"],
    ["0-1", "0–1"],
    ["*", say(locale, begun ? "sitesSave" : "sitesBegin")],
    ["aborted", say(locale, "sitesAbort")],
  ];
  const buttons = ends.map(([result, label]) =>
    el("button", { type: "button", onclick: () => run({ kind: "play", id, moves: text.value, result }) }, label),
  );
  return el("section", {}, el("b", {}, title), el("label", "wide", say(locale, "sitesMoves"), text), ...buttons);
}

/** @param {Site} site */
function site({ site, down, accounts, links }) {
  const outage = el("input", { type: "checkbox", checked: down });
  outage.onchange = () => run({ kind: "outage", site, down: outage.checked });
  return [
    el("h3", {}, site === "Lichess" ? site : "chess.com"),
    ...accounts.map((account) => profile(site, account)),
    ...links.map(({ title, link }) => el("p", {}, title, el("code", {}, link))),
    el("label", "switch", outage, say(locale, "sitesDown")),
  ];
}

/**
 * @param {string} site
 * @param {SiteAccount} account
 */
function profile(site, account) {
  const location = el("input", { value: account.location, maxLength: 80, spellcheck: false, autocapitalize: "none" });
  const blitz = el("input", { type: "number", min: "100", max: "3500", required: true, value: `${account.blitz}` });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    run({ kind: "profile", site, name: account.name, location: location.value, blitz: blitz.valueAsNumber });
  };
  return el(
    "form",
    { onsubmit, oninput: () => (status.textContent = "") },
    el("b", {}, account.name),
    el("label", "grow", say(locale, "sitesLocation"), location),
    el("label", "narrow", say(locale, "sitesBlitz"), blitz),
    el("button", {}, say(locale, "sitesSave")),
  );
}
