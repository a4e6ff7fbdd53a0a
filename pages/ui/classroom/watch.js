// Finds out when the class has changed, by asking the route in lessons/classroom/changes.py.
// Plain `streamlit run` has no such route, so there the page is simply refreshed every few seconds.

/** @typedef {{channel: string, student?: number, seen: number}} Watched */

const WITHOUT_ROUTE_MS = 2500;
const LONGEST_HOLD_MS = 10_000;
const REDRAW_MS = 1000; // How long to wait for a refresh to arrive before asking for another.

export class Watcher {
  /** @type {Watched | null} */
  watched = null;
  hasRoute = true;
  running = false;
  wake = () => {};

  /** @param {() => void} refresh @param {() => boolean} wanted Whether the page is still there and in sight. */
  constructor(refresh, wanted) {
    this.refresh = refresh;
    this.wanted = wanted;
  }

  /** Call this each time that the page is drawn. @param {Watched | null} watched */
  follow(watched) {
    const newer = watched?.seen !== this.watched?.seen;
    this.watched = watched;
    if (newer) this.wake();
    if (!this.running) void this.run();
  }

  async run() {
    this.running = true;
    while (this.watched && this.wanted()) {
      const stamp = this.hasRoute && this.watched.channel ? await this.latest(this.watched) : null;
      if (stamp === null) {
        await new Promise((resolve) => setTimeout(resolve, WITHOUT_ROUTE_MS));
        this.refresh();
      } else if (stamp > (this.watched?.seen ?? Infinity)) {
        this.refresh();
        await new Promise((resolve) => setTimeout((this.wake = () => resolve(null)), REDRAW_MS));
      }
    }
    this.running = false;
  }

  /** The class's stamp, once it has changed or after a few seconds. Null if there is no telling. @param {Watched} watched */
  async latest(watched) {
    const query = new URLSearchParams(Object.entries(watched).map(([name, value]) => [name, String(value)]));
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), LONGEST_HOLD_MS);
    try {
      const response = await fetch(`classroom/changes?${query}`, { signal: patience.signal, cache: "no-store" });
      const text = await response.text();
      if (response.ok && !/^\d+$/.test(text)) this.hasRoute = false; // Streamlit has answered with a page.
      return response.ok && this.hasRoute ? Number(text) : null;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }
}
