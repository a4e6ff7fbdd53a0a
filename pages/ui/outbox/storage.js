// The browser's storage. If it is switched off or full, what is written lasts until the page is closed.

/** @typedef {"tab" | "browser"} Scope */

const SLOT = "playsafe-slot:"; // The prefix of what storage.py keeps.
/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {Scope} scope */
const area = (scope) => (scope === "tab" ? sessionStorage : localStorage);

/** @param {Scope} scope @param {string} key */
export function readText(scope, key) {
  const text = unsaved.get(scope + key);
  try {
    return text === undefined ? area(scope).getItem(key) : text;
  } catch {
    return null;
  }
}

/** @param {Scope} scope @param {string} key @param {string | null} text Null removes it. */
export function writeText(scope, key, text) {
  try {
    if (text === null) area(scope).removeItem(key);
    else area(scope).setItem(key, text);
    unsaved.delete(scope + key);
  } catch {
    unsaved.set(scope + key, text);
  }
}

/** @param {Scope} scope @param {string} key @returns {unknown} Null if it is missing or is not JSON. */
export function readJson(scope, key) {
  try {
    return JSON.parse(readText(scope, key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string | null} key */
export const isSlot = (key) => Boolean(key?.startsWith(SLOT));

/** @param {Scope} scope @param {string} name @param {string | null} text */
export const writeSlot = (scope, name, text) => writeText(scope, SLOT + name, text);

/** Every slot, as its scope, name and text. */
export function readSlots() {
  return /** @type {Scope[]} */ (["tab", "browser"]).flatMap((scope) => {
    let keys = [...unsaved.keys()].filter((key) => key.startsWith(scope)).map((key) => key.slice(scope.length));
    try {
      keys = keys.concat(Object.keys(area(scope)));
    } catch {
      // Storage is switched off.
    }
    return keys.filter(isSlot).map((key) => [scope, key.slice(SLOT.length), readText(scope, key)]);
  });
}
