// Keeps the newest step in view.

const TWO_COLUMNS = 960; // As in frame.css.
const LAYOUT_MS = 60;
const SMALLEST = 70; // Per cent of the projector's type, which leaves it about its everyday size.
const [ABOVE_STEP, BELOW_STEP] = [1, 3.5]; // In rem, as in present.css.
const FOR_GRAPH = 19; // In rem: what the matrix leaves for a graph and its slider, if it can.
const SCREENFUL = 0.8; // Of the room for a step, so that a few lines are seen twice.

const presenting = () => document.documentElement.classList.contains("ps-present");
const projecting = () => presenting() && innerWidth >= TWO_COLUMNS;
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
const roomForStep = () => innerHeight - (ABOVE_STEP + BELOW_STEP) * rem();

// A part that is too tall or too wide for the screen is drawn smaller.
function shrinkToFit(part, tooTall) {
  if (!part) return;
  const boxes = [...part.querySelectorAll(".ps-scroll")];
  for (let percent = 100; percent >= SMALLEST; percent -= 5) {
    part.style.setProperty("--fit", percent / 100);
    if (!tooTall() && boxes.every((box) => box.scrollWidth <= box.clientWidth + 1)) return;
  }
}

function fitToScreen() {
  const tallerThan = (part, room) => () => part.getBoundingClientRect().height > room;
  const [board, editor, step] = [".st-key-board", ".ps-editor", ".ps-current"].map((name) => document.querySelector(name));
  const picture = board?.querySelector(".ps-drawing, .ps-picture");
  const [room, boardTooTall] = [innerHeight - rem(), tallerThan(board, innerHeight - rem())];
  shrinkToFit(editor, tallerThan(editor, room - (board?.querySelector(".ps-chart") ? FOR_GRAPH * rem() : 0)));
  shrinkToFit(picture, boardTooTall);
  if (picture && boardTooTall()) shrinkToFit(editor, boardTooTall);
  shrinkToFit(step, tallerThan(step, roomForStep()));
}

class StepFollower {
  // On a projector, an edit, a late font or the arrival of the editor's marks must not lose the place.
  sizes = new ResizeObserver(() => projecting() && this.revealSoon());
  partWay = false; // The clicker has moved within this step.

  pageChanged() {
    const working = document.querySelector(".ps-working[data-step]");
    const current = working?.querySelector(".ps-current");
    if (!working || (working === this.working && current === this.current)) return;
    const moved = working.dataset.step !== this.step;
    Object.assign(this, { working, current, step: working.dataset.step });
    if (projecting()) fitToScreen(); // Before it is painted at full size.
    this.sizes.disconnect();
    for (const part of [working, document.querySelector(".st-key-board")]) if (part) this.sizes.observe(part);
    this.partWay &&= !moved;
    if (moved) this.revealSoon();
  }

  // A step or result that is too tall even so is shown a screenful at a time. Returns whether the page moved.
  scrollWithin(onward) {
    const part = document.querySelector(".ps-current") ?? document.querySelector(".ps-result");
    const { top, bottom, height } = part?.getBoundingClientRect() ?? { height: 0 };
    const hidden = onward ? bottom - innerHeight + BELOW_STEP * rem() : ABOVE_STEP * rem() - top;
    if (height <= roomForStep() || hidden < rem()) return false;
    const page = document.querySelector(":--scroller");
    const before = page.scrollTop;
    page.scrollBy(0, Math.min(hidden, SCREENFUL * roomForStep()) * (onward ? 1 : -1));
    this.partWay = true;
    return page.scrollTop !== before;
  }

  revealSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reveal(), LAYOUT_MS);
  }

  reveal() {
    if (projecting()) fitToScreen();
    const step = this.working.querySelector(".ps-current");
    if (this.partWay) {
      step?.scrollIntoView({ block: "nearest" });
    } else if (step) {
      // On a phone the picture is just above the step, so put the step as low as it will fit.
      const fits = step.getBoundingClientRect().height < innerHeight * 0.8;
      step.scrollIntoView({ block: !fits ? "start" : innerWidth >= TWO_COLUMNS ? "nearest" : "end" });
    } else if (presenting()) {
      const part = document.querySelector(this.step === "all" ? ".ps-result" : "h1");
      part?.scrollIntoView({ block: part.getBoundingClientRect().height > roomForStep() ? "start" : "nearest" });
    }
  }
}
