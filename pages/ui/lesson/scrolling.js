// A table too wide for the page scrolls by itself, so the keyboard must be able to reach it. The rest must not
// be stops for Tab, or there would be dozens.

const MEASURE_MS = 300;
const HIDDEN_PX = 8;

class ScrollStops {
  constructor() {
    addEventListener("resize", () => this.pageChanged());
    addEventListener("scroll", ({ target }) => target.matches?.(".ps-scroll") && this.hint(target), { capture: true });
  }

  pageChanged() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.measure(), MEASURE_MS);
  }

  measure() {
    const boxes = [...document.querySelectorAll(".ps-scroll")];
    const wide = boxes.map((box) => box.scrollWidth > box.clientWidth && !box.querySelector("input, button"));
    boxes.forEach((box, k) => (wide[k] ? box.setAttribute("tabindex", "0") : box.removeAttribute("tabindex")));
    boxes.forEach((box) => this.hint(box));
  }

  // A phone draws no scroll bar, so working.css puts an arrow on a table that has not been scrolled yet.
  hint(box) {
    box.toggleAttribute("data-more", box.scrollWidth > box.clientWidth + HIDDEN_PX && box.scrollLeft < HIDDEN_PX);
  }
}
