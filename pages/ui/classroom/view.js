// Teach and Join. The server writes and escapes their HTML (view.py, markup.py); this draws it and sends back
// what is pressed.

import { patch } from "../lesson/patch.js";
import { channel } from "../outbox/outbox.js";
import { Typing } from "../practice/post.js";
import { DeskView } from "../practice/practice.js";
import { fitAbove } from "./fit.js";
import { copyText, download, fieldsOf, fileOf, showSliderValue, takePrivateKey } from "./forms.js";
import { CLICKER, LessonFrame } from "./lesson_frame.js";
import { Watcher } from "./watch.js";

/**
 * @typedef {object} Data
 * @property {string} name The page's, which is also its channel's.
 * @property {string} top @property {string} main @property {string} bar
 * @property {string} scene Names what `main` is about. When it changes, the page goes back to its top.
 * @property {string} news @property {string} problem
 * @property {import("./watch.js").Watched | null} watch
 * @property {import("./lesson_frame.js").Lesson | null} lesson
 * @property {object | null} question For the question panel.
 * @property {object | null} screen The message that carries a guided screen's answer.
 * @property {{seconds: number, send: object} | null} later A message to send after a wait.
 * @property {import("./forms.js").Download | null} file
 * @property {import("../outbox/outbox.js").Receipt} receipt
 */

const UNSENT_MS = 2500;
const UNSENT = "Not sent yet. It is kept on this device, and will go as soon as the connection is back.";
const LAYOUT = `
  <div class="ps-top"></div>
  <div class="ps-messages"><p role="alert" class="ps-problem"></p><p role="status" class="ps-notice"></p></div>
  <div class="ps-main"></div><div class="ps-bar"></div>`;

/** A student's answer, or the key with which they joined. Moving about concerns only one tab. @param {any} body */
const mustNotBeLost = (body) =>
  ["join", "screen", "vote", "play"].includes(body?.do) || (body?.do === "question" && !["go", "next"].includes(body.action));

class ClassView {
  root = Object.assign(document.createElement("div"), { className: "ps-class", innerHTML: LAYOUT });
  watcher = new Watcher(
    () => this.refresh(),
    () => this.root.isConnected && !document.hidden,
  );
  lesson = new LessonFrame(
    (id, address) => this.send({ do: "live", id, address }),
    (way) => this.click(way),
  );
  scene = "";
  /** @type {Data["screen"]} */
  screen = null;
  laterTimer = 0;
  unsentTimer = 0;

  /** @param {string} key */
  constructor(key) {
    const mail = (this.mail = channel(key, { lasting: mustNotBeLost }));
    mail.takeOver();
    this.desk = new DeskView({
      send: (message) => this.send({ do: "question", ...message }),
      typing: new Typing(),
      get waiting() {
        return mail.waiting.filter(({ body }) => body.do === "question");
      },
    });
    this.part(".ps-bar").before(this.lesson.root, this.desk.root);
    for (const type of ["click", "change", "submit"]) this.root.addEventListener(type, (event) => void this.used(event));
    this.root.addEventListener("input", showSliderValue);
    addEventListener("resize", () => fitAbove(this.part(".ps-main"), this.part(".ps-bar")));
    addEventListener("guided-answer", (event) => {
      if (this.screen && this.root.isConnected) this.send({ ...this.screen, typed: /** @type {CustomEvent} */ (event).detail });
    });
    addEventListener("hashchange", () => this.adopt());
    addEventListener("keydown", (event) => this.pressed(event));
    document.addEventListener("visibilitychange", () => !document.hidden && this.wake());
  }

