// Every message for the server waits here until it is acknowledged. inbox.py is the other half.
//
// A message is first sent through its own part of the page, so that only that part's fragment runs. A retry goes
// through the frame and runs the whole page, because the fragment may have gone. Sending anything restarts the
// server's script, so there is no retry while it runs.

import { onReconnecting, onTraffic, scriptIsRunning, showOutOfDate } from "./connection.js";
import { isSlot, readJson, readSlots, writeSlot, writeText } from "./storage.js";

/**
 * @typedef {import("./storage.js").Scope} Scope
 * @typedef {{id: string, body: any}} Message
 *
 * @typedef {object} Receipt What `Inbox.receipt` returns.
 * @property {string} session
 * @property {Record<string, string>} acknowledged The id of the last message applied, for each channel.
 * @property {[number, Scope, string, string | null][]} writes Changes to the slots, numbered in order.
 * @property {boolean} wantsSlots
 *
 * @typedef {object} Options
 * @property {(body: any) => boolean} [lasting] Which messages outlast the tab: see `takeOver`. The rest survive a reload,
 *   but not the opening of a new link.
 * @property {boolean} [greys] The page's answers are out of date while a message waits.
 * @property {boolean} [oneAtATime] A message is held back until the one before it is acknowledged.
 * @property {() => object} [attach] Fields added to a message's body each time that it is sent.
 */

const OUT_OF_DATE_MS = 1000;
const RETRY_MS = [2000, 4000, 8000]; // The last is repeated.
const SILENCE_MS = 5000; // A widget of Streamlit's own that has had no answer may be in a fragment that has gone.
const LONGEST_RUN_MS = 30_000; // After this, retry even though the script seems to be running.
const CHECK_MS = 100;
const BATCH = 100; // As in inbox.py.

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
/** The page was reloaded, or brought back after the browser had put it to sleep. It is not a new link. */
export const reloaded = navigation?.type === "reload" || navigation?.type === "back_forward";
const newId = () => crypto.getRandomValues(new BigUint64Array(2)).reduce((a, b) => a + b.toString(36), "");
/** @param {any} stored */
const isMessage = (stored) => typeof stored?.id === "string" && /^\w{1,64}$/.test(stored.id) && "body" in stored;
/** @param {Message[]} messages @param {Message} message */
const isAmong = (messages, message) => messages.some(({ id }) => id === message.id);

/** @type {Map<string, Channel>} */
const channels = new Map();
/** @type {string[]} The server's sessions, of which the last is current. A restart makes a new one. */
const sessions = [];
export const currentSession = () => sessions.at(-1);
let written = 0; // The number of the last write to the slots.
let serial = 0; // Of the last envelope.
let sentAt = 0;
let activeAt = 0; // When something was last sent, or the script last seen running.
let retries = 0;
let silentSince = Infinity; // When the socket sent something that has had no reply of any kind.
let checking = 0;

class Channel {
  /** @type {Message[]} */
  waiting = [];
  /** @type {Part<unknown> | undefined} */
  part;
  /** @type {Set<string>} Ids that this session has been sent. */
  sent = new Set();
  unansweredSince = Infinity;
  delay = 0; // The timer of a message that is being held back.

  /** @param {string} name @param {Options} options */
  constructor(name, options) {
    this.key = `playsafe-outbox:${name}`;
    this.name = name;
    this.options = options;
    this.keep(navigation?.type === "reload" ? this.read("tab") : []);
  }

  /** Whether it has messages, and its part is on the page. Otherwise they wait for the part to come back. */
  get active() {
    return this.waiting.length > 0 && Boolean(this.part?.parentElement.isConnected);
  }

  /**
   * Call this each time that the part is drawn. Returns the messages that have just been acknowledged.
   * @param {Part<unknown>} part @param {Receipt} receipt
   */
  connect(part, receipt) {
    if (part.parentElement !== this.part?.parentElement) this.sent.clear(); // A change of page loses messages.
    this.part = part;
    const done = this.acknowledge(receipt);
    readReceipt(receipt);
    this.flush();
    return done;
  }

  /** Add a message. It goes once those already sent have been acknowledged. @param {unknown} body */
  send(body) {
    const message = { id: newId(), body };
    if (this.options.lasting?.(body)) this.write("browser", [...this.read("browser"), message]);
    this.keep([...this.waiting, message]);
    this.flush();
  }

  /** Send the lasting messages that other tabs have left waiting, and forget those that they have sent for this one. */
  takeOver() {
    const shared = this.read("browser");
    const kept = this.waiting.filter((each) => !this.options.lasting?.(each.body) || isAmong(shared, each));
    this.keep([...kept, ...shared.filter((each) => !isAmong(kept, each))]);
    this.flush();
  }

  /** Send a message that makes all the earlier ones needless. @param {unknown} body @param {number} wait In ms. */
  replace(body, wait = 0) {
    this.keep([{ id: newId(), body }]);
    this.flushAfter(wait);
  }

  /** Change how long a message from `replace` is held back. @param {number} wait */
  flushAfter(wait) {
    clearTimeout(this.delay);
    this.delay = setTimeout(() => {
      this.delay = 0;
      this.flush();
    }, wait);
  }

