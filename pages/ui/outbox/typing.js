// Keeps what is typed in any box, so that it comes back after a reload or in a new session of the server.
// The editor and Practice keep their own.

import { currentSession, reloaded, settled } from "./outbox.js";
import { readJson, writeText } from "./storage.js";

/** @typedef {{text: string, session: string | undefined, misses: number}} Typed */

const KEY = "playsafe-boxes";
const BOXES = ":is(textarea, input:is(:not([type]), [type=text], [type=search])):not([role=combobox], [readonly], :is(.ps-editor, .ps-desk) *)";
const CHECK_MS = 300;

const stored = /** @type {any} */ (readJson("tab", KEY));
/** @type {Map<string, Typed>} By the box's name. */
const typed = new Map();
let timer = 0;

const boxes = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(BOXES)]);

/** The page, the element's key, the box's label, and how many boxes like it come first. @param {HTMLInputElement} box */
function nameOf(box) {
  /** @param {HTMLInputElement} each */
  const kind = (each) => `${each.closest("[class*=st-key-]")?.className.match(/st-key-\S+/)} ${each.ariaLabel ?? each.name}`;
  return `${location.pathname} ${kind(box)} ${boxes().filter((each) => kind(each) === kind(box)).indexOf(box)}`;
}

function save() {
  const texts = Object.fromEntries([...typed].map(([name, { text }]) => [name, text]));
  writeText("tab", KEY, typed.size ? JSON.stringify({ version: 1, texts }) : null);
}

/** Type `text` as the visitor would, so that whatever owns the box hears of it. @param {HTMLInputElement} box @param {string} text */
function fill(box, text) {
  box.focus({ preventScroll: true }); // Streamlit's boxes send their text on losing the focus.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), "value")?.set?.call(box, text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// A box that changes or goes within one session was meant to. In a new session, its text has been lost,
// and is put back once that session has finished drawing its own boxes.
function check() {
  const present = new Map(boxes().map((box) => [nameOf(box), box]));
  for (const [name, entry] of typed) {
    const box = present.get(name);
    if (entry.session === currentSession()) {
      entry.misses = box?.value === entry.text ? 0 : entry.misses + 1;
      if (entry.misses > 1 && typed.delete(name)) save(); // One miss may be the start of a new session.
    } else if (box && !box.disabled && currentSession() && settled()) {
      Object.assign(entry, { session: currentSession(), misses: 0 });
      if (box.value !== entry.text) fill(box, entry.text);
    }
  }
  timer = typed.size && setTimeout(check, CHECK_MS);
}

document.addEventListener("input", ({ target }) => {
  const box = /** @type {HTMLInputElement} */ (target);
  if (!box.matches(BOXES)) return;
  typed.set(nameOf(box), { text: box.value, session: currentSession(), misses: 0 });
  save();
  timer ||= setTimeout(check, CHECK_MS);
});

for (const [name, text] of Object.entries(reloaded && stored?.version === 1 ? { ...stored.texts } : {})) {
  if (typeof text === "string") typed.set(name, { text, session: "", misses: 0 });
}
save();
check();
