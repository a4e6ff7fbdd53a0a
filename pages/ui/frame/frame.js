// Runs on every page. It offers the editor, its board and the pictures to call.js,
// keeps links current, and puts the menu away on a small screen.

const ROOM_FOR_MENU = 1150;
const PHONE = 768; // Below this, Streamlit starts with the menu closed.
const SETTLE_MS = 120;

// What the page has on it, as classes on <html>. With :has() the browser restyles the whole page at each edit.
const FEATURES = {
  wide: "html:not(.ps-present) .ps-wide", // A presenter's matrix stays beside the working.
  stale: ".ps-stale",
  step: ".ps-current",
  "opening-story": ".ps-opening-story",
  tableaux: '[data-view="simplex"]',
  "menu-button": ":--openSidebar",
};

function noteFeatures() {
  for (const [name, selector] of Object.entries(FEATURES)) {
    document.documentElement.classList.toggle(`ps-with-${name}`, document.querySelector(selector) !== null);
  }
}

// An edit does not redraw the menu, so a link takes the game from the address bar just before it is used.
function freshenLink({ target }) {
  const link = target.closest?.(":--pageAnchor");
  const url = link && new URL(link.href);
  if (!url || url.searchParams.has("example")) return;
  const here = new URLSearchParams(location.search);
  for (const key of window.playsafe.carried) {
    if (here.has(key)) url.searchParams.set(key, here.get(key));
    else url.searchParams.delete(key);
  }
  link.href = url;
}

// Until the server has answered an edit, the tableau on show is for the game as it was.
function dropStalePivot(event) {
  const store = window.playsafeDraft;
  if (store?.revision > store?.confirmed && event.target.closest('[data-press^="pivot:"]')) event.stopPropagation();
}

function closeMenuIfCramped() {
  if (innerWidth >= ROOM_FOR_MENU) return;
  document.querySelector(":--closeSidebar")?.click();
}

// A link in the menu can be tapped before this script is there to hear it, so the address is watched too.
let menuPage = new URL(performance.getEntriesByType("navigation")[0]?.name ?? location.href).pathname;

function closeMenuOnNewPage() {
  if (location.pathname !== menuPage) closeMenuIfCramped();
  menuPage = location.pathname;
}

export default async function (part) {
  const { data } = part;
  // Streamlit calls this again when its theme changes.
  document.documentElement.dataset.theme = getComputedStyle(document.querySelector(":--app")).colorScheme;
  document.documentElement.classList.toggle("ps-present", data.presenting);
  // The outbox's imports are named too, so that all are fetched at once.
  const modules = [
    "outbox/outbox.js", "editor/story.js", "frame/history.js", "outbox/storage.js",
    "outbox/connection.js", "streamlit.js", "outbox/typing.js",
  ];
  const [{ channel, frame }, { Story, drawings }, { followHistory, goTo }, { readText }] = await Promise.all(modules.map(load));
  for (const [key, image] of Object.entries(data.drawings)) drawings.set(key, image);
  frame.connect(part, data.receipt);
  followHistory(part, data.receipt);
  if (window.playsafe) return;
  const steps = new StepFollower();
  const presses = new Presses(steps, channel("press", { greys: true }));
  const watchers = [{ pageChanged: noteFeatures }, { pageChanged: closeMenuOnNewPage }, presses, steps, new ScrollStops()];
  const picture = ({ parentElement, data }) => showPicture(parentElement, data);
  window.playsafe = { editor: showEditor, board: showBoard, picture, presses, channel, Story, goTo, carried: data.carried };
  document.documentElement.classList.add("ps-listening");
  window.playsafeWaiting?.forEach((run) => run());
  const changed = () => watchers.forEach((watcher) => watcher.pageChanged());
  new MutationObserver(changed).observe(document.body, { childList: true, subtree: true });
  changed();
  // Only a browser that remembers a course pays for the extra run that brings it.
  if (readText("browser", "playsafe-slot:course") && !new URLSearchParams(location.search).has("board")) frame.replace("run");
  if (innerWidth >= PHONE) setTimeout(closeMenuIfCramped, SETTLE_MS);
  const chosen = ({ target }) => target.closest(":--sidebar a") && setTimeout(closeMenuIfCramped);
  document.addEventListener("click", dropStalePivot, { capture: true });
  document.addEventListener("click", chosen, { capture: true });
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, freshenLink, { capture: true });
}
