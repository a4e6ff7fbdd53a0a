// The browser's history: one entry for each page visited, which keeps the game and settings that it was left with.
// Back and Forward are sent through the outbox, and `Visit.return_to` in visit.py takes up the entry's address.

import { channel } from "../outbox/outbox.js";

const mail = channel("back", { greys: true });
const [push, replace] = [history.pushState.bind(history), history.replaceState.bind(history)];
const here = () => location.pathname + location.search;

let shown = here();
let lastTouched = new URL(location.href); // The address when the visitor last pressed something.
/** @type {URL | null} What the server wrote while it had still to hear of a Back or Forward. */
let withheld = null;

/** @param {History["pushState"]} write @param {URL} url */
function show(write, url) {
  url.search = url.search.replace(/%(2C|2F|3B)/gi, decodeURIComponent); // m=3,-2;1/2,4 can be read.
  write({}, "", url);
  shown = here();
}

// Streamlit adds an entry whenever the address changes, but only a change of page deserves one. It may also write
// the next page's settings over this page's just before it leaves.
history.pushState = history.replaceState = (_state, _title, address) => {
  const url = new URL(address ?? location.href, location.href);
  if (mail.waiting.length) withheld = url;
  else if (url.pathname === location.pathname) show(replace, url);
  else {
    if (lastTouched.pathname === location.pathname) show(replace, lastTouched);
    show(push, url);
  }
};

/** The address, with any edit that the server has not yet written into it. See links/game.py for the format. */
function latestAddress() {
  const [url, store] = [new URL(location.href), /** @type {any} */ (window).playsafeDraft];
  if (!store || store.revision <= store.confirmed) return url;
  /** @param {string[]} items */
  const joined = (items) => items.map((item) => item.replace(/[\\,;]/g, "\\$&")).join();
  const { cells, rows, columns, players, title, story, origin } = store.draft;
  const names = { rows: joined(rows), columns: joined(columns), players: joined(players) };
  const keys = { m: cells.map(joined).join(";"), ...names, name: title, story, from: origin };
  for (const [key, value] of Object.entries(keys)) url.searchParams.set(key, value);
  return url;
}

for (const type of ["click", "keyup"]) addEventListener(type, () => (lastTouched = latestAddress()), { capture: true });

// Streamlit draws the earlier page at once, with the present game. It is hidden until the earlier game is back.
addEventListener("popstate", ({ isTrusted }) => {
  if (!isTrusted || here() === shown) return;
  [shown, lastTouched, withheld] = [here(), new URL(location.href), null];
  mail.replace({ page: location.pathname.split("/").pop(), query: location.search.slice(1) });
  document.documentElement.classList.add("ps-returning");
});

/** The frame calls this each time it is drawn. @param {Part<unknown>} part @param {import("../outbox/outbox.js").Receipt} receipt */
export function followHistory(part, receipt) {
  mail.connect(part, receipt);
  if (mail.waiting.length) return;
  if (withheld?.pathname === location.pathname) show(replace, withheld);
  withheld = null;
  document.documentElement.classList.remove("ps-returning");
}

/** Open another page without reloading. The game goes with it. @param {string} page @param {Record<string, string>} settings */
export function goTo(page, settings) {
  history.pushState({}, "", `${page}?${new URLSearchParams(settings)}`);
  dispatchEvent(new PopStateEvent("popstate"));
}