  /** Give up on the waiting messages. */
  clear() {
    this.keep([]);
  }

  flush() {
    if (this.active && !this.delay && !this.sent.has(this.waiting[0].id)) post(this.part);
    check();
  }

  /** @param {Receipt} receipt */
  acknowledge(receipt) {
    const last = receipt.acknowledged[this.name];
    const done = this.waiting.slice(0, this.waiting.findIndex(({ id }) => id === last) + 1);
    if (this.sent.delete(last)) [this.unansweredSince, retries] = [Infinity, 0];
    if (done.length) this.keep(this.waiting.slice(done.length));
    if (done.some(({ body }) => this.options.lasting?.(body))) {
      this.write("browser", this.read("browser").filter((each) => !isAmong(done, each)));
    }
    return done;
  }

  /** @param {Message[]} messages */
  keep(messages) {
    this.waiting = messages;
    if (!messages.length) this.unansweredSince = Infinity;
    // The slots are read afresh for each session, and a request to run the page means nothing after a reload.
    if (this.name === "slots" || this.name === "frame") return;
    this.write("tab", messages);
  }

  /** @param {Scope} scope @returns {Message[]} */
  read(scope) {
    const stored = /** @type {any} */ (readJson(scope, this.key));
    return stored?.version === 1 && Array.isArray(stored.messages) ? stored.messages.filter(isMessage) : [];
  }

  /** @param {Scope} scope @param {Message[]} messages */
  write(scope, messages) {
    writeText(scope, this.key, messages.length ? JSON.stringify({ version: 1, messages }) : null);
  }

  /** The messages for the next envelope. */
  take() {
    const { oneAtATime, attach } = this.options;
    const batch = this.waiting.slice(0, oneAtATime ? 1 : BATCH);
    if (batch.length) this.unansweredSince = Math.min(this.unansweredSince, performance.now());
    this.sent = new Set(batch.map(({ id }) => id));
    return attach ? batch.map(({ id, body }) => ({ id, body: { ...body, ...attach() } })) : batch;
  }
}

/** The channel with this name, which Python reads with `Inbox.receive`. @param {string} name @param {Options} options */
export function channel(name, options = {}) {
  const found = channels.get(name) ?? new Channel(name, options);
  channels.set(name, found);
  return found;
}

/** The frame connects this on every page. It is outside every fragment. */
export const frame = channel("frame");
const slots = channel("slots"); // It has no part: its message travels with any other.

const runPage = () => frame.replace("run");
const offerSlots = () => slots.keep([{ id: newId(), body: readSlots() }]);
const active = () => [...channels.values()].filter((each) => each.active);
/** Nothing that has been asked of the server is still to be drawn. */
export const settled = () => !scriptIsRunning() && !active().length;

/** Send everything that is waiting, in one envelope. @param {Part<unknown> | undefined} part */
function post(part) {
  const mail = Object.fromEntries([slots, ...active()].map((each) => [each.name, each.take()]));
  sentAt = activeAt = performance.now();
  const hasPlotly = "Plotly" in window;
  part?.setStateValue("mail", { session: sessions.at(-1), serial: ++serial, written, hasPlotly, channels: mail });
}

/** @param {Receipt} receipt */
function readReceipt(receipt) {
  if (!sessions.includes(receipt.session)) {
    sessions.push(receipt.session);
    written = retries = 0;
    offerSlots();
    for (const each of channels.values()) each.sent.clear(); // It ignored what was sent to the old one.
  }
  if (receipt.session !== sessions.at(-1)) return;
  slots.acknowledge(receipt);
  for (const [number, scope, name, text] of receipt.writes) {
    if (number > written) writeSlot(scope, name, text);
    written = Math.max(written, number);
  }
  if (receipt.wantsSlots && slots.waiting.length && !frame.waiting.length) runPage();
}

// Runs ten times a second, but only while something is unanswered.
function check() {
  const [now, waiting] = [performance.now(), active()];
  clearTimeout(checking);
  const greying = waiting.filter((each) => each.options.greys).map((each) => each.unansweredSince);
  showOutOfDate(now - Math.min(silentSince, ...greying) > OUT_OF_DATE_MS);
  if (!waiting.length && silentSince === Infinity) return;
  checking = setTimeout(check, CHECK_MS);
  if (scriptIsRunning() && now - sentAt < LONGEST_RUN_MS) activeAt = now;
  if (now - activeAt < RETRY_MS[Math.min(retries, RETRY_MS.length - 1)]) return;
  if (waiting.some((each) => !each.delay)) {
    retries += 1;
    post(frame.part);
  } else if (!waiting.length && now - silentSince > SILENCE_MS) runPage();
}

onReconnecting(runPage); // A new session knows none of the page's fragments until the whole page has run.
onTraffic(
  () => {
    silentSince = Math.min(silentSince, performance.now());
    clearTimeout(checking);
    checking = setTimeout(check, CHECK_MS);
  },
  () => (silentSince = Infinity),
);
addEventListener("storage", ({ key }) => isSlot(key) && offerSlots()); // Another tab has changed a slot.
