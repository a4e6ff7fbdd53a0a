// The editor: joins the draft (draft.js) to the grid (grid.js) and the keys (keys.js).

const TYPING_MS = 70;
const UNFINISHED_MS = 900; // "-", "3/" and "(3," are on their way to being entries, so they are not errors yet.
const STORY_MS = 300;
const DOUBLE_TAP_MS = 400;
const UNFINISHED = /^\s*$|[-+−\/,]\s*$|^\s*[-+−]?\.$|\([^)]*$/;

class Editor {
  runStart = null;
  filling = false; // Just after a row or column is added, Tab and Enter seek out its empty cells.

  constructor(store) {
    this.store = store;
    const press = (more) => window.playsafe.presses.mail.send({ page: this.data.page, ...more });
    const exam = { view: "exam" };
    this.restore = () => press({ restore: true });
    this.story = new window.playsafe.Story({
      write: (field, text) => store.change((draft) => (draft[field] = text), { field, wait: STORY_MS }),
      set: (changes) => press({ changes }),
      chooseParts: () => (this.data.page === "solve" ? press({ changes: exam }) : window.playsafe.goTo("solve", exam)),
    });
    this.grid = new Grid(this.story);
    const listeners = { input: this.typed, keydown: this.pressed, paste: this.pasted, click: this.clicked };
    for (const [type, listener] of Object.entries(listeners)) this.grid.root.addEventListener(type, listener.bind(this));
    this.grid.table.addEventListener("focusin", () => this.showTools());
    this.grid.root.addEventListener("focusout", ({ relatedTarget }) => {
      store.lastField = null;
      // A button outside the grid may act on the game, so the edit must arrive before its click.
      store.mail.flushAfter(this.grid.root.contains(relatedTarget) ? TYPING_MS : 0);
    });
    // The first click on a field selects all of it, so that typing replaces it.
    this.grid.root.addEventListener("pointerdown", ({ target, pointerType }) => {
      this.touching = pointerType === "touch";
      this.runStart = null;
      this.filling = false;
      this.entering = target === document.activeElement ? null : target;
    });
  }

  showTools() {
    this.grid.root.classList.add("ps-editing");
  }

  draw() {
    const { store, grid, data } = this;
    const { lastField } = store; // A new table takes the focus away and gives it back, which ends no entry.
    if (!store.paste) grid.drawDraft(store, data.limit);
    store.lastField = lastField;
    grid.drawMarks(data.marks);
    this.story.drawDraft(store.draft);
    if (store.past.length) this.showTools();
    if (data.revision !== store.revision) return;
    grid.drawMessages(data);
    this.story.draw(data.story);
  }

  typed({ target }) {
    if (this.story.form.contains(target)) return;
    const value = target.value.replaceAll("\n", " ");
    const { player, row, column } = target.dataset;
    const isNumber = row >= 0 && column >= 0;
    const edit = (draft) => {
      if (player) draft.players[player] = value;
      else if (row >= draft.rows.length || column >= draft.columns.length) return;
      else if (isNumber) draft.cells[row][column] = value;
      else if (row >= 0) draft.rows[row] = value;
      else draft.columns[column] = value;
    };
    const wait = isNumber && UNFINISHED.test(value) ? UNFINISHED_MS : TYPING_MS;
    this.store.change(edit, { field: `${player},${row},${column}`, wait });
  }

  pressed(event) {
    const { store, grid } = this;
    if (event.isComposing || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      const key = event.key.toLowerCase();
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      return key === "y" || event.shiftKey ? store.redo() : store.undo();
    }
    if (!event.target.dataset.row) return;
    const [row, column] = [+event.target.dataset.row, +event.target.dataset.column];
    if (event.key.startsWith("Arrow")) this.filling = false;
    const onward = this.filling && !event.shiftKey && ["Tab", "Enter"].includes(event.key);
    const { cells } = store.draft;
    const to = (onward && nextEmpty(cells, row, column)) || destination(event, row, column, cells, this.runStart);
    if (!to) return;
    event.preventDefault();
    this.runStart = event.key === "Tab" ? (this.runStart ?? column) : null;
    grid.focus(...to);
    if (event.key === "Enter") store.mail.flushAfter(0);
  }

  pasted(event) {
    const { row, column } = event.target.dataset;
    const text = event.clipboardData.getData("text/plain");
    const separators = row >= 0 && column >= 0 ? /[\s,;]/ : /[\t\n]/;
    if (!row || !separators.test(text.trim())) return;
    event.preventDefault();
    event.target.select(); // As it will be afterwards, for keys pressed before the server has answered.
    this.store.requestPaste(text, Math.max(row, 0), Math.max(column, 0));
  }

  clicked({ target, detail, timeStamp }) {
    const { store, grid } = this;
    if (this.story.form.contains(target)) return;
    if (target === this.entering) target.select?.();
    const { action, side } = target.dataset;
    // After a removal, the second half of a double click lands on whatever has moved under the pointer.
    const again = detail > 1 || (detail && this.touching && timeStamp - this.removedAt < DOUBLE_TAP_MS);
    if (again && this.removedAt) return;
    this.removedAt = action === "remove" ? timeStamp : undefined;
    const index = Number(target.dataset.index ?? store.draft[side]?.length);
    const focusOn = (k) => (side === "rows" ? grid.focus(k, 0) : grid.focus(0, k));
    if (action === "undo" || action === "redo") {
      store[action]();
    } else if (action === "edit") {
      this.showTools();
      grid.tools.querySelector("button:enabled").focus();
    } else if (action === "restore") {
      this.restore();
    } else if (action === "clear") {
      store.change(clear);
      grid.focus(0, 0);
    } else if (action === "preview") {
      document.querySelector(".st-key-import button")?.click();
    } else if (action === "crop") {
      store.change((draft) => Object.assign(draft, structuredClone(this.data.blockAlone), { title: draft.title, story: draft.story }));
      grid.focus(0, 0);
    } else if (action === "remove") {
      store.change((draft) => splice(draft, side, index, 1, 0));
      grid.tools.querySelector('[data-action="undo"]').focus({ preventScroll: true });
    } else if (action) {
      store.change((draft) => splice(draft, side, index, 0, 1));
      focusOn(index);
      this.filling = true;
    }
  }
}

// A lesson's matrix and picture. They keep their place, and the focus, however the text beside them changes.
const board = element("div");

function showBoard({ parentElement }) {
  if (board.parentNode !== parentElement) parentElement.append(board);
}

function showEditor(part) {
  const { parentElement, data } = part;
  const store = (window.playsafeDraft ??= new DraftStore(window.playsafe.channel("edit", { greys: true })));
  const home = data.lesson ? board : parentElement;
  const editor = (home.editor ??= new Editor(store));
  editor.data = data;
  store.onChange = () => {};
  store.hear(data);
  store.mail.connect(part, data.receipt);
  if (data.lesson) {
    showText(parentElement, data.lesson.html);
    showPicture(board, data.lesson.picture);
  }
  window.playsafe.presses.connect(part);
  if (!data.visible) return editor.grid.root.remove();
  if (!editor.grid.root.parentNode) home.prepend(editor.grid.root);
  store.onChange = () => editor.draw();
  editor.draw();
}
