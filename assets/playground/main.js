// Wires the page together: the server's view comes in, and a person's acts go out.

import { send, watch } from "./api.js";
import { Composer, showNotice } from "./composer.js";
import { part } from "./dom.js";
import { notePress, showAnswer, showFeed } from "./feed.js";
import { showFrame } from "./frame.js";
import { showModal } from "./modal.js";
import { screenPresses } from "./presses.js";
import { scrollToEnd } from "./scroll.js";
import { currentSeat, localeOf, setLocale, takeSeat } from "./seat.js";
import { showSkip } from "./skip.js";
import { keepTime, setSkipped } from "./time.js";
import { say } from "./words.js";

const status = part("status", HTMLElement);

/** @type {Scene} */
const scene = {
  view: {
    online: false,
    skipped: 0,
    message_content: true,
    bot: { id: "", name: "" },
    hints: {},
    people: [],
    roles: [],
    can_add: false,
    me: "",
    channels: [],
    here: "",
    commands: [],
    apps: [],
    messages: [],
  },
  locale: localeOf(""),
  async perform(act) {
    showNotice("");
    const isTyped = act.kind === "command" || act.kind === "say";
    if (isTyped) scrollToEnd();
    else composer.dropRefused();
    if ("message" in act) notePress(act.message);
    const outcome = await send(scene.view.me, scene.locale, act);
    // The press was on a control that the bot had just replaced, as the next view shows.
    if (outcome.failure === "outdated") return outcome;
    if (outcome.failure) showNotice(say(scene.locale, outcome.failure, outcome.detail ?? ""));
    else if (outcome.modal) showModal(outcome.modal, outcome.interaction, scene);
    else if ("message" in act || act.kind === "submit") showAnswer(outcome, scene);
    return outcome;
  },
  draft: (line) => composer.draft(line),
  replyTo: (message) => composer.replyTo(message),
  offerFocus: () => composer.offerFocus(),
};

const composer = new Composer(scene, (step) => {
  const { people, me } = scene.view;
  const next = people.at((people.findIndex(({ name }) => name === me) + step) % people.length);
  if (next) become(next.name);
});

let shownSeat = "";
const reportSeat = watch(currentSeat, (view) => {
  status.textContent = view?.online ? "" : say(scene.locale, view ? "offline" : "unreachable");
  const wanted = currentSeat().person;
  // A view that was under way when the person changed is for the one before.
  if (!view || (view.me !== wanted && view.people.some(({ name }) => name === wanted))) return;
  const hasMoved = `${view.me}/${view.here}` !== shownSeat;
  shownSeat = `${view.me}/${view.here}`;
  scene.view = view;
  setSkipped(view.skipped);
  show();
  if (hasMoved) {
    scrollToEnd();
    composer.offerFocus();
  }
});

function show() {
  scene.locale = localeOf(scene.view.me);
  showFrame(scene, { become, speak });
  showSkip(scene);
  showFeed(scene);
  composer.update();
}

/** @param {string} person */
function become(person) {
  takeSeat(person, currentSeat().channel ?? scene.view.here);
  reportSeat();
  // At once, so that whatever is typed next is theirs.
  scene.view = { ...scene.view, me: person };
  scene.locale = localeOf(person);
  composer.update();
  composer.offerFocus();
}

/** @param {string} locale */
function speak(locale) {
  setLocale(scene.view.me, locale);
  show();
}

addEventListener("hashchange", reportSeat);
screenPresses();
keepTime();
