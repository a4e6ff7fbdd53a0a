// The Copy button above a program. It also selects the text, for a browser that withholds the clipboard.

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-copy]");
  const source = button && button.nextElementSibling;
  if (!button || !source) return;
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: now copy it";
  }
});

export default function () {}
