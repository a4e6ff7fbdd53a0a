// The draft, its undo history, and keeping the server in step. See state.py for the revision numbers.
// One store lives on `window`, so it outlasts a change of page and a restart of the server.

const RESEND_MS = 1500;
const UNSENT_KEY = "playsafe-unsent";
const HISTORY_LIMIT = 200;

class DraftStore {
  draft = null;
  revision = 0;
  confirmed = 0; // The server's revision, when last heard.
  past = [];
  future = [];
  lastField = null; // Typing on in one field is one step of undo.
  paste = null; // A paste that the server is reading,
  late = []; // and what was done meanwhile, to be done after it.
  timer = null;
  post = () => {};
  onChange = () => {};

  hear({ draft, revision }) {
    const forgotten = revision < this.confirmed; // A new session, which may have been sent an old edit again.
    this.confirmed = revision;
    if (forgotten) this.sendAfter(0);
    if (draft && (revision > this.revision || this.revision === 0)) this.adopt(draft, revision);
    if (this.revision <= revision) {
      clearTimeout(this.timer);
      remember(null);
    }
  }

  adopt(draft, revision) {
    const opening = this.draft === null;
    if (!opening && revision > 0 && JSON.stringify(draft) !== JSON.stringify(this.draft)) this.checkpoint();
    this.draft = structuredClone(draft);
    this.revision = revision;
    this.lastField = this.paste = null;
    for (const action of this.late.splice(0)) action();
    const unsent = opening && recall();
    if (unsent) this.change((fresh) => Object.assign(fresh, unsent));
  }

  checkpoint() {
    this.past = [...this.past.slice(1 - HISTORY_LIMIT), structuredClone(this.draft)];
    this.future = [];
  }

  change(edit, { field = null, wait = 0 } = {}) {
    if (this.paste) return void this.late.push(() => this.change(edit, { field, wait }));
    if (field === null || field !== this.lastField) this.checkpoint();
    this.lastField = field;
    edit(this.draft);
    this.changed(wait);
  }

  travel(from, to) {
    if (this.paste) return void this.late.push(() => this.travel(from, to));
    if (!this[from].length) return;
    this[to].push(this.draft);
    this.draft = this[from].pop();
    this.lastField = null;
    this.changed(0);
  }

  undo() {
    this.travel("past", "future");
  }

  redo() {
    this.travel("future", "past");
  }

  requestPaste(text, row, column) {
    if (this.paste) return void this.late.push(() => this.requestPaste(text, row, column));
    this.paste = { text, row, column };
    this.changed(0);
  }

  changed(wait) {
    this.revision += 1;
    remember(this.draft);
    this.sendAfter(wait);
    this.onChange();
  }

  // Keeps sending until the server confirms: a message is lost if the page changes or the server is down.
  sendAfter(wait) {
    clearTimeout(this.timer);
    if (this.revision <= this.confirmed) return;
    this.timer = setTimeout(() => {
      this.post({ revision: this.revision, draft: structuredClone(this.draft), paste: this.paste });
      this.sendAfter(RESEND_MS);
    }, wait);
  }
}

// An edit that has not reached the address bar yet is kept with the tab, in case of a reload.
function remember(draft) {
  try {
    if (draft) sessionStorage.setItem(UNSENT_KEY, JSON.stringify(draft));
    else sessionStorage.removeItem(UNSENT_KEY);
  } catch {
    // Storage is switched off. The address bar still has every confirmed edit.
  }
}

function recall() {
  try {
    const reloaded = performance.getEntriesByType("navigation")[0].type === "reload"; // Not a new link.
    return reloaded ? JSON.parse(sessionStorage.getItem(UNSENT_KEY)) : null;
  } catch {
    return null;
  }
}

const LETTERS = { rows: "R", columns: "C" };
const PLAYERS = ["Rose", "Colin"];
const defaultName = (side, index) => (side === "players" ? PLAYERS[index] : `${LETTERS[side]}${index + 1}`);
const shownName = (draft, side, index) => draft[side][index].trim() || defaultName(side, index);

// Remove `removed` strategies at `index` and add `added` empty ones. Default names are numbered afresh.
function splice(draft, side, index, removed, added) {
  const blanks = (count) => Array(count).fill("");
  const names = draft[side].map((name, k) => (name === defaultName(side, k) ? "" : name));
  names.splice(index, removed, ...blanks(added));
  draft[side] = names.map((name, k) => name || defaultName(side, k));
  if (side === "rows") draft.cells.splice(index, removed, ...blanks(added).map(() => blanks(draft.columns.length)));
  else for (const row of draft.cells) row.splice(index, removed, ...blanks(added));
}

function clear(draft) {
  draft.cells = draft.cells.map((row) => row.map(() => ""));
  for (const side of ["rows", "columns", "players"]) draft[side] = draft[side].map((_, k) => defaultName(side, k));
}
