// Makes what is on the projector as large as it can be without scrolling.

const [LARGEST, SMALLEST] = [130, 70]; // Per cent of Present's type.

/** @param {HTMLElement} part @param {HTMLElement} bar */
export function fitAbove(part, bar) {
  part.style.removeProperty("zoom");
  if (!bar.childElementCount || innerWidth < 768) return;
  const boxes = [...part.querySelectorAll(".ps-scroll")];
  const room = bar.getBoundingClientRect().top - Math.max(part.getBoundingClientRect().top, 0) - 8;
  for (let percent = LARGEST; percent >= SMALLEST; percent -= 10) {
    part.style.setProperty("zoom", `${percent}%`);
    if (part.getBoundingClientRect().height <= room && boxes.every((box) => box.scrollWidth <= box.clientWidth + 1)) return;
  }
}
