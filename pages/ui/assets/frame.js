// Runs on every page: tidies the address bar, puts the menu away on a small screen, and keeps the newest step in view.

const ROOM_FOR_MENU = 1150;
const PHONE = 768; // Below this, Streamlit starts with the menu closed.
const TWO_COLUMNS = 960; // As in frame.css.
const SETTLE_MS = 120;

function tidyHistory() {
  const push = history.pushState.bind(history);
  // Streamlit adds a Back step whenever the address changes. Only a change of page deserves one.
  history.pushState = (state, title, address) => {
    const url = new URL(address, location.href);
    url.search = url.search.replace(/%(2C|2F|3B)/gi, decodeURIComponent); // m=3,-2;1/2,4 can be read.
    if (url.pathname === location.pathname) history.replaceState(state, title, url);
    else push(state, title, url);
  };
}

function closeMenuIfCramped() {
  if (innerWidth >= ROOM_FOR_MENU) return;
  document.querySelector('[data-testid="stSidebar"][data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button')?.click();
}

// The working arrives in a later message than the step's number, so wait for it.
function showStep(number, tries = 30) {
  const step = document.querySelector(".ps-current");
  if (step?.querySelector(".ps-number").textContent !== number) {
    if (tries) setTimeout(showStep, SETTLE_MS, number, tries - 1);
    return;
  }
  // On a phone the picture is just above the step, so put the step as low as it will fit.
  const block = innerWidth >= TWO_COLUMNS ? "nearest" : step.offsetHeight < innerHeight * 0.8 ? "end" : "start";
  step.scrollIntoView({ block });
}

export default function ({ parentElement, data }) {
  if (!window.playsafeFrame) {
    window.playsafeFrame = true;
    tidyHistory();
    if (innerWidth >= PHONE) setTimeout(closeMenuIfCramped, SETTLE_MS);
    const chosen = ({ target }) => target.closest('[data-testid="stSidebar"] a') && setTimeout(closeMenuIfCramped);
    document.addEventListener("click", chosen, { capture: true });
  }
  const moved = parentElement.step !== data.step;
  parentElement.step = data.step;
  if (moved && data.step) setTimeout(showStep, SETTLE_MS, data.step);
}
