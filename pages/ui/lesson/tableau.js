// A tableau whose entries are buttons. It is one stop for Tab, and the arrow keys move within it.

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function build(parent) {
  const root = Object.assign(document.createElement("div"), { className: "ps-choosing", tabIndex: -1 });
  root.innerHTML = '<div></div><div role="status"></div>';
  root.addEventListener("keydown", (event) => {
    const [move, cell] = [MOVES[event.key], event.target.dataset.cell];
    if (!move || !cell) return;
    event.preventDefault();
    event.stopPropagation(); // The arrow keys also step through the working.
    const next = cell.split(",").map((index, k) => Number(index) + move[k]);
    root.querySelector(`[data-cell="${next}"]`)?.focus();
  });
  root.addEventListener("focusin", ({ target }) => {
    if (!target.dataset.cell) return;
    root.cell = target.dataset.cell;
    for (const button of root.querySelectorAll("button")) button.tabIndex = button === target ? 0 : -1;
  });
  return parent.appendChild(root);
}

export default function ({ parentElement, data }) {
  const root = (parentElement.tableau ??= build(parentElement));
  const [frame, status] = root.children;
  const focused = root.contains(document.activeElement);
  const scrolled = frame.firstChild?.scrollLeft ?? 0;
  // The table and the status were escaped by the renderer.
  frame.innerHTML = data.table;
  if (status.shown !== data.status) status.innerHTML = status.shown = data.status;
  status.className = data.refused ? "ps-refusal" : "ps-progress";
  const rows = frame.querySelector("tbody").rows;
  for (const { cell, place, label } of data.offered) {
    const entry = rows[place[0]].cells[place[1] + 1];
    const button = Object.assign(document.createElement("button"), { type: "button", ariaLabel: label, tabIndex: -1 });
    button.dataset.cell = cell;
    // presses.js sends it. The name holds the pivots so far, so a click on a tableau that has gone is dropped.
    const pivots = [data.made, `r${cell[0] + 1}c${cell[1] + 1}`].filter(Boolean).join();
    Object.assign(button.dataset, { press: `pivot:${pivots}`, set: JSON.stringify({ pivots }) });
    button.append(...entry.childNodes);
    entry.append(button);
    entry.classList.toggle("ps-refused", String(cell) === String(data.refused));
  }
  const current = frame.querySelector(`[data-cell="${root.cell}"]`) ?? frame.querySelector("button");
  if (current) current.tabIndex = 0;
  frame.firstChild.scrollLeft = scrolled;
  if (!focused) return;
  (current ?? root).focus({ preventScroll: true });
  status.scrollIntoView({ block: "nearest" });
}
