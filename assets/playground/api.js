// The line to the playground's server.

const RECONNECT_MILLISECONDS = 1000;

/**
 * Follows the view of one seat, across restarts of the server.
 * @param {() => { person: string, channel: string | null }} seat
 * @param {(view: View | null) => void} show gets `null` while the server is away
 * @returns {() => void} call it when the seat has changed
 */
export function watch(seat, show) {
  /** @type {WebSocket} */
  let socket;
  const report = () => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(seat()));
  };
  const connect = () => {
    socket = new WebSocket(`ws://${location.host}/page/live`);
    socket.onopen = report;
    socket.onmessage = (event) => show(JSON.parse(event.data));
    socket.onclose = () => {
      show(null);
      setTimeout(connect, RECONNECT_MILLISECONDS);
    };
  };
  connect();
  return report;
}

/**
 * @param {string} person
 * @param {string} locale
 * @param {Act} act
 * @returns {Promise<Outcome>}
 */
export async function send(person, locale, act) {
  try {
    const body = JSON.stringify({ person, locale, act });
    const response = await fetch("/page/act", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    return response.ok ? await response.json() : { failure: "impossible", detail: await response.text() };
  } catch {
    return { failure: "unreachable" };
  }
}

/**
 * @param {File} file
 * @returns {Promise<string | null>} its id
 */
export async function upload(file) {
  try {
    const response = await fetch(`/page/upload?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
