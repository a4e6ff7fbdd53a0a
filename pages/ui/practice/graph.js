// Graph paper on which a student draws each line by its two ends, and then taps the best crossing.
// The answer is kept in a hidden box, in the form that lessons/practice/parts/drawing.py describes.

/**
 * @typedef {object} Paper
 * @property {string[]} names Of the strategy that each line belongs to.
 * @property {string} letter The probability.
 * @property {number} low The lowest height, in steps.
 * @property {string[]} heights The label of each height, from the lowest.
 *
 * @typedef {{p: number, height: number, lines: number[]}} Crossing
 */

const [WIDTH, HEIGHT, TOP, BOTTOM] = [340, 350, 18, 312];
const ENDS = [62, 278]; // Across, at p = 0 and at p = 1.
const RAIL = 26; // How far to each side of an axis a press moves the line's end.
const DASHES = ["none", "9 5", "2 4", "12 4 2 4", "5 8"];
const NAME_LENGTH = 10;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {number} line */
const dashes = (line) => ({ "stroke-dasharray": DASHES[line % DASHES.length] });
/** @param {number} p */
const across = (p) => ENDS[0] + p * (ENDS[1] - ENDS[0]);

/** Every point between the axes where lines cross, from left to right. @param {(number[] | null)[]} lines @returns {Crossing[]} */
function crossings(lines) {
  /** @type {Map<string, Crossing>} */
  const found = new Map();
  lines.forEach((one, j) =>
    lines.slice(0, j).forEach((other, k) => {
      if (!one || !other) return;
      const p = (one[0] - other[0]) / (one[0] - other[0] - one[1] + other[1]);
      if (!(p > 0 && p < 1)) return;
      const height = one[0] + p * (one[1] - one[0]);
      const place = [p, height].map((x) => Math.round(x * 1e6) + 0).join();
      found.set(place, { p, height, lines: [...new Set([...(found.get(place)?.lines ?? []), k, j])].sort((a, b) => a - b) });
    }),
  );
  return [...found.values()].sort((a, b) => a.p - b.p);
}

export class GraphView {
  /** @type {(number[] | null)[]} Each line's heights at p = 0 and p = 1, once it has been drawn. */
  lines = [];
  /** @type {number[]} The lines through the point that was tapped. */
  chosen = [];
  current = 0;
  locked = false;

