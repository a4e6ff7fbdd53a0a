// The buttons of presses.py, and a presenter's clicker. Presses go one at a time, each once the page has
// answered the last, so that three quick presses of Next step make three steps.

const CLICKER = { PageDown: "next", PageUp: "back" };
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const PATIENCE_MS = 2500;
const TRIES = 4;

class Presses {
  queue = [];
  sent = null; // The button whose press has not been answered.
  focused = null; // The name of the button that has the focus, which it loses when it is drawn again.
  post = null; // Set by the editor, which carries the presses.

  constructor(steps) {
    this.steps = steps;
    document.addEventListener("click", ({ target }) => this.add(target.closest("[data-press]")?.dataset.press));
    document.addEventListener("focusin", ({ target }) => (this.focused = target.dataset?.press));
    document.addEventListener("pointerdown", ({ target }) => (this.focused = target.dataset?.press));
    // Captured, so that the clicker works while a cell has the focus.
    addEventListener("keydown", (event) => this.pressed(event), { capture: true });
  }

  find(name) {
    return document.querySelector(`[data-press="${CSS.escape(name)}"]`);
  }

  connect(post) {
    this.post = post;
    if (!this.sent) this.next();
  }

  add(name) {
    if (!name) return;
    this.queue.push(name);
    if (!this.sent) this.next();
  }

  next() {
    clearTimeout(this.timer);
    this.sent = null;
    while (this.post && this.queue.length && !this.sent) {
      const button = this.find(this.queue.shift());
      if (!button?.dataset.set || button.ariaChecked === "true") continue;
      this.sent = button;
      this.send(TRIES);
    }
  }

  // A press is lost if the connection drops. It names a place, not a move, so it does no harm to arrive twice.
  send(tries) {
    if (!tries) return this.next();
    const working = tries < TRIES && document.querySelector(":--running");
    if (!working) this.post(JSON.parse(this.sent.dataset.set));
    this.timer = setTimeout(() => this.send(tries - 1), PATIENCE_MS);
  }

  pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { target, key } = event;
    if (ARROWS[key] && target.matches?.('[data-press][role="radio"]')) {
      const group = [...target.parentElement.children];
      const chosen = group.at((group.indexOf(target) + ARROWS[key]) % group.length);
      event.preventDefault();
      chosen.focus();
      this.add(chosen.dataset.press);
    } else if (CLICKER[key] && presenting() && this.find("next") && !document.querySelector('[role="dialog"], [role="menu"]')) {
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat || (!this.sent && this.steps.scrollWithin(key === "PageDown"))) return;
      this.add(CLICKER[key]);
    }
  }

  pageChanged() {
    if (this.focused && document.activeElement === document.body) this.find(this.focused)?.focus({ preventScroll: true });
    if (this.sent && !this.sent.isConnected) this.next();
  }
}
