// Drops a press that cannot have been meant for its control: the second half of a double press, or one aimed at
// whatever was there a moment ago. A control that is drawn again in its place, under its name, can be pressed at once.

/** About as long as a double click may take, and as a hand needs to stop. */
const MOMENT_MILLISECONDS = 500;
const FINGER_PIXELS = 20;
const CONTROLS = "a, button, summary, [role=option]";

/**
 * Where each control among the messages is, and where it was within the last moment (`null` for nowhere).
 * @type {Map<string, { box: DOMRect, earlier: { box: DOMRect | null, until: number }[] }>}
 */
let known = new Map();
/** @type {{ name: string, event: MouseEvent } | null} */
let previous = null;

/**
 * Returns the controls of a message, under names that outlast its being drawn again.
 * @param {HTMLElement} message
 * @returns {Map<string, HTMLElement>}
 */
export function namedControls(message) {
  const controls = new Map();
  for (const control of message.querySelectorAll(CONTROLS)) {
    // A menu's text is whatever is chosen in it.
    let name = `${message.dataset.id} ${control.matches("summary") ? "" : control.textContent}`;
    while (controls.has(name)) name += "+";
    controls.set(name, control);
  }
  return controls;
}

/** @param {Element} control */
export function controlName(control) {
  const message = control.closest(".message");
  const named = message instanceof HTMLElement ? [...namedControls(message)] : [];
  return named.find(([, other]) => other === control)?.[0] ?? control.id + control.textContent;
}

/**
 * Notes where the controls are now. Call it whenever they may have moved.
 * @param {boolean} isExpected the person moved them, by scrolling
 */
export function survey(isExpected = false) {
  const [before, now] = [known, performance.now()];
  known = new Map();
  for (const message of document.querySelectorAll("article")) {
    for (const [name, control] of namedControls(message)) {
      if (control.matches("details:not([open]) button")) continue;
      const [box, old] = [control.getBoundingClientRect(), before.get(name)];
      const earlier = old?.earlier.filter(({ until }) => now - until < MOMENT_MILLISECONDS) ?? [];
      const hasMoved = old?.box.top !== box.top || old.box.left !== box.left;
      if (!old || (hasMoved && !isExpected)) earlier.push({ box: old?.box ?? null, until: now });
      known.set(name, { box, earlier });
    }
  }
}

/** @param {MouseEvent} event */
function isByKey(event) {
  return event.detail === 0;
}

/**
 * @param {string} name
 * @param {MouseEvent} event
 */
function wasElsewhere(name, { clientX: x, clientY: y, timeStamp }) {
  const earlier = known.get(name)?.earlier.filter(({ until }) => timeStamp - until < MOMENT_MILLISECONDS) ?? [];
  return earlier.some(({ box }) => !box || x < box.left || x > box.right || y < box.top || y > box.bottom);
}

/**
 * Tells whether the press before, in the same spot, has brought another control there.
 * @param {string} name
 * @param {MouseEvent} event
 */
function isSecondHalf(name, event) {
  if (!previous || previous.name === name) return false;
  const first = previous.event;
  if (event.timeStamp - first.timeStamp >= MOMENT_MILLISECONDS || isByKey(event) !== isByKey(first)) return false;
  return isByKey(event) || Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < FINGER_PIXELS;
}

/** @param {MouseEvent} event */
function screenClick(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  // Enter in a box arrives as a click on its form's button.
  if (!control || (isByKey(event) && control.closest("form"))) return;
  const name = controlName(control);
  if (isSecondHalf(name, event) || (!isByKey(event) && wasElsewhere(name, event))) {
    event.preventDefault();
    event.stopPropagation();
    control.animate({ opacity: [0.35, 1] }, MOMENT_MILLISECONDS);
  } else {
    previous = { name, event };
  }
}

/** @param {KeyboardEvent} event */
function screenKey(event) {
  if (event.key !== "Enter" && event.key !== " ") previous = null;
  else if (event.repeat && previous && event.target instanceof Element && controlName(event.target) !== previous.name) {
    // A key that is held down does not go on to press whatever gets the focus.
    event.preventDefault();
  }
}

export function screenPresses() {
  addEventListener("click", screenClick, { capture: true });
  addEventListener("keydown", screenKey, { capture: true });
}
