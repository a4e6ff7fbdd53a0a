// The story above the matrix, and the "My question" form in which a teacher types one. Stories are only ever text.

/**
 * @typedef {object} StoryData Made in grid.py.
 * @property {string} title
 * @property {string} text
 * @property {string} example The key of the example that it comes from, or "".
 * @property {string} problem Why what was typed is refused, or "".
 * @property {string} letter
 * @property {string[]} parts
 *
 * @typedef {object} Actions
 * @property {(field: "title" | "story", text: string) => void} write Change the draft.
 * @property {(changes: Record<string, string | null>) => void} set Change the link's settings.
 * @property {() => void} chooseParts
 */

const FITS = 200; // Characters. A longer story may have to scroll.
const FORM = `
  <label>Title <input name="title" autocomplete="off" placeholder="Two supermarkets"></label>
  <label>Letter for the probability <input name="letter" maxlength="1" autocomplete="off" autocapitalize="off" placeholder="p"></label>
  <label>Story <textarea name="story" rows="3" placeholder="Who is playing, and what do the numbers mean?"></textarea></label>
  <ol type="a"></ol>
  <div class="ps-tools"><button type="button" name="parts">Choose its parts</button><button type="button" name="done">Done</button></div>`;

/** @type {Map<string, string>} The examples' drawings that the frame has brought, as images. */
export const drawings = new Map();

/** @param {string} tag @param {string} className */
const make = (tag, className = "") => Object.assign(document.createElement(tag), { className });

export class Story {
  shown = make("div", "ps-story");
  form = make("div", "ps-my-question");
  problem = make("p", "ps-problem");
  opener = make("button");
  last = "";

  /** @param {Actions} actions */
  constructor(actions) {
    this.form.innerHTML = FORM;
    Object.assign(this.form, { role: "group", ariaLabel: "My question" });
    Object.assign(this.opener, { type: "button", textContent: "My question" });
    Object.assign(this.problem, { role: "alert", hidden: true });
    this.toggle(false);
    this.opener.onclick = () => this.toggle(this.opener.ariaExpanded !== "true");
    this.field("done").onclick = () => this.toggle(false);
    this.field("parts").onclick = actions.chooseParts;
    for (const name of /** @type {const} */ (["title", "story"])) {
      this.field(name).oninput = () => actions.write(name, this.field(name).value);
    }
    this.field("letter").oninput = () => actions.set({ prob: this.field("letter").value.trim() || null });
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.querySelector(`[name=${name}]`));
  }

  /** @param {boolean} open */
  toggle(open) {
    this.form.hidden = !open;
    this.opener.ariaExpanded = String(open);
    (open ? this.field("title") : this.opener).focus();
  }

  /** @param {{title: string, story: string}} draft */
  drawDraft(draft) {
    for (const name of /** @type {const} */ (["title", "story"])) {
      if (this.field(name).value !== draft[name]) this.field(name).value = draft[name];
    }
  }

  /** @param {StoryData} data */
  draw(data) {
    if (document.activeElement !== this.field("letter")) this.field("letter").value = data.letter;
    const image = drawings.get(data.example) ?? "";
    const now = JSON.stringify([data, Boolean(image)]);
    if (now === this.last) return;
    this.last = now;
    const words = make("p");
    const stop = data.text && /[\p{L}\p{N}]$/u.test(data.title) ? "." : "";
    words.append(Object.assign(make("strong"), { textContent: data.title + stop }), ` ${data.text}`);
    this.shown.innerHTML = image;
    this.shown.append(words);
    this.shown.hidden = !data.title && !data.text;
    if (data.text.length > FITS || data.text.includes("\n")) words.tabIndex = 0; // So that keys can scroll it.
    Object.assign(this.problem, { textContent: data.problem, hidden: !data.problem });
    const items = data.parts.map((textContent) => Object.assign(make("li"), { textContent }));
    this.form.querySelector("ol")?.replaceChildren(...items);
  }
}
