// Number boxes and the keypad under them. A phone's own number keyboard has no minus sign or fraction bar, and
// would cover the matrix.

/** @param {HTMLElement} root @param {() => void} check */
export function attachKeypad(root, check) {
  /** @type {HTMLInputElement | undefined} The box that was used last. */
  let current;
  const boxes = () => /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("[data-box]")]);
  /** @param {EventTarget | null} target */
  const keyAt = (target) => /** @type {HTMLElement} */ (target).closest("button")?.dataset.key;

  root.addEventListener("focusin", ({ target }) => {
    const box = boxes().find((each) => each === target);
    if (!box) return;
    current = box;
    if (!box.readOnly) box.select(); // So that typing replaces an answer that was wrong.
  });
  root.addEventListener("input", ({ target }) => /** @type {Element} */ (target).removeAttribute("aria-invalid"));
  root.addEventListener("mousedown", (event) => keyAt(event.target) && event.preventDefault()); // Keep the focus.
  root.addEventListener("click", ({ target }) => {
    const key = keyAt(target);
    if (!key) return;
    const box = current?.isConnected ? current : (boxes().find((each) => !each.value) ?? boxes()[0]);
    box.focus();
    const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    if (key === "⌫") box.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
    else if (box.value.length < box.maxLength || start < end) box.setRangeText(key, start, end, "end");
    box.removeAttribute("aria-invalid");
  });
  root.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Enter" || target !== current) return;
    const empty = boxes().find((each) => !each.value && each !== current);
    if (empty) empty.focus();
    else check();
  });
}
