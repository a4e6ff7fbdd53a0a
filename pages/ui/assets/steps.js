// Keeps the newest step in view.

const TWO_COLUMNS = 960; // As in frame.css.
const LAYOUT_MS = 60;

const presenting = () => document.documentElement.classList.contains("ps-present");

class StepFollower {
  pageChanged() {
    const working = document.querySelector(".ps-working[data-step]");
    if (!working || working === this.working) return;
    const moved = working.dataset.step !== this.step;
    Object.assign(this, { working, step: working.dataset.step });
    // An edit changes the heights of the steps. A presenter's place is kept; a typist is left alone.
    if (!moved && !(presenting() && innerWidth >= TWO_COLUMNS)) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reveal(), LAYOUT_MS);
  }

  reveal() {
    const step = this.working.querySelector(".ps-current");
    if (step) {
      // On a phone the picture is just above the step, so put the step as low as it will fit.
      const fits = step.offsetHeight < innerHeight * 0.8;
      step.scrollIntoView({ block: !fits ? "start" : innerWidth >= TWO_COLUMNS ? "nearest" : "end" });
    } else if (presenting()) {
      document.querySelector(this.step === "all" ? ".ps-result" : "h1")?.scrollIntoView({ block: "nearest" });
    }
  }
}
