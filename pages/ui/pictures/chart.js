// The graph of expected pay-offs. Dragging needs no server: chart.py sends the ends and the crossings,
// and the hundredths between them are worked out here, in exact whole numbers.

const GROWS = ["size", "width", "yshift"]; // With the type, on a projector.
const LETTER_WIDTH = 0.5; // Of the size of the type, on average.
const STAND_IN_SHAPE = 1.5; // Its width over its height.
const HEIGHT = { least: 260, most: 420, phone: 300, reserved: 150, presenting: 80 };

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

// An exact decimal if there is a short one, and otherwise a fraction.
function spell(top, bottom) {
  const [sign, size] = top < 0n ? ["-", -top] : ["", top];
  if ((size * 10n ** 6n) % bottom === 0n) {
    const digits = String((size * 10n ** 6n) / bottom).padStart(7, "0");
    return sign + `${digits.slice(0, -6)}.${digits.slice(-6)}`.replace(/\.?0*$/, "");
  }
  let [a, b] = [size, bottom];
  while (b) [a, b] = [b, a % b];
  return `${sign}${size / a}/${bottom / a}`;
}

// A stop is [x, y, p as written, the guarantee as written, the lines that give it].
function allStops({ stops, exact: { ends, scale, upper } }) {
  const bottom = 100n * BigInt(scale);
  const hundredths = Array.from({ length: 99 }, (_, index) => {
    const k = BigInt(index + 1);
    const heights = ends.flatMap((start, n) => (n % 2 ? [] : [BigInt(start) * (100n - k) + BigInt(ends[n + 1]) * k]));
    const worst = heights.reduce((a, b) => (a > b === upper ? a : b));
    const lines = heights.flatMap((height, n) => (height === worst ? [n] : []));
    return [Number(k) / 100, Number(worst) / Number(bottom), spell(k, 100n), spell(worst, bottom), lines];
  });
  return [...stops, ...hundredths.filter(([x]) => !stops.some((stop) => stop[0] === x))].sort((a, b) => a[0] - b[0]);
}

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

class Chart {
  constructor() {
    this.root = Object.assign(document.createElement("div"), { className: "ps-chart" });
    this.root.innerHTML = `
      <div class="ps-canvas" role="img"><div class="ps-rule"></div><div class="ps-plotly"></div><div class="ps-dot"></div><div class="ps-standin"></div></div>
      <input type="range" min="0" max="1" step="any"><p class="ps-readout"></p><i class="ps-swatch"></i>`;
    for (const part of ["canvas", "plotly", "rule", "dot", "standin", "readout", "swatch"]) this[part] = this.root.querySelector(`.ps-${part}`);
    this.slider = this.root.querySelector("input");
    this.slider.addEventListener("input", () => this.data && this.moveNear(this.slider.valueAsNumber));
    this.slider.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!by || !this.data) return;
      event.preventDefault();
      this.moveTo(Math.min(Math.max(this.stop + by, 0), this.stops.length - 1));
    });
    const drag = (event) => {
      if (!event.buttons || !this.data) return;
      const { l, r } = this.margin();
      const box = this.canvas.getBoundingClientRect();
      this.moveNear((event.clientX - box.left - l) / (box.width - l - r));
    };
    for (const type of ["pointerdown", "pointermove"]) this.canvas.addEventListener(type, drag);
    // The chart's own colour has a transition, so that a change of theme announces itself.
    this.root.addEventListener("transitionend", (event) => event.target === this.root && this.draw());
    new ResizeObserver(() => this.width !== this.root.clientWidth && this.draw()).observe(this.root);
  }

  update(data) {
    this.next = data;
    if (!this.plotly.data) this.showStandIn();
    this.draw();
  }

  // Until Plotly has drawn. `standIn` was escaped by the renderer. The slider works meanwhile.
  showStandIn() {
    this.adopt(this.next);
    this.root.classList.add("ps-waiting");
    this.canvas.style.height = `${this.height()}px`;
    this.standin.style.maxWidth = `${this.height() * STAND_IN_SHAPE}px`;
    this.standin.innerHTML = this.data.standIn;
  }

  // Plotly is slow, so it waits until the result has been painted. The old graph stays up until then.
  async draw() {
    if (this.due) return;
    this.due = true;
    const [Plotly] = await Promise.all([loadPlotly(this.next.script).catch(() => null), afterPaint()]);
    this.due = false;
    if (!this.root.isConnected) return void (this.width = null); // So that it is drawn on arrival.
    this.adopt(this.next);
    if (!Plotly) return; // The stand-in stays, and the next change tries again.
    const { data, layout } = JSON.parse(JSON.stringify(this.data.figure), (key, value) =>
      key.endsWith("color") ? this.colour(value.slice(1)) : GROWS.includes(key) ? value * this.zoom : value,
    );
    this.width = this.root.clientWidth;
    Object.assign(layout, { width: this.width, height: this.height() });
    Object.assign(layout.margin, this.margin());
    layout.font.family = getComputedStyle(this.root).fontFamily;
    const { title } = layout.yaxis;
    const room = layout.height - layout.margin.b + layout.margin.t; // It is centred on the axis.
    title.font = { size: Math.min(1.2 * layout.font.size, room / (LETTER_WIDTH * title.text.length)) };
    this.canvas.style.height = `${layout.height}px`;
    await Plotly.react(this.plotly, data, layout, { staticPlot: true });
    this.standin.replaceChildren();
    this.root.classList.remove("ps-waiting");
  }

  adopt(data) {
    const signature = JSON.stringify([data.stops, data.exact, data.start]);
    const sameLines = signature === this.signature;
    const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    Object.assign(this, { data, signature, zoom, stops: allStops(data) });
    this.canvas.ariaLabel = `Graph of expected pay-offs. ${data.description}`;
    this.slider.ariaLabel = `Drag ${data.variable}`;
    if (sameLines) this.moveTo(this.stop);
    else this.moveNear(data.start);
  }

  margin() {
    return Object.fromEntries([..."lrtb"].map((side) => [side, this.data.figure.layout.margin[side] * this.zoom]));
  }

  colour(name) {
    const theme = getComputedStyle(this.root).color;
    if (theme !== this.theme) Object.assign(this, { theme, colours: {} });
    if (!this.colours[name]) {
      this.swatch.style.color = `var(--ps-${name})`;
      this.colours[name] = getComputedStyle(this.swatch).color;
    }
    return this.colours[name];
  }

  // Beside the working, as tall as will fit on the screen under the matrix.
  height() {
    const board = this.root.closest(".st-key-board");
    if (!board || getComputedStyle(board.parentElement).position !== "sticky") return HEIGHT.phone;
    const above = this.root.getBoundingClientRect().top - board.getBoundingClientRect().top;
    return Math.round(Math.min(Math.max(innerHeight - above - (this.zoom > 1 ? HEIGHT.presenting * this.zoom : HEIGHT.reserved), HEIGHT.least), HEIGHT.most * this.zoom));
  }

  moveNear(p) {
    const gaps = this.stops.map(([x]) => Math.abs(x - p));
    this.moveTo(gaps.indexOf(Math.min(...gaps)));
  }

  moveTo(stop) {
    const { figure, variable, promise, names } = this.data;
    const [x, y, p, amount, lines] = this.stops[(this.stop = stop)];
    const { l, r, t, b } = this.margin();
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