  /** @param {HTMLElement} root @param {() => void} changed */
  constructor(root, changed) {
    this.paper = /** @type {Paper} */ (JSON.parse(root.dataset.paper ?? ""));
    this.box = /** @type {HTMLInputElement} */ (root.querySelector("input"));
    this.changed = changed;
    this.high = this.paper.low + this.paper.heights.length - 1;
    this.chips = this.paper.names.map((name, line) => this.chip(name, line));
    this.drawn = shape("g", { "aria-hidden": "true" });
    this.points = shape("g", {});
    this.handles = [0, 1].map((end) => this.handle(end));
    const label = { role: "group", "aria-label": "Your graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}` };
    const rails = [0, 1].map((end) => this.rail(end));
    this.svg = shape("svg", label, this.axes(), this.drawn, ...rails, ...this.handles, this.points);
    this.status = element("p", "ps-about");
    this.status.setAttribute("aria-live", "polite");
    const rubOut = element("button", "ps-rub-out", "Rub out this line");
    rubOut.addEventListener("click", () => this.place(null));
    root.append(element("div", "ps-chips", ...this.chips), this.svg, element("footer", "", this.status, rubOut));
  }

  /** @param {number} height */
  down(height) {
    return BOTTOM - ((height - this.paper.low) / (this.high - this.paper.low)) * (BOTTOM - TOP);
  }

  /** @param {number} height */
  label(height) {
    return this.paper.heights[height - this.paper.low];
  }

  axes() {
    const { low, heights, letter } = this.paper;
    const every = heights.length > 14 ? 2 : 1;
    const rules = heights.flatMap((words, k) => {
      const y = this.down(low + k);
      const rule = shape("line", { x1: ENDS[0], x2: ENDS[1], y1: y, y2: y, class: low + k ? "" : "ps-axis" });
      return (low + k) % every ? [rule] : [rule, ...[ENDS[0] - 36, ENDS[1] + 36].map((x) => shape("text", { x, y }, words))];
    });
    const uprights = ENDS.flatMap((x, p) => [
      shape("line", { x1: x, x2: x, y1: TOP, y2: BOTTOM, class: "ps-axis" }),
      shape("text", { x, y: BOTTOM + 26, "font-size": 15 }, `${letter} = ${p}`),
    ]);
    return shape("g", { "aria-hidden": "true" }, ...rules, ...uprights);
  }

  /** The button that chooses a line to draw. @param {string} name @param {number} line */
  chip(name, line) {
    const stroke = shape("line", { x1: 0, x2: 26, y1: 4, y2: 4, ...dashes(line) });
    const sample = shape("svg", { class: "ps-drawn", viewBox: "0 0 26 8", "aria-hidden": "true" }, stroke);
    const chip = element("button", "", sample, name);
    chip.addEventListener("click", () => {
      this.current = line;
      this.draw();
    });
    return chip;
  }

  /** The strip along an axis. Pressing or dragging in it moves that end of the current line. @param {number} end */
  rail(end) {
    const rail = shape("rect", { class: "ps-rail", x: ENDS[end] - RAIL, y: 0, width: 2 * RAIL, height: BOTTOM + 18 });
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const { top, height } = this.svg.getBoundingClientRect();
      const share = (BOTTOM - ((event.clientY - top) / height) * HEIGHT) / (BOTTOM - TOP);
      this.move(end, Math.round(this.paper.low + share * (this.high - this.paper.low)));
    };
    rail.addEventListener("pointerdown", (event) => {
      rail.setPointerCapture(event.pointerId);
      follow(event);
    });
    rail.addEventListener("pointermove", (event) => rail.hasPointerCapture(event.pointerId) && follow(event));
    // Some browsers ignore touch-action on a part of an SVG, and would scroll the page instead.
    rail.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    return rail;
  }

