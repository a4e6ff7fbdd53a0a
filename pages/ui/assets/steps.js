// Keeps the newest step in view, and lets a presenter's clicker (PageDown, PageUp) work the stepper.

const TWO_COLUMNS = 960; // As in frame.css.
const CLICKER = { PageDown: ".st-key-next button", PageUp: ".st-key-back button" };
const PATIENCE_MS = 1500;

const presenting = () => window.playsafeFrame.presenting;
const stepsOnShow = () => document.querySelector(".ps-working[data-step]");

function reveal(working) {
  const step = working.querySelector(".ps-current");
  if (step) {
    // On a phone the picture is just above the step, so put the step as low as it will fit.
    const fits = step.offsetHeight < innerHeight * 0.8;
    step.scrollIntoView({ block: !fits ? "start" : innerWidth >= TWO_COLUMNS ? "nearest" : "end" });
  } else if (presenting()) {
    const target = working.dataset.step === "all" ? ".st-key-result" : "h1";
    document.querySelector(target)?.scrollIntoView({ block: "nearest" });
  }
}

function followSteps() {
  let [seen, number] = [null, undefined];
  const presses = []; // Streamlit merges clicks that come close together, so they are sent one at a time.
  let waiting = null;

  function press() {
    clearTimeout(waiting);
    waiting = null;
    while (presses.length && !waiting) {
      const button = document.querySelector(presses.shift());
      if (!button || button.disabled) continue;
      button.click();
      waiting = setTimeout(press, PATIENCE_MS);
    }
  }

  new MutationObserver(() => {
    const working = stepsOnShow();
    if (!working || working === seen) return;
    const moved = working.dataset.step !== number;
    [seen, number] = [working, working.dataset.step];
    // An edit changes the heights of the steps. A presenter's place is kept; a typist is left alone.
    if (moved || (presenting() && innerWidth >= TWO_COLUMNS)) setTimeout(() => working.isConnected && reveal(working), 60);
    if (moved && waiting) setTimeout(press, 30);
  }).observe(document.body, { childList: true, subtree: true });

  // Captured, because Streamlit's own shortcuts are dead while a cell has the focus.
  const listener = (event) => {
    if (!presenting() || !CLICKER[event.key] || !stepsOnShow() || event.ctrlKey || event.metaKey) return;
    if (document.querySelector('[role="dialog"], [role="menu"]')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) presses.push(CLICKER[event.key]);
    if (!waiting) press();
  };
  addEventListener("keydown", listener, { capture: true });
}
