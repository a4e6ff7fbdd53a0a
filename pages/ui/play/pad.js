// Big buttons whose taps go through the outbox (see move_buttons.py).

const REPEAT_MS = 220;

function element(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

class Pad {
  repeating = null;

  constructor(parent, mail) {
    this.mail = mail;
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
    this.mail.send(tap);
    this.root.classList.add("ps-waiting");
  }

  hear(part) {
    this.mail.connect(part, part.data.receipt);
    this.draw(part.data);
    const waiting = this.root.classList.toggle("ps-waiting", this.mail.waiting.length > 0);
    clearTimeout(this.timer);
    if (!waiting) this.timer = setTimeout(() => this.repeating && this.root.isConnected && this.tap(this.repeating), REPEAT_MS);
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

export default async function (part) {
  const { channel } = await load("outbox/outbox.js");
  (part.parentElement.pad ??= new Pad(part.parentElement, channel(part.data.channel, { greys: true }))).hear(part);
}
