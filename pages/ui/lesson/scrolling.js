// A table too wide for the page scrolls by itself, so the keyboard must be able to reach it. The rest must not
// be stops for Tab, or there would be dozens.

const MEASURE_MS = 300;

class ScrollStops {
  constructor() {
    addEventListener("resize", () => this.pageChanged());
  }

  pageChanged() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.measure(), MEASURE_MS);
  }

  measure() {
    const boxes = [...document.querySelectorAll(".ps-scroll")];
    const wide = boxes.map((box) => box.scrollWidth > box.clientWidth && !box.querySelector("input, button"));
    boxes.forEach((box, k) => (wide[k] ? box.setAttribute("tabindex", "0") : box.removeAttribute("tabindex")));
  }
}
