// Sliders and the spinner. The server sends a frame for every position (figures.py), and this shows one.

/**
 * @typedef {object} Frame
 * @property {string[]} typed
 * @property {Record<string, number>} lengths
 * @property {Record<string, string>} slots
 * @property {number[]} lowest
 * @property {string[]} spoken
 */

export class Dials {
  /** @type {Record<string, Frame>} */
  frames = {};
  /** @type {HTMLInputElement[]} */
  sliders = [];
  /** @type {number[]} The sliders' places, the one moved longest ago first. */
  order = [];

  /** @param {HTMLElement} root @param {() => unknown} onEnd Called when a slider reaches its far end. */
  constructor(root, onEnd) {
    this.root = root;
    this.onEnd = onEnd;
    root.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && this.sliders.includes(target)) this.moved(target);
    });
    root.addEventListener("pointerdown", (event) => {
      const spinner = /** @type {Element} */ (event.target).closest(".g-spinner");
      if (spinner instanceof HTMLElement) this.drag(spinner, event);
    });
  }

  get frame() {
    return this.frames[this.sliders.map((slider) => slider.value).join()];
  }

  /** The answer that the sliders give, if there are any. */
  get typed() {
    return this.sliders.length ? this.frame.typed : undefined;
  }

  /** @param {Record<string, Frame>} frames */
  start(frames) {
    this.frames = frames;
    this.sliders = /** @type {HTMLInputElement[]} */ ([...this.root.querySelectorAll(".g-slider")]);
    if (this.order.length !== this.sliders.length) this.order = [...this.sliders.keys()];
    this.show();
  }

  /** @param {HTMLInputElement} slider */
  moved(slider) {
    const place = this.sliders.indexOf(slider);
    this.order = [...this.order.filter((each) => each !== place), place];
    // Several sliders share one total. The one left alone longest gives way, so each can be set in turn.
    let excess = this.sliders.reduce((sum, each) => sum + each.valueAsNumber, -Number(slider.max));
    for (const other of this.order.slice(0, -1).map((each) => this.sliders[each])) {
      const before = other.valueAsNumber;
      other.valueAsNumber = before - excess; // The slider keeps itself within its range.
      excess -= before - other.valueAsNumber;
    }
    this.show();
    if (slider.value === slider.max) this.onEnd();
  }

  /** @param {HTMLElement} spinner @param {PointerEvent} press */
  drag(spinner, press) {
    const [slider] = this.sliders;
    const steps = Number(slider.max);
    /** @param {PointerEvent} event */
    const turn = (event) => {
      const { left, top, width, height } = spinner.getBoundingClientRect();
      const turns = Math.atan2(event.clientX - left - width / 2, top + height / 2 - event.clientY) / (2 * Math.PI);
      const [wanted, now] = [((turns + 1) % 1) * steps, slider.valueAsNumber];
      const overTheTop = Math.abs(wanted - now) > (event === press ? 0.85 : 0.5) * steps; // It stops there.
      slider.valueAsNumber = overTheTop ? (now > wanted ? steps : 0) : Math.round(wanted);
      if (slider.valueAsNumber !== now) this.moved(slider);
    };
    spinner.setPointerCapture(press.pointerId);
    spinner.onpointermove = turn;
    spinner.onlostpointercapture = () => (spinner.onpointermove = null);
    turn(press);
  }

  show() {
    const { frame, root } = this;
    if (!frame) return;
    /** @param {string} selector */
    const all = (selector) => /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector));
    for (const [name, length] of Object.entries(frame.lengths)) root.style.setProperty(`--${name}`, String(length));
    for (const slot of all("[data-slot]")) slot.innerHTML = frame.slots[slot.dataset.slot ?? ""];
    for (const each of all("[data-column-of]")) {
      each.classList.toggle("g-lowest", frame.lowest.includes(Number(each.dataset.columnOf)));
    }
    for (const dot of all("[data-notch]")) {
      if (Number(dot.dataset.notch) <= this.sliders[0].valueAsNumber) dot.classList.add("g-reached");
    }
    this.sliders.forEach((slider, place) => {
      slider.setAttribute("aria-valuetext", frame.spoken[place]);
      slider.style.setProperty("--along", String(slider.valueAsNumber / Number(slider.max)));
    });
  }
}