  /** The tab is back in sight. Another may have been used meanwhile, and the class may have moved on. */
  wake() {
    this.mail.takeOver();
    if (this.watcher.watched) this.refresh();
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {object} body */
  send(body) {
    if (JSON.stringify(this.mail.waiting.at(-1)?.body) === JSON.stringify(body)) return; // A double tap.
    this.mail.send(body);
    clearTimeout(this.unsentTimer);
    this.unsentTimer = setTimeout(() => (this.part("[role=status]").textContent = UNSENT), UNSENT_MS);
  }

  /** Take on the class of a teacher's private link, if that is how the page was opened. */
  adopt() {
    const key = this.root.isConnected && takePrivateKey();
    if (key) this.send({ do: "adopt", key });
  }

  refresh() {
    if (this.root.isConnected && !this.mail.waiting.length) this.mail.send({ do: "refresh" });
  }

  /** A button was clicked, a form submitted, or a menu or a file box changed. @param {Event} event */
  async used(event) {
    const control = /** @type {Element} */ (event.target).closest("[data-send], [data-copy]");
    if (!(control instanceof HTMLElement)) return;
    if (event.type !== ({ BUTTON: "click", FORM: "submit" }[control.tagName] ?? "change")) return;
    event.preventDefault();
    const { send, copy, confirm: question } = control.dataset;
    if (copy) this.part("[role=status]").textContent = await copyText(copy);
    if (!send || (question && !confirm(question))) return;
    this.send({ ...JSON.parse(send), ...fieldsOf(control), ...(await fileOf(control)) });
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const way = CLICKER[event.key];
    if (!way || !this.root.isConnected || !this.root.querySelector("[data-clicker]")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (this.lesson.root.hidden) this.click(way);
    else this.lesson.pass(event.key);
  }

  /** The first such button is the item's own, and the last leads to another item. @param {string} way */
  click(way) {
    this.part(`[data-clicker="${way}"]`)?.click();
  }

  /** @param {Part<Data>} part */
  draw(part) {
    const { data } = part;
    const done = this.mail.connect(part, data.receipt);
    const focused = this.root.contains(document.activeElement) ? nameOf(document.activeElement) : null;
    if (data.scene !== this.scene) this.changeScene(data.scene);
    for (const name of /** @type {const} */ (["top", "main", "bar"])) patch(this.part(`.ps-${name}`), data[name]);
    fitAbove(this.part(".ps-main"), this.part(".ps-bar"));
    this.lesson.show(data.lesson);
    this.screen = data.screen;
    this.desk.root.hidden = !data.question;
    const answered = done.filter(({ body }) => body.do === "question").at(-1);
    if (data.question) this.desk.draw(data.question, answered?.body);
    this.showFeedback(data, done);
    if (focused && document.activeElement === document.body) this.focusOn(focused);
    this.watcher.follow(data.watch);
    clearTimeout(this.laterTimer);
    const { later } = data;
    if (later) this.laterTimer = setTimeout(() => this.root.isConnected && this.send(later.send), 1000 * later.seconds);
  }

  /** Start afresh, so that nothing typed for one scene appears in the next. @param {string} scene */
  changeScene(scene) {
    this.scene = scene;
    patch(this.part(".ps-main"), "");
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView({ block: "start" });
  }

  /** @param {Data} data @param {import("../outbox/outbox.js").Message[]} done */
  showFeedback(data, done) {
    const acted = done.some(({ body }) => body.do !== "refresh");
    const [problem, news] = [this.part("[role=alert]"), this.part("[role=status]")];
    if (problem.textContent !== data.problem) problem.textContent = data.problem;
    if (acted || data.problem) news.textContent = data.news;
    if (data.problem || this.mail.waiting.every(({ body }) => body.do === "refresh")) clearTimeout(this.unsentTimer);
    if (acted && data.file) download(data.file);
    if (acted) /** @type {HTMLElement | null} */ (this.root.querySelector(".ps-main [data-focus]"))?.focus();
    if (done.length) this.root.querySelector(".ps-followed :is(.ps-current, .ps-result)")?.scrollIntoView({ block: "nearest" });
  }

  /** Give the focus back to a control that has been redrawn. @param {string} name */
  focusOn(name) {
    const control = [...this.root.querySelectorAll("button, select")].find((each) => nameOf(each) === name);
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  }
}

/** @param {Element | null} control */
const nameOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent ?? "";

/** @type {Map<string, ClassView>} */
const views = new Map();

/** @param {Part<Data>} part */
export default function (part) {
  const { name } = part.data;
  const view = views.get(name) ?? new ClassView(name);
  views.set(name, view);
  if (view.root.parentElement !== part.parentElement) part.parentElement.append(view.root);
  view.draw(part);
  view.adopt();
}
