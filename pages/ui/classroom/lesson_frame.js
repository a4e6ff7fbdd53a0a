// A worked game on the projector is the lesson's own page, in a frame. Its address says all that it shows, so
// reporting the address lets the phones follow.

import { MARKUP } from "../streamlit.js";

/** @typedef {{id: string, link: string, title: string, hidden: boolean}} Lesson */

const CHECK_MS = 80;
/** @type {Record<string, string>} */
export const CLICKER = { PageDown: "next", PageUp: "back" };
// The projector's own bar has Stop presenting.
const STYLE = "<style>.st-key-present { display: none; }</style>";

export class LessonFrame {
  root = Object.assign(document.createElement("div"), { className: "ps-lesson-frame", hidden: true });
  /** @type {HTMLIFrameElement | null} */
  frame = null;
  id = "";
  reported = "";
  timer = 0;

  /**
   * @param {(id: string, address: string) => void} report
   * @param {(way: string) => void} leave Called when the clicker runs off either end of the working.
   */
  constructor(report, leave) {
    this.report = report;
    this.leave = leave;
  }

  /** @param {Lesson | null} lesson */
  show(lesson) {
    this.root.hidden = !lesson || lesson.hidden;
    if ((lesson?.id ?? "") === this.id) return;
    clearInterval(this.timer);
    [this.id, this.reported, this.frame] = [lesson?.id ?? "", "", null];
    this.root.replaceChildren();
    if (!lesson) return;
    const frame = Object.assign(document.createElement("iframe"), { src: lesson.link, title: lesson.title });
    frame.addEventListener("load", () => {
      frame.contentDocument?.head.insertAdjacentHTML("beforeend", STYLE);
      frame.contentWindow?.addEventListener("keydown", (event) => this.pressed(event), { capture: true });
    });
    this.root.append((this.frame = frame));
    this.timer = setInterval(() => this.check(), CHECK_MS);
  }

  check() {
    if (!this.root.isConnected) clearInterval(this.timer);
    const address = this.frame?.contentDocument?.location;
    // The address is empty for a moment at each change of page.
    if (!address || address.href === this.reported || !address.search.includes("present=")) return;
    this.report(this.id, (this.reported = address.href));
  }

  /** Pass on a press of the clicker that was made outside the frame. @param {string} key */
  pass(key) {
    this.frame?.contentDocument?.body?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }

  /** @param {KeyboardEvent} event */
  pressed({ key, repeat }) {
    const [way, page] = [CLICKER[key], this.frame?.contentDocument];
    const scroller = page?.querySelector(MARKUP.scroller);
    if (!way || repeat || !page?.querySelector(".ps-text") || !scroller) return;
    if (page.querySelector(`[data-press="${way}"][data-set], [role="dialog"]`)) return;
    // The lesson may use this press to scroll through a tall result.
    const before = scroller.scrollTop;
    setTimeout(() => scroller.scrollTop === before && this.leave(way));
  }
}
