// Presses the "Save the file" button that waiting.py puts beside this part, so that a download takes one click.

/** @type {Set<number>} The downloads that have been started, by when each was asked for. */
const started = new Set();

/** @param {Part<number>} part */
export default function ({ parentElement, data: askedAt }) {
  const box = parentElement.closest("[class*=st-key-saving_]");
  if (!box) return;
  const press = () => {
    const button = box.querySelector("button");
    if (!button || button.disabled) return; // Streamlit fetches the button's code the first time that it is used.
    watcher.disconnect();
    if (!started.has(askedAt)) button.click();
    started.add(askedAt);
  };
  const watcher = new MutationObserver(press);
  watcher.observe(box, { childList: true, subtree: true, attributes: true });
  press();
}
