// Runs on every page. It offers the editor, its board and the pictures to call.js, tidies the address bar,
// keeps links current, and puts the menu away on a small screen.

const ROOM_FOR_MENU = 1150;
const PHONE = 768; // Below this, Streamlit starts with the menu closed.
const SETTLE_MS = 120;

// What the page has on it, as classes on <html>. With :has() the browser restyles the whole page at each edit.
const FEATURES = {
  wide: "html:not(.ps-present) .ps-wide", // A presenter's matrix stays beside the working.
  stale: ".ps-stale",
  step: ".ps-current",
  tableaux: '[data-press^="pivots:"]',
  "menu-button": ":--openSidebar",
};

function noteFeatures() {
  for (const [name, selector] of Object.entries(FEATURES)) {
    document.documentElement.classList.toggle(`ps-with-${name}`, document.querySelector(selector) !== null);
  }
}

function tidyHistory() {
  const push = history.pushState.bind(history);
  // Streamlit adds a Back step whenever the address changes. Only a change of page deserves one.
  history.pushState = (state, title, address) => {
    const url = new URL(address, location.href);
    url.search = url.search.replace(/%(2C|2F|3B)/gi, decodeURIComponent); // m=3,-2;1/2,4 can be read.
    if (url.pathname === location.pathname) history.replaceState(state, title, url);
    else push(state, title, url);
  };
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

function closeMenuIfCramped() {
  if (innerWidth >= ROOM_FOR_MENU) return;
  document.querySelector(":--closeSidebar")?.click();
}

// A new session knows none of the page's fragments and ignores them, so a reconnection must run the whole page.
function runOnReconnecting() {
  const app = document.querySelector(":--app");
  let connected = true;
  const changed = () => connected !== (connected = app.matches(":--connected")) && connected && window.playsafeRunPage();
  new MutationObserver(changed).observe(app, { attributes: true });
}

export default function ({ data, setStateValue }) {
  window.playsafeRunPage = () => setStateValue("reconnected", Date.now());
  document.documentElement.classList.toggle("ps-present", data.presenting);
  if (window.playsafe) return;
  const steps = new StepFollower();
  const presses = new Presses(steps);
  const watchers = [{ pageChanged: noteFeatures }, presses, steps, new ScrollStops()];
  const picture = ({ parentElement, data }) => showPicture(parentElement, data);
  window.playsafe = { editor: showEditor, board: showBoard, picture, presses, carried: data.carried };
  window.playsafeWaiting?.forEach((run) => run());
  const changed = () => watchers.forEach((watcher) => watcher.pageChanged());
  new MutationObserver(changed).observe(document.body, { childList: true, subtree: true });
  changed();
  tidyHistory();
  runOnReconnecting();
  if (innerWidth >= PHONE) setTimeout(closeMenuIfCramped, SETTLE_MS);
  const chosen = ({ target }) => target.closest(":--sidebar a") && setTimeout(closeMenuIfCramped);
  document.addEventListener("click", chosen, { capture: true });
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, freshenLink, { capture: true });
}
