// The graph of expected pay-offs. Dragging needs no server: chart.py sends every stop, worked out exactly.

const COLOURS = ["row", "column", "row-wash", "column-wash", "row-band", "column-band", "ink", "faint", "grid", "paper", "gold", "clear"];
const HEIGHT = { least: 260, most: 420, phone: 300, reserved: 150 };

function loadPlotly(path) {
  return (window.playsafePlotly ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: new URL(path, location.href) });
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => {
      window.playsafePlotly = null;
      reject(new Error("Plotly did not load"));
    };
    document.head.append(script);
  }));
}

class Chart {
  constructor(parent) {
    this.root = Object.assign(document.createElement("div"), { className: "ps-chart" });
    this.root.innerHTML = `
      <div class="ps-canvas" role="img"><div class="ps-rule"></div><div class="ps-plotly"></div><div class="ps-dot"></div></div>
      <input type="range" min="0" max="1" step="any"><p class="ps-readout"></p><i class="ps-swatch"></i>`;
    parent.append(this.root);
    for (const part of ["canvas", "plotly", "rule", "dot", "readout", "swatch"]) this[part] = this.root.querySelector(`.ps-${part}`);
    this.slider = this.root.querySelector("input");
    this.slider.addEventListener("input", () => this.moveNear(this.slider.valueAsNumber));
    this.slider.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      this.moveTo(Math.min(Math.max(this.stop + by, 0), this.data.stops.length - 1));
    });
    const drag = (event) => {
      if (!event.buttons) return;
      const { l, r } = this.data.figure.layout.margin;
      const box = this.canvas.getBoundingClientRect();
      this.moveNear((event.clientX - box.left - l) / (box.width - l - r));
    };
    for (const type of ["pointerdown", "pointermove"]) this.canvas.addEventListener(type, drag);
    // The chart's own colour has a transition, so that a change of theme announces itself.
    this.root.addEventListener("transitionend", (event) => event.target === this.root && this.draw());
    new ResizeObserver(() => this.width !== this.root.clientWidth && this.draw()).observe(this.root);
  }

  update(data) {
    const signature = JSON.stringify([data.stops, data.start]);
    const sameLines = signature === this.signature;
    Object.assign(this, { data, signature });
    this.canvas.ariaLabel = `Graph of expected pay-offs. ${data.description}`;
    this.slider.ariaLabel = `Drag ${data.variable}`;
    if (sameLines) this.moveTo(this.stop);
    else this.moveNear(data.start);
    this.draw();
  }

  async draw() {
    let Plotly;
    try {
      Plotly = await loadPlotly(this.data.script);
    } catch {
      this.plotly.textContent = `The graph could not be loaded. ${this.data.description}`;
      return;
    }
    if (!this.root.isConnected) return;
    if (!this.plotly.data) this.plotly.textContent = "";
    const colours = Object.fromEntries(COLOURS.map((name) => [`@${name}`, this.colour(name)]));
    const { data, layout } = JSON.parse(JSON.stringify(this.data.figure), (key, value) =>
      key.endsWith("color") ? colours[value] : value,
    );
    this.width = this.root.clientWidth;
    Object.assign(layout, { width: this.width, height: this.height() });
    layout.font.family = getComputedStyle(this.root).fontFamily;
    this.canvas.style.height = `${layout.height}px`;
    await Plotly.react(this.plotly, data, layout, { staticPlot: true });
  }

  colour(name) {
    this.swatch.style.color = `var(--ps-${name})`;
    return getComputedStyle(this.swatch).color;
  }

  // Beside the working, as tall as will fit on the screen under the matrix.
  height() {
    const board = this.root.closest(".st-key-board");
    if (!board || getComputedStyle(board.parentElement).position !== "sticky") return HEIGHT.phone;
    const above = this.root.getBoundingClientRect().top - board.getBoundingClientRect().top;
    return Math.round(Math.min(Math.max(innerHeight - above - HEIGHT.reserved, HEIGHT.least), HEIGHT.most));
  }

  moveNear(p) {
    const gaps = this.data.stops.map(([x]) => Math.abs(x - p));
    this.moveTo(gaps.indexOf(Math.min(...gaps)));
  }

  moveTo(stop) {
    const { stops, figure, variable, promise, names } = this.data;
    const [x, y, p, amount, lines] = stops[(this.stop = stop)];
    const { l, r, t, b } = figure.layout.margin;
    const [bottom, top] = figure.layout.yaxis.range;
    const style = {
      "--x": `calc(${l}px + ${x} * (100% - ${l + r}px))`,
      "--y": `calc(${t}px + ${(top - y) / (top - bottom)} * (100% - ${t + b}px))`,
      "--left": `${l}px`, "--right": `${r}px`, "--top": `${t}px`, "--bottom": `${b}px`,
    };
    for (const [key, value] of Object.entries(style)) this.root.style.setProperty(key, value);
    this.slider.value = x;
    // `promise` and `names` were escaped by the renderer; `p` and `amount` are numbers.
    this.readout.innerHTML = `Drag: at <strong><var>${variable}</var> = ${p}</strong>, ${promise}
      <strong>${amount.replace("-", "−")}</strong> (best reply: ${lines.map((k) => names[k]).join(" or ")}).`;
    this.slider.ariaValueText = this.readout.textContent.replace(/^Drag: |\s+/g, " ").trim();
  }
}

export default function ({ parentElement, data }) {
  (parentElement.chart ??= new Chart(parentElement)).update(data);
}
