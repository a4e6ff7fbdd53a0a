// Big buttons whose taps are numbered, queued, and resent until the server has counted them (see pad.py).

const RESEND_MS = 2000;
const REPEAT_MS = 220;

function element(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

class Pad {
  waiting = []; // Taps that the server has not counted yet. The first of them is number `heard`.
  sent = 0; // How many of those are on their way.
  attempt = 0;
  repeating = null;

  constructor(parent) {
    this.root = element("div", "ps-pad", parent);
    this.above = element("div", "ps-pad-above", this.root);
    this.moves = element("div", "ps-pad-moves", this.root);
    this.below = element("div", "ps-pad-below", this.root);
    this.extras = element("div", "ps-pad-extras", this.root);
    this.spoken = element("p", "ps-spoken", this.root);
    this.spoken.role = "status";
    this.root.addEventListener("click", ({ target }) => this.clicked(target.closest("[data-tap]")));
  }

  clicked(button) {
    if (!button || button.ariaDisabled === "true") return;
    const { tap, repeats } = button.dataset;
    const stopping = repeats && this.repeating;
    this.repeating = repeats && !stopping ? tap : null;
    this.showRepeating();
    if (!stopping) this.tap(tap);
  }

  tap(tap) {
    this.waiting.push(tap);
    if (!this.sent) this.send();
  }

  // One message at a time: each one restarts the page's script, so a stream of them would never be answered.
  send() {
    clearTimeout(this.timer);
    this.sent = this.waiting.length;
    this.root.classList.toggle("ps-waiting", this.sent > 0);
    if (!this.root.isConnected) return;
    if (this.sent) {
      this.post({ token: this.token, first: this.heard, taps: [...this.waiting], attempt: ++this.attempt });
      this.timer = setTimeout(() => this.send(), RESEND_MS);
    } else if (this.repeating) {
      this.timer = setTimeout(() => this.repeating && this.tap(this.repeating), REPEAT_MS);
    }
  }

  hear(data) {
    if (data.token !== this.token) Object.assign(this, { token: data.token, heard: data.heard, waiting: [], sent: 0 });
    if (data.heard < this.heard) return; // From a run that a later one has overtaken.
    const counted = this.waiting.splice(0, data.heard - this.heard).length;
    this.heard = data.heard;
    this.sent = Math.max(this.sent - counted, 0);
    this.draw(data);
    if (!this.sent) this.send();
  }

  draw(data) {
    for (const part of ["above", "below", "spoken"]) {
      if (this[part].source !== data[part]) this[part].innerHTML = this[part].source = data[part];
    }
    this.drawButtons(this.moves, data.moves);
    this.drawButtons(this.extras, data.extras);
    if (data.moves.some(({ tap, enabled }) => tap === this.repeating && !enabled)) this.repeating = null;
    this.showRepeating();
  }

  // Buttons are changed in place, never rebuilt, so that one under a finger or the focus stays there.
  drawButtons(row, buttons) {
    while (row.children.length > buttons.length) row.lastChild.remove();
    row.dataset.count = buttons.length;
    buttons.forEach(({ tap, label, enabled, repeats }, k) => {
      const button = row.children[k] ?? element("button", "", row);
      Object.assign(button.dataset, { tap, label, repeats: repeats ? "yes" : "" });
      button.ariaDisabled = String(!enabled);
    });
  }

  showRepeating() {
    for (const button of this.root.querySelectorAll("button")) {
      const { tap, label } = button.dataset;
      const shown = tap === this.repeating ? "Pause" : label;
      if (button.textContent !== shown) button.textContent = shown;
    }
  }
}

export default function ({ parentElement, data, setStateValue }) {
  const pad = (parentElement.pad ??= new Pad(parentElement));
  pad.post = (taps) => setStateValue("taps", taps);
  pad.hear(data);
}
