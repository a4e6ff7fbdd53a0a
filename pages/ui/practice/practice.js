// A question on the page: joins its parts (answers.js) to the marker (post.js).

import { fill, PartView } from "./answers.js";
import { Post } from "./post.js";

const LAYOUT = `
  <div data-section="numbers"></div>
  <div class="ps-paper">
    <div class="ps-stem"><div data-section="words"></div><div data-section="matrix"></div></div>
    <div class="ps-answers">
      <div class="ps-parts"><p class="ps-about">Fetching your question…</p></div>
      <div data-section="ending"></div><div data-section="solution"></div>
    </div>
  </div>
  <details hidden><summary>Your progress</summary><div data-section="report"></div></details>`;

export class DeskView {
  question = null;
  parts = [];

  constructor(post) {
    this.post = post;
    this.root = Object.assign(document.createElement("div"), { className: "ps-desk", innerHTML: LAYOUT });
    this.root.addEventListener("click", ({ target }) => this.clicked(target.closest("button")));
    const progress = this.root.querySelector(":scope > details");
    progress.addEventListener("toggle", () => progress.open && progress.scrollIntoView({ block: "nearest" }));
    this.root.addEventListener("keydown", (event) => this.pressed(event));
  }

  section(name) {
    return this.root.querySelector(`[data-section="${name}"]`);
  }

  send(action, details = {}) {
    this.post.send({ action, question: this.question, ...details });
    this.root.setAttribute("aria-busy", true);
  }

  partOf(element) {
    return this.parts.findIndex((part) => part.root.contains(element));
  }

  pressed(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[data-box]")) return;
    const part = this.partOf(event.target);
    if (!this.parts[part].advance(event.target)) this.send("check", { part, typed: this.parts[part].typed });
  }

  clicked(button) {
    if (!button?.dataset.action || button.ariaDisabled === "true") return;
    const { action, place } = button.dataset;
    const part = this.partOf(button);
    if (action === "pick") this.parts[part].pick(button);
    else if (action === "key") this.parts[part].insert(button.textContent);
    else if (action === "check") this.send(action, { part, typed: this.parts[part].typed });
    else if (action === "award") this.send(action, { part, typed: this.parts[part].ticked });
    else if (action === "help") this.send(action, { part });
    else if (action === "go") this.send(action, { place: Number(place) + 1 });
    else if (action !== "clear" || confirm("Clear your marks and answers from this browser?")) this.send(action);
  }

  draw(data, answered) {
    this.root.setAttribute("aria-busy", this.post.waiting.length > 0 || !data.question);
    if (!data.question) return;
    if (data.question !== this.question || answered?.action === "clear") this.build(data);
    // A student's own homework is tried again to correct it. Any other question starts blank.
    if (answered?.action === "again" && !data.cells) this.parts.forEach((part) => part.empty());
    for (const [name, html] of Object.entries(data.sections)) fill(this.section(name), html);
    this.root.querySelector(":scope > details").hidden = !data.sections.report;
    this.parts.forEach((part, k) => part.draw(data.parts[k]));
    // Only the latest error's entries are highlighted.
    const lit = this.section("matrix").querySelector(".ps-focus") && data.latest;
    this.parts.forEach((part, k) => part.root.classList.toggle("ps-latest", k === lit));
    if (answered) this.reveal(answered);
  }

  // `cells` comes with the visitor's own game, whose answers stay in their boxes when an entry is corrected.
  build({ question, forms, parts, keys, cells }) {
    const { typing } = this.post;
    const carried = cells ? typing.carried(cells) : {};
    this.question = question;
    this.parts = forms.map((html, k) => {
      const keep = (typed) => (cells ? typing.carry(cells, keys[k], typed) : typing.set(question, k, typed));
      const typed = (cells ? carried[keys[k]] : null) ?? typing.get(question, k) ?? parts[k].typed;
      if (cells && typed.length) keep(typed);
      return new PartView(html, typed, keep);
    });
    this.root.querySelector(".ps-parts").replaceChildren(...this.parts.map((part) => part.root));
  }

  // Bring what was asked for into view.
  reveal({ action, part }) {
    const heading = { next: "words", go: "words", clear: "words", again: "words", working: "solution" }[action];
    if (heading) {
      this.section(heading).querySelector("h2")?.focus({ preventScroll: true });
      const top = heading === "words" ? this.root : this.section(heading);
      if (heading !== "words" || top.getBoundingClientRect().top < 0) top.scrollIntoView({ block: "start" });
    } else if (part !== undefined) {
      const { feedback } = this.parts[part] ?? {};
      feedback?.scrollIntoView({ block: "nearest" });
      // If it is too tall to fit, show the note that was asked for.
      const notes = action === "help" ? ".ps-note-hint, .ps-note-answer" : ":scope > :not(.ps-note-hint, .ps-note-rescue)";
      [...(feedback?.querySelectorAll(notes) ?? [])].at(-1)?.scrollIntoView({ block: "nearest" });
    }
  }
}

export default function (part) {
  const { parentElement, data } = part;
  const post = (window.playsafePost ??= new Post());
  const arriving = !parentElement.desk;
  const desk = (parentElement.desk ??= new DeskView(post));
  if (!desk.root.isConnected) parentElement.append(desk.root);
  const answered = post.hear(part);
  if ((arriving || !data.question) && !post.waiting.length) post.send({ action: "open" });
  desk.draw(data, answered);
}
