// A link with its Copy button, and its QR code, which can fill the screen for a class to scan.

const MARKUP = `
  <div class="ps-copy">
    <input readonly aria-label="Link to this page and game">
    <button type="button" data-action="copy">Copy link</button>
  </div>
  <p class="ps-hint" role="status">It opens this page with this game, as you have it now.</p>
  <button type="button" class="ps-code" data-action="enlarge">
    <img alt="QR code of the link"><span>Fill the screen</span>
  </button>
  <dialog class="ps-large-code" aria-label="QR code of the link">
    <img alt="QR code of the link"><button type="button">Close</button>
  </dialog>`;

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy"); // A classroom's plain http address has no navigator.clipboard.
  }
}

function build(parent) {
  const root = Object.assign(document.createElement("div"), { className: "ps-share", innerHTML: MARKUP });
  const [field, status, large] = ["input", "[role=status]", "dialog"].map((part) => root.querySelector(part));
  field.addEventListener("focus", () => field.select());
  root.querySelector('[data-action="copy"]').addEventListener("click", async () => {
    status.textContent = (await copy(field)) ? "✓ Copied." : "The link is selected: copy it with Ctrl+C.";
  });
  root.querySelector('[data-action="enlarge"]').addEventListener("click", () => large.showModal());
  large.addEventListener("click", () => large.close());
  large.addEventListener("keydown", (event) => event.stopPropagation()); // Escape closes only the code.
  return parent.appendChild(root);
}

// Streamlit drops the focus while it makes a download, and then its dialog no longer hears Escape.
function closeOnEscape({ key, target }) {
  if (key === "Escape" && target === document.body) document.querySelector(":--closeDialog")?.click();
}

export default function ({ parentElement, data }) {
  document.addEventListener("keydown", (window.playsafeEscape ??= closeOnEscape));
  const root = parentElement.querySelector(".ps-share") ?? build(parentElement);
  root.querySelector("input").value = data.link;
  root.querySelector(".ps-code").hidden = !data.code;
  if (!data.code) return;
  for (const image of root.querySelectorAll("img")) image.src = `data:image/svg+xml,${encodeURIComponent(data.code)}`;
}
