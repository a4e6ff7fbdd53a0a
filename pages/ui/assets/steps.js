// Keeps the newest step in view.

const TWO_COLUMNS = 960; // As in frame.css.
const LAYOUT_MS = 60;
const SMALLEST = 70; // Per cent of the projector's type, which leaves it about its everyday size.
const STEP_MARGINS = 4.5; // In rem, as in present.css.

const presenting = () => document.documentElement.classList.contains("ps-present");
const projecting = () => presenting() && innerWidth >= TWO_COLUMNS;

// A clicker cannot scroll, so a part that is too tall or too wide for the screen is drawn smaller.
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
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  shrinkToFit(editor, tallerThan(editor, innerHeight - rem));
  shrinkToFit(board?.querySelector(".ps-drawing, .ps-picture"), tallerThan(board, innerHeight - rem));
  shrinkToFit(step, tallerThan(step, innerHeight - STEP_MARGINS * rem));
}

class StepFollower {
  // On a projector, an edit, a late font or the arrival of the editor's marks must not lose the place.
  sizes = new ResizeObserver(() => projecting() && this.revealSoon());

  pageChanged() {
    const working = document.querySelector(".ps-working[data-step]");
    const current = working?.querySelector(".ps-current");
    if (!working || (working === this.working && current === this.current)) return;
    const moved = working.dataset.step !== this.step;
    Object.assign(this, { working, current, step: working.dataset.step });
    if (projecting()) fitToScreen(); // Before it is painted at full size.
    this.sizes.disconnect();
    for (const part of [working, document.querySelector(".st-key-board")]) if (part) this.sizes.observe(part);
    if (moved) this.revealSoon();
  }

  revealSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reveal(), LAYOUT_MS);
  }

  reveal() {
    if (projecting()) fitToScreen();
    const step = this.working.querySelector(".ps-current");
    if (step) {
      // On a phone the picture is just above the step, so put the step as low as it will fit.
      const fits = step.getBoundingClientRect().height < innerHeight * 0.8;
      step.scrollIntoView({ block: !fits ? "start" : innerWidth >= TWO_COLUMNS ? "nearest" : "end" });
    } else if (presenting()) {
      document.querySelector(this.step === "all" ? ".ps-result" : "h1")?.scrollIntoView({ block: "nearest" });
    }
  }
}
