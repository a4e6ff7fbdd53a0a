// Streamlit refuses a file over the limit in the browser, and gives the reason only in a tooltip.

/** @type {(file: File | undefined) => void} */
let report = () => {};

/** @param {Event} event */
function chosen(event) {
  if (!(event.target instanceof Element) || !event.target.closest(".st-key-import_file")) return;
  const source = event instanceof DragEvent ? event.dataTransfer : /** @type {HTMLInputElement} */ (event.target);
  report(source?.files?.[0]);
}

for (const name of ["change", "drop"]) addEventListener(name, chosen, { capture: true });

/** @param {Part<number>} part The data is the limit in bytes. */
export default function ({ data: limit, parentElement }) {
  if (parentElement.querySelector(".ps-fault")) return;
  const reason = Object.assign(document.createElement("p"), { className: "ps-fault", role: "alert", hidden: true });
  parentElement.append(reason);
  report = (file) => {
    reason.hidden = !file || file.size <= limit;
    const words = `“${file?.name}” is larger than ${limit / 1e6} MB, so it was not read. Copy the game to a file of its own.`;
    reason.textContent = reason.hidden ? "" : words;
  };
}
