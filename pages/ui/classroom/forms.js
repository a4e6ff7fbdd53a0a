// Getting things into and out of the browser: a form's fields, files, the clipboard and the teacher's private link.

/** @typedef {{name: string, type: string, base64: string}} Download */

const MAX_FILE = 1_000_001; // Bytes. One more than a plan may have, so that the server refuses a larger file.

const newKey = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * The values of a form or a menu. A box called `key` gets a new secret, which stays the same if the form is sent twice.
 * @param {HTMLElement} control
 */
export function fieldsOf(control) {
  if (control instanceof HTMLSelectElement) return { [control.name]: control.value };
  if (!(control instanceof HTMLFormElement)) return {};
  const fields = Object.fromEntries(new FormData(control));
  if ("key" in fields) fields.key = keys.get(control) ?? keys.set(control, newKey()).get(control) ?? "";
  // A date ends at midnight where the teacher is.
  if (fields.due) fields.offset = String(-new Date(`${fields.due}T23:59`).getTimezoneOffset());
  return fields;
}

/** @type {WeakMap<HTMLElement, string>} */
const keys = new WeakMap();

/** @param {HTMLElement} control */
export async function fileOf(control) {
  if (!(control instanceof HTMLInputElement && control.files?.length)) return {};
  const bytes = new Uint8Array(await control.files[0].slice(0, MAX_FILE).arrayBuffer());
  control.value = "";
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {Download} file */
export function download({ name, type, base64 }) {
  const blob = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
}

/** Returns what to tell the visitor. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A classroom's plain http address has no navigator.clipboard.
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "ps-spoken" });
    document.body.appendChild(box).select();
    const copied = document.execCommand("copy");
    box.remove();
    if (!copied) return "This browser would not let the link be copied.";
  }
  return "✓ Link copied.";
}

/** The key after the # of a private link, which is then wiped from the address bar. A browser never sends that part. */
export function takePrivateKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) history.replaceState(history.state, "", location.pathname + location.search);
  return key;
}

/** A vote's slider runs from 0 to 1, and its form shows where it stands. @param {Event} event */
export function showSliderValue({ target }) {
  if (!(target instanceof HTMLInputElement && target.type === "range")) return;
  const shown = target.form?.querySelector("output");
  if (shown) shown.textContent = String(target.valueAsNumber / Number(target.max));
}
