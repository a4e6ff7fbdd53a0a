// Runs on every page: tidies the address bar, and keeps the newest step in view.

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

export default function ({ parentElement, data }) {
  if (!window.playsafeHistory) tidyHistory();
  window.playsafeHistory = true;
  const moved = parentElement.step !== undefined && parentElement.step !== data.step;
  parentElement.step = data.step;
  if (moved) setTimeout(() => document.querySelector(".ps-current")?.scrollIntoView({ block: "nearest" }), 60);
}
