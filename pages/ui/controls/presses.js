// The buttons of presses.py, and a presenter's clicker. Presses go one at a time, each once the page has
// answered the last, so that three quick presses of Next step make three steps.

const CLICKER = { PageDown: "next", PageUp: "back" };
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

class Presses {
  queue = [];
  focused = null; // The name of the button that has the focus, which it loses when it is drawn again.

  constructor(steps, mail) {
    this.mail = mail;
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

  // The editor carries the presses.
  connect(part) {
    this.page = part.data.page;
    this.mail.connect(part, part.data.receipt);
    this.next();
  }

  add(name) {
    if (!name) return;
    this.queue.push([location.pathname, name]);
    this.next();
  }

  next() {
    while (this.mail.part?.parentElement.isConnected && this.queue.length && !this.mail.waiting.length) {
      const [path, name] = this.queue.shift();
      const button = path === location.pathname && this.find(name);
      if (!button || !button.dataset.set || button.ariaChecked === "true") continue;
      this.mail.send({ page: this.page, changes: JSON.parse(button.dataset.set) });
    }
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
      if (event.repeat || (!this.mail.waiting.length && this.steps.scrollWithin(key === "PageDown"))) return;
      this.add(CLICKER[key]);
    }
  }

  pageChanged() {
    if (this.focused && document.activeElement === document.body) this.find(this.focused)?.focus({ preventScroll: true });
  }
}
