// Drawing the editor: a real table of text fields. It is rebuilt only when its shape changes, so a field
// keeps its focus and caret while the page updates. Row -1 and column -1 hold the strategies' names.

const WIDE_FROM = 7; // With this many columns the editor takes the page's full width.
const SINGULAR = { rows: "row", columns: "column" };

function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

// A text keyboard, because phones' number pads may have no minus sign or slash.
const PLAIN = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };

function button(action, label, attributes = {}) {
  return element("button", { type: "button", "data-action": action, ...attributes }, label);
}

// Writing what is already there would still make the browser restyle it.
function set(target, key, value) {
  if (target[key] !== value) target[key] = value;
}

function setValue(field, value) {
  set(field, "value", value);
  // A copy gives the field its size, and stands in for a number that is not being edited, with a true minus.
  set(field.parentElement.dataset, "value", field.closest(".ps-cell") ? value.replaceAll("-", "−") : value);
}

class Grid {
  shape = null;

  constructor(story) {
    this.table = element("table", { "aria-label": "Pay-off matrix" });
    this.players = ["row", "column"].map((side, index) =>
      element("input", { ...PLAIN, "data-player": index, "aria-label": `Name of the ${side} player` }),
    );
    const player = (index, side, label) =>
      element("span", {}, label, element("span", { class: `ps-sized ps-${side}` }, this.players[index]));
    this.tools = element(
      "div",
      { class: "ps-tools" },
      button("add", "+ Row", { "data-side": "rows", "aria-label": "Add row" }),
      button("add", "+ Column", { "data-side": "columns", "aria-label": "Add column" }),
      button("undo", "Undo"),
      button("redo", "Redo"),
      button("clear", "Clear", { title: "Empty every cell and reset the names" }),
      story.opener,
    );
    this.restore = button("restore", "Back to the example", { class: "ps-restore", hidden: "" });
    this.messages = element("div", { class: "ps-messages", role: "status" });
    this.root = element(
      "div",
      { class: "ps-editor" },
      story.shown,
      element("div", { class: "ps-players" }, player(0, "row", "Rows:"), player(1, "column", "Columns:"), this.restore),
      element("div", { class: "ps-scroll" }, this.table),
      element("div", { class: "ps-toolbar" }, button("edit", "Change any number, or type your own game"), this.tools),
      story.form,
      story.problem,
      this.messages,
    );
  }

  field(row, column) {
    return this.table.querySelector(`[data-row="${row}"][data-column="${column}"]`);
  }

  focus(row, column) {
    const field = this.field(row, column);
    field?.focus();
    field?.select();
    return field;
  }

  build(height, width) {
    const range = (count) => [...Array(count).keys()];
    const field = (tag, row, column, extra) =>
      element("span", { class: "ps-sized" }, element(tag, { ...PLAIN, "data-row": row, "data-column": column, ...extra }));
    const heading = (side, index, row, column) => {
      const at = { "data-side": side, "data-index": index };
      const label = `${SINGULAR[side]} ${index + 1}`;
      const titled = (title) => ({ ...at, title, "aria-label": title });
      return element(
        "th",
        { scope: side === "rows" ? "row" : "col", class: `ps-${SINGULAR[side]}` },
        field("textarea", row, column, { rows: 1, "aria-label": `Name of ${label}`, placeholder: defaultName(side, index) }),
        button("remove", "×", titled(`Remove ${label}`)),
        button("insert", "+", titled(`Insert before ${label}`)),
      );
    };
    const margin = () => element("td", { class: "ps-margin" });
    const cell = (i, j) => element("td", { class: "ps-cell" }, field("input", i, j, { enterkeyhint: "next" }));
    this.table.replaceChildren(
      element("tr", {}, element("td"), ...range(width).map((j) => heading("columns", j, -1, j)), margin()),
      ...range(height).map((i) => element("tr", {}, heading("rows", i, i, -1), ...range(width).map((j) => cell(i, j)), margin())),
      element("tr", {}, margin(), ...range(width).map(margin)),
    );
    this.root.style.setProperty("--columns", width);
    this.root.classList.toggle("ps-wide", width >= WIDE_FROM);
  }

