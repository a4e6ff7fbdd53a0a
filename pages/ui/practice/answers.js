// One part of a question: its boxes, its choices and its feedback. part_html.py writes and escapes the HTML.

import { GraphView } from "./graph.js";

export function fill(element, html) {
  if (element.source !== html) element.innerHTML = element.source = html;
}

export class PartView {
  constructor(html, typed, onType) {
    this.root = document.createElement("section");
    this.root.className = "ps-part";
    this.root.innerHTML = html;
    this.boxes = [...this.root.querySelectorAll("[data-box]")];
    this.texts = this.boxes.filter((box) => box.type === "text");
    this.feedback = this.root.querySelector(".ps-feedback");
    this.lastBox = this.texts[0];
    this.onType = onType;
    const paper = this.root.querySelector(".ps-graph");
    this.graph = paper && new GraphView(paper, () => this.onType(this.typed));
    this.put(typed.length === this.boxes.length ? typed : []);
    this.root.addEventListener("input", ({ target }) => this.boxes.includes(target) && this.changed(target));
    this.root.addEventListener("focusin", ({ target }) => this.texts.includes(target) && (this.lastBox = target));
    // A symbol key must not take the focus, or a phone would put its keyboard away.
    this.root.querySelector(".ps-keys")?.addEventListener("pointerdown", (event) => event.preventDefault());
  }

  get typed() {
    return this.boxes.map((box) => box.value);
  }

  // The marking points that the student has ticked.
  get ticked() {
    return [...this.feedback.querySelectorAll("input")].map((box) => (box.checked ? "yes" : ""));
  }

  put(typed) {
    this.boxes.forEach((box, k) => (box.value = typed[k] ?? ""));
    this.graph?.read();
    this.drawPicks();
  }

  empty() {
    this.put([]);
    this.onType(this.typed);
  }

  changed(box) {
    this.flag(box, false);
    this.onType(this.typed);
  }

  flag(box, wrong) {
    (box.closest(".ps-pick") ?? box).setAttribute("aria-invalid", wrong);
  }

  pick(button) {
    const group = button.closest(".ps-pick");
    const box = group.querySelector("input");
    const others = box.value.split(",").filter((value) => value && value !== "none" && value !== button.value);
    const kept = "many" in group.dataset && button.value !== "none" ? others : [];
    box.value = [...kept, ...(button.ariaPressed === "true" ? [] : [button.value])].join();
    this.drawPicks();
    this.changed(box);
  }

  drawPicks() {
    for (const group of this.root.querySelectorAll(".ps-pick")) {
      const chosen = group.querySelector("input").value.split(",");
      for (const button of group.querySelectorAll("button")) {
        const place = chosen.indexOf(button.value) + 1;
        button.setAttribute("aria-pressed", place > 0);
        button.dataset.tick = !place ? "" : "ordered" in group.dataset && button.value !== "none" ? `${place}.` : "✓";
      }
    }
  }

  insert(symbol) {
    const box = this.lastBox;
    box.focus();
    box.setRangeText(symbol, box.selectionStart, box.selectionEnd, "end");
    this.changed(box);
  }

  // Enter moves to the next empty box. Returns false when there is none, and it is time to check.
  advance(box) {
    const next = this.texts.slice(this.texts.indexOf(box) + 1).find((each) => !each.value);
    next?.focus();
    return Boolean(next);
  }

  draw(state) {
    const hadFocus = this.root.contains(document.activeElement) && document.activeElement.matches("button");
    if (state.right) this.put(state.typed);
    fill(this.feedback, state.feedback);
    this.root.querySelector(".ps-score").textContent = state.score;
    this.root.querySelector('[data-action="check"]').textContent = state.check;
    this.root.querySelector('[data-action="help"]').textContent = state.help;
    this.graph?.lock(state.closed);
    this.root.classList.toggle("ps-closed", state.closed);
    this.boxes.forEach((box, k) => {
      box.readOnly = state.closed;
      this.flag(box, state.faults.includes(k) && box.value === state.typed[k]);
    });
    for (const button of this.root.querySelectorAll(".ps-pick button")) {
      button.setAttribute("aria-disabled", state.closed);
      button.classList.toggle("ps-sound", state.sound.includes(button.value));
    }
    if (state.closed && hadFocus) this.feedback.focus({ preventScroll: true });
  }
}
