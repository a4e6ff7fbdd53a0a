// The draft, its undo history, and keeping the server in step. See state.py for the revision numbers.
// One store lives on `window`, so it outlasts a change of page and a restart of the server.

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
  onChange = () => {};

  constructor(mail) {
    this.mail = mail;
  }

  hear({ draft, revision, untouched }) {
    const forgotten = revision < this.confirmed; // A new session, which may have been sent an old edit again.
    this.confirmed = revision;
    if (forgotten) this.send(0);
    // Until the visitor has a game of their own, each page brings its example under the same revision.
    if (draft && (revision > this.revision || this.revision === 0 || (untouched && revision === this.revision))) this.adopt(draft, revision);
  }

  adopt(draft, revision) {
    const opening = this.draft === null;
    if (!opening && revision > 0 && JSON.stringify(draft) !== JSON.stringify(this.draft)) this.checkpoint();
    this.draft = structuredClone(draft);
    this.revision = revision;
    this.lastField = this.paste = null;
    for (const action of this.late.splice(0)) action();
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
    this.send(wait);
    this.onChange();
  }

  send(wait) {
    if (this.revision <= this.confirmed) return;
    this.mail.replace({ revision: this.revision, draft: structuredClone(this.draft), paste: this.paste }, wait);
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
  draft.title = draft.story = draft.origin = "";
  for (const side of ["rows", "columns", "players"]) draft[side] = draft[side].map((_, k) => defaultName(side, k));
}
