// What can be seen of Streamlit's connection, and the notice that the page is out of date.
// These signs only make the outbox quicker or quieter: if one stops working, its retries still get through.

import { MARKUP } from "../streamlit.js";

const ANSWERS = ":is(.ps-result, .ps-working, .ps-chart, .ps-picture, .ps-drawing):not(.ps-desk *)";
const notice = Object.assign(document.createElement("p"), { className: "ps-out-of-date" });
notice.setAttribute("role", "status");
document.body.append(notice);

export const scriptIsRunning = () => document.querySelector(MARKUP.running) !== null;

/** @param {() => void} reconnected */
export function onReconnecting(reconnected) {
  let connected = true;
  const changed = () => {
    const before = connected;
    connected = document.querySelector(MARKUP.connected) !== null;
    if (connected && !before) reconnected();
  };
  new MutationObserver(changed).observe(document.querySelector(MARKUP.app) ?? notice, { attributes: true });
}

/**
 * Streamlit's own sliders and boxes do not use the outbox, so the socket is the only sign that one is unanswered.
 * @param {() => void} sent @param {() => void} heard
 */
export function onTraffic(sent, heard) {
  const { send } = WebSocket.prototype;
  /** @param {Parameters<typeof send>[0]} message */
  WebSocket.prototype.send = function (message) {
    this.addEventListener("message", heard);
    sent();
    send.call(this, message);
  };
}

/** Grey the answers on the page, if it has any, and say why. @param {boolean} late */
export function showOutOfDate(late) {
  const shown = late && document.querySelector(ANSWERS) !== null;
  if (shown === Boolean(notice.textContent)) return;
  notice.textContent = shown ? "Out of date: waiting for the server." : "";
  document.documentElement.classList.toggle("ps-late", shown);
}
