// Shrinks a message's picture until the words and controls that go with it are on screen too.

/** Down to this height a picture gives way to its message's heading. */
const AMPLE_PIXELS = 320;
/** Down to this height it gives way to every row of controls. */
const FAIR_PIXELS = 200;
/** Down to this height it gives way to the words, the first control, and later messages. */
const LEAST_PIXELS = 140;
const MARGIN_PIXELS = 16;

/**
 * @param {HTMLElement} list of messages
 * @param {number} room the height that is on screen
 */
export function fitPictures(list, room) {
  const images = [...list.querySelectorAll("img")].filter((image) =>
    image.matches(":is(.body, .embed) > .picture img"),
  );
  // All are measured before any is changed, so that the page is laid out once.
  const heights = images.map((image) => heightFor(image, room, image === images.at(-1) ? list : null));
  images.forEach((image, index) => {
    const shape = Number(image.getAttribute("width")) / Number(image.getAttribute("height"));
    const width = Math.floor((heights[index] ?? 0) * shape);
    if (width > 0) image.parentElement?.style.setProperty("width", `min(${width}px, ${image.getAttribute("width")}px)`);
  });
}

/**
 * @param {HTMLImageElement} image
 * @param {number} room
 * @param {HTMLElement | null} list given for the latest picture, which stays in sight as long as it can
 * @returns {number | null} `null` to leave it as it is
 */
function heightFor(image, room, list) {
  const [frame, body, message] = [image.parentElement, image.closest(".body"), image.closest(".message")];
  if (!frame || !body || !message || message.querySelector("details[open]")) return null;
  /** @type {(first: Element, last: Element) => number} */
  const toShow = (first, last) => {
    const bottom = Math.max(last.getBoundingClientRect().bottom, frame.getBoundingClientRect().bottom);
    const span = bottom - first.getBoundingClientRect().top;
    return room - MARGIN_PIXELS - (span - frame.getBoundingClientRect().height);
  };
  const height = Math.max(
    toShow(message, message),
    Math.min(AMPLE_PIXELS, toShow(body, message)),
    Math.min(FAIR_PIXELS, toShow(body, body.querySelector(".row > *") ?? body)),
    LEAST_PIXELS,
  );
  const card = image.closest(".embed") ?? body;
  const withLater =
    list && message.nextElementSibling ? Math.max(toShow(body, list), Math.min(FAIR_PIXELS, toShow(card, list))) : 0;
  return withLater >= LEAST_PIXELS ? Math.min(height, withLater) : height;
}
