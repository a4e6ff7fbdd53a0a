// Scrolls to what a tap reveals, which on a phone is often below the screen. steps.js follows the steps.

import { MARKUP } from "../streamlit.js";

const PAGES = ":is(.st-key-lesson, [class*=st-key-play_])";
const REPLIES = `${PAGES} :is(.ps-refusal, .ps-progress, .ps-problem, .ps-result)`;
const PATIENCE_MS = 10_000;
const LAYOUT_MS = 100;

/** The replies on the page, each with its words. A Result counts only when it is new, not when it changes. */
function replies() {
  const parts = [...document.querySelectorAll(REPLIES)];
  return new Map(parts.map((part) => [part.matches(".ps-result") ? "result" : part.textContent, part]));
}

/** @param {Element} part */
function show(part) {
  const fits = part.getBoundingClientRect().height < innerHeight * 0.75;
  part.scrollIntoView({ block: fits ? "nearest" : "start" });
}

let stopWaiting = () => {};

function showNextReply() {
  const before = replies();
  const watcher = new MutationObserver(() => {
    const [words] = [...replies()].find(([key]) => !before.has(key)) ?? [];
    if (words === undefined) return;
    stopWaiting();
    setTimeout(() => {
      const reply = replies().get(words);
      if (reply) show(reply);
    }, LAYOUT_MS);
  });
  const timer = setTimeout(() => stopWaiting(), PATIENCE_MS);
  stopWaiting = () => {
    watcher.disconnect();
    clearTimeout(timer);
  };
  watcher.observe(document.body, { childList: true, subtree: true });
}

document.addEventListener("click", ({ target }) => {
  stopWaiting();
  if (!(target instanceof Element) || !target.closest(PAGES) || target.closest(".ps-editor, .ps-modes, .ps-activities")) return;
  const opened = target.closest(".ps-text summary")?.parentElement;
  if (opened) setTimeout(() => opened.hasAttribute("open") && show(opened), LAYOUT_MS);
  // Try it replaces the page, and is read from the top.
  else if (target.closest(".ps-try button")) document.querySelector(MARKUP.scroller)?.scrollTo(0, 0);
  else if (target.closest("button")) showNextReply();
});
document.addEventListener("input", () => stopWaiting()); // Nothing may move while the visitor types.

export default function () {}
