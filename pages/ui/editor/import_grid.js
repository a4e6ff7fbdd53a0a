// The grid of the Import dialog. Each correction is shown at once and sent to import_preview.py. Accepting the
// game goes through the same channel, so it cannot overtake a correction.

import { channel } from "../outbox/outbox.js";

/**
 * @typedef {"pay-offs" | "names" | "ignored"} Role
 * @typedef {[number, Role, boolean]} Line Its place, its role, and whether lines are left out before it.
 *
 * @typedef {object} Grid
 * @property {string} key The name of its channel.
 * @property {string} id
 * @property {Line[]} rows
 * @property {Line[]} columns
 * @property {string[][]} cells
 * @property {[number, number][]} faults
 * @property {string} fault
 * @property {string} heading
 * @property {string} facts
 * @property {string[]} notices
 * @property {string} story
 * @property {string} button
 * @property {import("../outbox/outbox.js").Receipt} receipt
 */

const HINT = "Tap a mark to change it, or a cell to correct it.";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {(Node | string)[]} children
 */
function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/** Names stand before the pay-offs, so a later line is only ever pay-offs or ignored. @param {Line[]} lines @param {number} k */
function nextRole(lines, k) {
  const role = lines[k][1];
  if (role !== "pay-offs") return role === "names" ? "ignored" : "pay-offs";
  return lines.slice(0, k).some((line) => line[1] === "pay-offs") ? "ignored" : "names";
}

class View {
  status = make("div", { role: "status" });
  table = make("div", { className: "ps-scroll" });
  messages = make("div");
  keepStory = make("input", { type: "checkbox" });
  storyText = make("q");
  story = make("label", { className: "ps-keep" }, this.keepStory, make("span", {}, "Keep as the question’s story: ", this.storyText));
  use = make("button", { type: "button", className: "ps-use" });
  shape = "";
  /** @type {{row: HTMLButtonElement[], column: HTMLButtonElement[]}} */
  marks = { row: [], column: [] };
  /** @type {HTMLInputElement[][]} */
  inputs = [];

  /** @param {Part<Grid>} part */
  constructor({ data, parentElement }) {
    this.mail = channel(data.key);
    this.grid = data;
    this.use.onclick = () => this.send({ use: this.keepStory.checked ? "with story" : "alone" });
    const parts = [this.status, make("p", { className: "ps-hint" }, HINT), this.table, this.messages, this.story, this.use];
    parentElement.replaceChildren(make("div", { className: "ps-import" }, ...parts));
  }

  /** @param {object} change */
  send(change) {
    this.mail.send({ grid: this.grid.id, ...change });
  }

  /** @param {Grid} grid */
  show(grid) {
    this.grid = grid;
    const shape = JSON.stringify([grid.id, ...[grid.rows, grid.columns].map((lines) => lines.map(([at]) => at))]);
    if (shape !== this.shape) this.build();
    this.shape = shape;
    this.status.replaceChildren(make("h3", {}, grid.heading), make("p", {}, grid.facts));
    this.messages.replaceChildren(
      ...(grid.fault ? [make("p", { className: "ps-fault", role: "alert" }, grid.fault)] : []),
      ...grid.notices.map((notice) => make("p", { className: "ps-notice" }, notice)),
    );
    this.story.hidden = !grid.story;
    this.storyText.textContent = grid.story;
    this.use.textContent = grid.button;
    this.use.classList.toggle("ps-not-ready", !grid.facts);
    this.paint();
  }

  build() {
    const { rows, columns } = this.grid;
    this.marks = { row: rows.map((_, k) => this.mark("row", k)), column: columns.map((_, k) => this.mark("column", k)) };
    this.inputs = rows.map((_, i) => columns.map((_, j) => this.input(i, j)));
    /** @param {"th" | "td"} tag @param {HTMLElement[]} contents */
    const across = (tag, contents) =>
      contents.flatMap((content, j) => [...(columns[j][2] ? [make("td", {}, "…")] : []), make(tag, {}, content)]);
    const body = rows.flatMap((row, i) => [
      ...(row[2] ? [make("tr", {}, make("td", {}, "⋮"))] : []),
      make("tr", {}, make("th", {}, this.marks.row[i]), ...across("td", this.inputs[i])),
    ]);
    this.table.replaceChildren(make("table", {}, make("tr", {}, make("th"), ...across("th", this.marks.column)), ...body));
  }

  /** @param {"row" | "column"} side @param {number} k */
  mark(side, k) {
    const onclick = () => {
      const lines = side === "row" ? this.grid.rows : this.grid.columns;
      lines[k][1] = nextRole(lines, k);
      this.send({ [side]: lines[k][0], role: lines[k][1] });
      this.paint();
    };
    return make("button", { type: "button", onclick });
  }

  /** @param {number} i @param {number} j */
  input(i, j) {
    const input = make("input", { ariaLabel: `Cell in row ${i + 1}, column ${j + 1}`, autocapitalize: "off", spellcheck: false });
    input.value = this.grid.cells[i][j];
    // Or typing.js would put a correction back after a reload, perhaps into another table.
    input.oninput = (event) => event.stopPropagation();
    input.onchange = () => {
      this.grid.cells[i][j] = input.value;
      this.send({ row: this.grid.rows[i][0], column: this.grid.columns[j][0], text: input.value });
    };
    return input;
  }

  paint() {
    const { rows, columns, cells, faults } = this.grid;
    for (const [side, lines, marks] of /** @type {const} */ ([["Row", rows, this.marks.row], ["Column", columns, this.marks.column]])) {
      lines.forEach(([, role], k) => Object.assign(marks[k], { textContent: role, className: `ps-${role}`, ariaLabel: `${side} ${k + 1}: ${role}` }));
    }
    columns.forEach(([column, across], j) => {
      const longest = Math.max(...cells.map((line, i) => (rows[i][1] === "ignored" ? Math.min(line[j].length, 8) : line[j].length)));
      rows.forEach(([row, down], i) => {
        const input = this.inputs[i][j];
        const unused = down === "ignored" || across === "ignored";
        input.className = unused ? "ps-ignored" : down === "names" ? "ps-column" : across === "names" ? "ps-row" : "";
        input.ariaInvalid = String(faults.some((fault) => fault[0] === row && fault[1] === column));
        input.style.width = `${Math.min(longest, 16) * 1.1 + 1.5}ch`;
      });
    });
  }
}

/** @type {WeakMap<HTMLElement, View>} */
const views = new WeakMap();

/** @param {Part<Grid>} part */
export default function (part) {
  const view = views.get(part.parentElement) ?? new View(part);
  views.set(part.parentElement, view);
  view.mail.connect(part, part.data.receipt);
  // While a correction is on its way, what the server says of this grid is already out of date.
  if (!view.mail.waiting.length || !view.shape || part.data.id !== view.grid.id) view.show(part.data);
}
