// Draws the penalties of shootout.py. The keeper's dive is chosen on the server, before the kick arrives.

import { channel } from "../outbox/outbox.js";

/**
 * @typedef {object} Data
 * @property {string[]} sides
 * @property {number[][]} payoffs
 * @property {[number, number][]} kicks Each kick's side, and the side to which the keeper dived.
 * @property {number} most
 * @property {string} words
 * @property {import("../outbox/outbox.js").Receipt} receipt
 */

const mail = channel("shootout");

const PITCH = `
<svg viewBox="0 0 360 170" aria-hidden="true">
  <defs><pattern id="ps-net" width="12" height="12" patternUnits="userSpaceOnUse">
    <path d="M0 0H12M0 0V12" stroke="#fff" stroke-opacity=".75" /></pattern></defs>
  <rect width="360" height="170" fill="#bfe3f5" />
  <path d="M0 78q45-22 90-6t90-8 100 4 80-4v60H0z" fill="#9fd3b0" />
  <rect y="116" width="360" height="54" fill="#4fae74" /><rect y="140" width="360" height="14" fill="#59b87e" />
  <rect x="50" y="22" width="260" height="96" fill="url(#ps-net)" />
  <path d="M0 118H360" stroke="#fff" stroke-width="2" />
  <path d="M50 119V22H310V119" fill="none" stroke="#fff" stroke-width="6" stroke-linejoin="round" />
  <ellipse cx="180" cy="163" rx="13" ry="3" fill="#2f7d50" />
  <g class="ps-keeper" stroke-linecap="round" fill="none">
    <path d="M175 97l-5 20M185 97l5 20" stroke="#26323f" stroke-width="8" />
    <path d="M171 73l-17-15M189 73l17-15" stroke="#e8791a" stroke-width="7" />
    <rect x="168" y="67" width="24" height="32" rx="8" fill="#e8791a" />
    <circle cx="180" cy="56" r="10" fill="#8a5a3c" />
    <circle cx="152" cy="56" r="5.5" fill="#fff" /><circle cx="208" cy="56" r="5.5" fill="#fff" />
  </g>
  <g class="ps-ball">
    <circle cx="180" cy="151" r="12" fill="#fff" stroke="#26323f" stroke-width="1.5" />
    <path d="M180 145l6 4-2 7h-8l-2-7z" fill="#26323f" />
  </g>
</svg>`;

/** @param {HTMLElement} root @param {Data} data */
function build(root, { sides, payoffs }) {
  const rows = payoffs.map((row, i) => {
    const cells = row.map((payoff) => `<td>${String(payoff).replace("-", "−")}</td>`).join("");
    return `<tr><th scope="row" class="ps-row">Shoot ${sides[i].toLowerCase()}</th>${cells}</tr>`;
  });
  const dives = sides.map((side) => `<th scope="col" class="ps-column">Dive ${side.toLowerCase()}</th>`);
  const buttons = sides.map((side) => `<button type="button" value="${side}">Shoot ${side.toLowerCase()}</button>`);
  root.innerHTML = `<section class="ps-shootout" aria-label="A penalty shoot-out">
    <div class="ps-pitch">${PITCH}<p class="ps-tally" aria-hidden="true"></p></div>
    <p role="status"></p>
    <div class="ps-shots">${buttons.join("")}<button type="button" value="again">Play again</button></div>
    <table><tr><td>You win</td>${dives.join("")}</tr>${rows.join("")}</table></section>`;
  for (const button of root.querySelectorAll("button")) button.onclick = () => mail.send(button.value);
}

/** @param {Element} root @param {[number, number]} last */
function animate(root, [kick, dive]) {
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 380;
  const [ball, keeper] = [2 * kick - 1, 2 * dive - 1];
  const moves = {
    ".ps-ball": `translate(${ball * 100}px, -88px) scale(0.75)`,
    ".ps-keeper": `translate(${keeper * 62}px, -8px) rotate(${keeper * 62}deg)`,
  };
  for (const [selector, transform] of Object.entries(moves)) {
    const frames = [{ transform: "none" }, { transform }];
    root.querySelector(selector)?.animate(frames, { duration, easing: "ease-out", fill: "forwards" });
  }
}

/** @param {Part<Data>} part */
export default function (part) {
  const { parentElement: root, data } = part;
  mail.connect(part, data.receipt);
  if (!root.querySelector(".ps-shootout")) build(root, data);
  const [last, over] = [data.kicks.at(-1), data.kicks.length === data.most];
  if (root.dataset.kicks !== String(data.kicks.length)) {
    root.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
    if (last) animate(root, last);
    root.dataset.kicks = String(data.kicks.length);
  }

  const marks = data.kicks.map(([kick, dive]) => (data.payoffs[kick][dive] > 0 ? "<b>✓</b>" : "<i>✗</i>"));
  const [tally, status] = root.querySelectorAll("p");
  tally.innerHTML = marks.join("") + "<span></span>".repeat(data.most - marks.length);
  status.textContent = data.words;
  root.querySelectorAll("tr:not(:first-child)").forEach((row, i) => {
    row.querySelectorAll("td").forEach((cell, j) => cell.classList.toggle("ps-played", last?.[0] === i && last[1] === j));
  });
  const hadFocus = root.contains(document.activeElement);
  const buttons = [...root.querySelectorAll("button")];
  for (const button of buttons) button.hidden = (button.value === "again") !== over;
  if (hadFocus && !root.querySelector("button:focus:not([hidden])")) buttons.find((each) => !each.hidden)?.focus();
}
