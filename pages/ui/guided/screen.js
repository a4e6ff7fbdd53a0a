// Shows a guided screen that the server has drawn (screen_html.py), and sends back what the learner does.
// It does no mathematics and marks nothing.

import { channel } from "../outbox/outbox.js";
import { MARKUP } from "../streamlit.js";
import { Dials } from "./dials.js";
import { attachKeypad } from "./keypad.js";

/**
 * @typedef {object} Data
 * @property {import("../outbox/outbox.js").Receipt} receipt
 * @property {string} channel
 * @property {Record<string, string>} sections HTML, by the name of the section that it fills.
 * @property {string} [screen]
 * @property {string} [status]
 * @property {Record<string, import("./dials.js").Frame>} [frames]
 * @property {boolean} [sendsAtEnd] The answer is sent as soon as the slider reaches its end.
 * @property {string} [check] The Check button, if the answer takes more than one tap.
 * @property {string} [hint]
 * @property {string} [actions] The lesson's own buttons.
 * @property {boolean} [presenting]
 */

const SKELETON = `
  <div data-section="steps"></div><div data-section="words"></div><div data-section="stage"></div>
  <div data-section="controls"></div>
  <div class="g-footer"><div data-section="reply" role="status"></div><div data-section="actions"></div></div>`;
const HINT = '<button type="button" class="g-button g-quiet" data-name="hint">Hint</button>';
const SMALLEST = 70; // Per cent of the usual size of the drawing and the matrix.
/** @type {Record<string, string>} */
const CLICKER = { PageDown: "forward", PageUp: "back", ArrowRight: "forward", ArrowLeft: "back" };

/** @type {WeakMap<HTMLElement, ScreenView>} */
const views = new WeakMap();

class ScreenView {
  root = document.createElement("div");
  /** @type {Record<string, string>} What each section was last given, so that an unchanged one is left alone. */
  drawn = {};
  hinted = false; // The hint has been asked for on this screen.
  hintShowing = false;
  size = 100;

  /** @param {Part<Data>} part */
  constructor(part) {
    this.data = part.data;
    this.mail = channel(part.data.channel);
    this.root.className = "ps-guided";
    this.root.innerHTML = SKELETON;
    part.parentElement.append(this.root);
    this.dials = new Dials(this.root, () => this.data.sendsAtEnd && this.check());
    attachKeypad(this.root, () => this.check());
    this.root.addEventListener("click", (event) => this.clicked(/** @type {Element} */ (event.target)));
    const listening = new AbortController();
    /** @param {KeyboardEvent} event */
    const keyed = (event) => (this.root.isConnected ? this.keyed(event) : listening.abort());
    addEventListener("keydown", keyed, { capture: true, signal: listening.signal });
    const refit = () => {
      this.size = 100;
      this.shrinkToFit();
    };
    addEventListener("resize", refit, { signal: listening.signal });
    document.fonts.addEventListener("loadingdone", refit, { signal: listening.signal });
  }