  /** @param {number} end */
  handle(end) {
    const range = { "aria-orientation": "vertical", "aria-valuemin": this.paper.low, "aria-valuemax": this.high };
    const handle = shape("g", { class: "ps-end", role: "slider", tabindex: 0, ...range }, shape("circle", { r: 15 }), shape("text", {}));
    handle.addEventListener("keydown", (event) => {
      /** @type {Record<string, number>} */
      const steps = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1, PageUp: 5, PageDown: -5, Enter: 0, " ": 0 };
      if (!(event.key in steps)) return;
      event.preventDefault();
      this.move(end, this.ends[end] + steps[event.key]);
    });
    return handle;
  }

  /** The current line's heights. It lies along the axis until it is drawn. */
  get ends() {
    return this.lines[this.current] ?? [0, 0];
  }

  /** @param {number} end @param {number} height */
  move(end, height) {
    const ends = [...this.ends];
    ends[end] = Math.max(this.paper.low, Math.min(height, this.high));
    this.place(ends);
  }

  /** Draw the current line, or rub it out. @param {number[] | null} ends */
  place(ends) {
    if (String(ends) === String(this.lines[this.current])) return;
    this.lines[this.current] = ends;
    const still = crossings(this.lines).some(({ lines }) => String(lines) === String(this.chosen));
    this.choose(still ? this.chosen : []);
  }

  /** @param {number[]} lines */
  choose(lines) {
    if (this.locked) return;
    this.chosen = lines;
    const drawing = this.lines.map((ends) => ends?.join() ?? "").join(";");
    this.box.value = this.lines.some(Boolean) ? `graph:${drawing}:${lines.map((k) => `#${k + 1}`).join()}` : "";
    this.changed();
    this.draw();
  }

  /** Show what is in the box. */
  read() {
    const [, drawing = "", picks] = /^(?:graph:([^:]*):)?(.*)$/s.exec(this.box.value) ?? [];
    const written = drawing.split(";").map((ends) => ends.split(",").map(Number));
    this.lines = this.paper.names.map((_, k) =>
      written[k]?.length === 2 && written[k].every((height) => this.label(height)) ? written[k] : null,
    );
    this.chosen = [...this.paper.names.keys()].filter((k) => picks.split(",").includes(`#${k + 1}`));
    this.draw();
  }

  /** @param {boolean} locked */
  lock(locked) {
    if (locked === this.locked) return;
    this.locked = locked;
    this.draw();
  }

  draw() {
    const { names, letter } = this.paper;
    this.chips.forEach((chip, line) => chip.setAttribute("aria-pressed", String(line === this.current)));
    this.drawn.replaceChildren(...names.flatMap((name, line) => this.stroke(name, line)));
    this.handles.forEach((handle, end) => {
      const height = this.ends[end];
      handle.setAttribute("transform", `translate(${ENDS[end]} ${this.down(height)})`);
      handle.setAttribute("aria-label", `${names[this.current]} at ${letter} = ${end}`);
      handle.setAttribute("aria-valuenow", String(height));
      handle.setAttribute("aria-valuetext", this.lines[this.current] ? this.label(height) : "not drawn");
      handle.children[1].textContent = this.lines[this.current] ? this.label(height) : "↕";
    });
    const focused = [...this.points.children].indexOf(/** @type {Element} */ (document.activeElement));
    this.points.replaceChildren(...crossings(this.lines).map((crossing) => this.point(crossing)));
    /** @type {SVGElement | undefined} */ (this.points.children[focused])?.focus({ preventScroll: true });
    const count = `You have drawn ${this.lines.filter(Boolean).length} of the ${names.length} lines.`;
    const words = this.chosen.length ? `Your best point is where ${this.named(this.chosen)} cross.` : count;
    if (words !== this.status.textContent) this.status.textContent = words;
  }

  /** @param {number[]} lines */
  named(lines) {
    return lines.map((k) => this.paper.names[k]).join(" and ");
  }

  /** @param {string} name @param {number} line */
  stroke(name, line) {
    const ends = this.lines[line] ?? (line === this.current && !this.locked ? this.ends : null);
    if (!ends) return [];
    const [y1, y2] = ends.map((height) => this.down(height));
    const p = line % 2 ? 0.86 : 0.14;
    const short = name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH - 1)}…` : name;
    const stroke = shape("line", { x1: ENDS[0], x2: ENDS[1], y1, y2, ...dashes(line) });
    const label = shape("text", { x: across(p), y: y1 + p * (y2 - y1) - 12 }, short);
    return [shape("g", { class: `ps-drawn ${this.lines[line] ? "" : "ps-undrawn"}` }, stroke, label)];
  }

  /** @param {Crossing} crossing */
  point({ p, height, lines }) {
    const pressed = String(lines) === String(this.chosen);
    const point = shape(
      "g",
      {
        class: "ps-crossing",
        transform: `translate(${across(p)} ${this.down(height)})`,
        role: "button",
        tabindex: this.locked ? -1 : 0,
        "aria-pressed": String(pressed),
        "aria-label": `Where ${this.named(lines)} cross, at ${this.paper.letter} = ${p.toFixed(2)}`,
      },
      shape("circle", { class: "ps-reach", r: 18 }),
      shape("circle", { r: pressed ? 8 : 5 }),
    );
    point.addEventListener("click", (event) => this.choose(this.nearest(event) ?? lines));
    point.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.choose(lines);
    });
    return point;
  }

  /** Crossings may be closer together than a finger is wide, so a tap takes the nearest. @param {MouseEvent} tap */
  nearest(tap) {
    if (!tap.detail) return null; // A screen reader's click has no place.
    const { left, top, width } = this.svg.getBoundingClientRect();
    const [x, y] = [tap.clientX - left, tap.clientY - top].map((pixels) => (pixels * WIDTH) / width);
    /** @param {Crossing} crossing */
    const distance = ({ p, height }) => Math.hypot(across(p) - x, this.down(height) - y);
    return crossings(this.lines).sort((a, b) => distance(a) - distance(b))[0].lines;
  }
}