  drawDraft(store, limit) {
    const { draft } = store;
    const [height, width] = [draft.rows.length, draft.columns.length];
    const held = this.held();
    if (this.shape !== `${height},${width}`) {
      this.shape = `${height},${width}`;
      this.build(height, width);
    }
    draft.players.forEach((name, k) => setValue(this.players[k], name));
    draft.rows.forEach((name, i) => setValue(this.field(i, -1), name));
    draft.columns.forEach((name, j) => setValue(this.field(-1, j), name));
    for (const field of this.table.querySelectorAll("input")) {
      const { row, column } = field.dataset;
      setValue(field, draft.cells[row][column]);
      set(field, "ariaLabel", `${shownName(draft, "rows", +row)} against ${shownName(draft, "columns", +column)}`);
    }
    for (const control of this.root.querySelectorAll("button")) {
      const { action, side } = control.dataset;
      const full = side && draft[side].length >= limit;
      const unavailable = { add: full, insert: full, undo: !store.past.length, redo: !store.future.length };
      control.disabled = action === "remove" ? draft[side].length === 1 : Boolean(unavailable[action]);
    }
    if (held) this.hold(held, height, width);
  }

  // The field that has the focus, and what is in it.
  held() {
    const field = document.activeElement;
    if (!this.table.contains(field) || !field.dataset.row) return null;
    return { field, value: field.value, selection: [field.selectionStart, field.selectionEnd] };
  }

  // An entry that a paste or an undo has changed is selected, so that typing replaces it. Any other keeps
  // its caret, even in a new table.
  hold({ field, value, selection }, height, width) {
    if (field.isConnected && field.value === value) return;
    const now = this.focus(Math.min(field.dataset.row, height - 1), Math.min(field.dataset.column, width - 1));
    if (now.value === value) now.setSelectionRange(...selection);
  }

  // Marks are drawn only while they fit: after a row is added they belong to another game.
  drawMarks(given) {
    const marks = given && `${given.cells.length},${given.cells[0].length}` === this.shape ? given : null;
    for (const field of this.table.querySelectorAll("input")) {
      const { row, column } = field.dataset;
      const cell = field.closest("td");
      set(cell, "className", `ps-cell ${marks?.cells[row][column] ?? ""}`);
      set(cell.dataset, "note", marks?.notes[`${row},${column}`] ?? "");
    }
    const lines = [...this.table.rows];
    const edges = {
      rows: lines.slice(0, -1).map((line) => [line.firstChild, line.lastChild]),
      columns: [...lines.at(-1).cells].map((cell, k) => [lines[0].cells[k], cell]),
    };
    for (const [side, [[, title], ...places]] of Object.entries(edges)) {
      const margin = marks?.[side].margin;
      set(title, "textContent", margin?.title ?? "");
      places.forEach(([heading, cell], index) => {
        heading.classList.toggle("ps-struck", Boolean(marks?.[side].struck.includes(index)));
        set(cell, "innerHTML", margin?.values[index] ?? ""); // Our own maths, never a user's text.
        set(cell, "className", `ps-margin ps-maths${margin?.chosen.includes(index) ? " ps-chosen" : ""}`);
      });
    }
  }

  drawMessages({ problems, notices, blockAlone, checkPaste, atExample }) {
    set(this.restore, "hidden", atExample);
    for (const field of this.table.querySelectorAll("[aria-invalid]")) {
      for (const attribute of ["aria-invalid", "title", "placeholder"]) field.removeAttribute(attribute);
    }
    const [wrong, empty] = [[], []];
    for (const [row, column, message] of problems) {
      const field = this.field(row, column);
      Object.assign(field, { ariaInvalid: "true", title: message, placeholder: "?" });
      (field.value.trim() ? wrong : empty).push(message);
    }
    const brief = (lines, most, rest) =>
      lines.length > most + 1 ? [...lines.slice(0, most), `${lines.length - most} more cells ${rest}.`] : lines;
    const paragraphs = (kind, lines) => lines.map((line) => element("p", { class: kind }, line));
    this.messages.replaceChildren(
      ...paragraphs("ps-problem", brief(wrong, 2, "cannot be read")),
      ...paragraphs("ps-notice", [brief(empty, 1, "are empty").join(" "), ...notices].filter(Boolean)),
      ...(blockAlone ? [element("div", { class: "ps-tools" }, button("crop", "Keep only the pasted block"))] : []),
      ...(checkPaste ? [element("div", { class: "ps-tools" }, button("preview", "Check how it was read"))] : []),
    );
  }
}