  /** @param {string} selector */
  all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(selector)]);
  }

  /** @param {string | undefined} name */
  named(name) {
    return this.all("[data-name]").find((each) => each.dataset.name === name);
  }

  /** @param {Part<Data>} part */
  update(part) {
    const acted = this.mail.connect(part, part.data.receipt).length > 0;
    const turned = part.data.screen !== this.data.screen;
    const active = /** @type {HTMLElement} */ (document.activeElement);
    const focused = this.root.contains(active) ? active.dataset.name : undefined;
    this.data = part.data;
    if (turned) [this.drawn, this.hinted, this.size] = [{}, false, 100];
    if (turned || acted) this.hintShowing = false;
    // After an answer even the same HTML is drawn again, as the learner has changed what was there.
    if (acted) this.drawn = { words: this.drawn.words };
    this.draw();
    if (!acted) return;
    if (turned) {
      this.all("h2")[0]?.focus({ preventScroll: true });
      this.root.scrollIntoView({ block: "start" });
    } else {
      const next = this.named("continue") ?? this.all('[aria-invalid="true"]')[0] ?? this.named(focused);
      this.attend(next);
    }
  }

  /** Move the focus, and on a short screen bring the reply into view. @param {HTMLElement | undefined} next */
  attend(next) {
    (next ?? this.all("h2")[0])?.focus({ preventScroll: true });
    this.all(".g-footer")[0].scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { sections, hint = "", check = "", actions = "", status = "", presenting, frames = {} } = this.data;
    // "Show me" is offered once the hint has been read. A presenter has both from the start.
    const help = hint && !presenting ? (this.hinted ? actions || HINT : HINT) : (hint ? HINT : "") + actions;
    /** @type {Record<string, string>} */
    const wanted = { ...sections, actions: help + check, ...(this.hintShowing && { reply: hint }) };
    let changed = false;
    for (const section of this.all("[data-section]")) {
      const name = section.dataset.section ?? "";
      if (this.drawn[name] === (wanted[name] ?? "")) continue;
      section.innerHTML = this.drawn[name] = wanted[name] ?? "";
      changed ||= name === "stage" || name === "controls";
    }
    this.root.dataset.screen = this.data.screen ?? "";
    this.root.dataset.status = this.hintShowing ? "hint" : status;
    if (changed) this.dials.start(frames);
    this.showPickedLines();
    this.shrinkToFit();
  }

  /** Make room for the reply. It never grows back on the same screen, so that what is tapped keeps still. */
  shrinkToFit() {
    const scrolled = document.querySelector(MARKUP.scroller)?.scrollTop ?? 0;
    this.root.style.setProperty("--top", `${Math.ceil(this.root.getBoundingClientRect().top + scrolled)}px`);
    for (; ; this.size -= 3) {
      this.root.style.setProperty("--fit", String(this.size / 100));
      if (this.size <= SMALLEST || this.root.getBoundingClientRect().bottom + scrolled <= innerHeight) return;
    }
  }

  /** @param {Element} target */
  clicked(target) {
    const line = /** @type {HTMLElement | null} */ (target.closest("[data-line]"));
    const button = line ? this.named(line.dataset.line) : target.closest("button");
    if (!button) return;
    const { send, answers, pick, name } = button.dataset;
    if ((send || answers) && !this.mail.waiting.length) button.classList.add("g-sent");
    if (send) this.send(JSON.parse(send));
    else if (answers) this.answerWithOneOf(JSON.parse(answers));
    else if (pick) this.toggle(button);
    else if (name === "check") this.check();
    else if (name === "hint") this.showHint();
  }

  /** @param {KeyboardEvent} event */
  keyed(event) {
    const action = CLICKER[event.key];
    const onSlider = this.dials.sliders.some((slider) => slider === event.target);
    if (event.key === "Enter" && onSlider && this.data.check) this.check();
    const inField = event.key.startsWith("Arrow") && event.target instanceof Element && event.target.closest("input, textarea, [role=radio]");
    if (!this.data.presenting || !action || inField || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('[role="dialog"], [role="menu"]')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.mail.send({ action });
  }

  /** A second tap before the first is answered was meant for the same screen, so it is dropped. @param {object} message */
  send(message) {
    if (!this.mail.waiting.length) this.mail.send(message);
  }

  /** @param {string[][]} answers */
  answerWithOneOf(answers) {
    const typed = answers[Math.floor(Math.random() * answers.length)];
    // A class's page listens for this, and keeps the answer after the screen has gone.
    if (!this.mail.waiting.length) dispatchEvent(new CustomEvent("guided-answer", { detail: typed }));
    this.send({ action: "answer", screen: this.data.screen, typed });
  }

  check() {
    const boxes = /** @type {HTMLInputElement[]} */ (this.all("[data-box]"));
    if (boxes.some((box) => box.readOnly)) return;
    const picks = this.all('[data-pick][aria-pressed="true"]').map((button) => button.dataset.pick);
    this.answerWithOneOf([boxes.length ? boxes.map((box) => box.value) : (this.dials.typed ?? [picks.join()])]);
  }

  /** @param {HTMLElement} button */
  toggle(button) {
    const on = button.getAttribute("aria-pressed") !== "true";
    const { group } = button.dataset;
    for (const each of group ? this.all(`[data-group="${group}"]`) : [button]) {
      each.setAttribute("aria-pressed", String(on && each === button));
      each.classList.remove("g-wrong");
    }
    this.showPickedLines();
  }

  showPickedLines() {
    for (const tile of this.all("[data-line]")) {
      const heading = this.named(tile.dataset.line);
      tile.classList.toggle("g-picked", heading?.matches('[aria-pressed="true"], .g-picked') ?? false);
    }
  }

  showHint() {
    this.hinted = this.hintShowing = true;
    this.draw();
    this.attend(this.named("hint")); // Not "Show me", which a second Enter would press.
  }
}

/** @param {Part<Data>} part */
export default function (part) {
  const view = views.get(part.parentElement) ?? new ScreenView(part);
  views.set(part.parentElement, view);
  view.update(part);
}
