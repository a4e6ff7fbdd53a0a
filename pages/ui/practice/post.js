// The student's stored progress, and the messages that carry it to the marker and back. See desk.py.

const PROGRESS_KEY = "playsafe-practice";
const TYPING_KEY = "playsafe-typing";
const RESEND_MS = 2500;
const QUESTIONS_KEPT = 40;

// Storage may be switched off or full. Then things last only until the page is closed.
class Shelf {
  held = null;
  broken = false;

  constructor(storage, key) {
    Object.assign(this, { storage, key });
  }

  read() {
    try {
      if (!this.broken) return window[this.storage].getItem(this.key);
    } catch {
      this.broken = true;
    }
    return this.held;
  }

  write(text) {
    this.held = text;
    try {
      if (text === null) window[this.storage].removeItem(this.key);
      else window[this.storage].setItem(this.key, text);
    } catch {
      this.broken = true;
    }
  }
}

// What has been typed but perhaps not checked, for each part of each recent question.
class Typing extends Shelf {
  all() {
    try {
      return { ...JSON.parse(this.read()) };
    } catch {
      return {};
    }
  }

  get(question, part) {
    const typed = this.all()[`q${question}`]?.[part];
    return Array.isArray(typed) ? typed : null;
  }

  set(question, part, typed) {
    const { [`q${question}`]: parts, ...others } = this.all();
    const kept = [...Object.entries(others).slice(1 - QUESTIONS_KEPT), [`q${question}`, { ...parts, [part]: typed }]];
    this.write(JSON.stringify(Object.fromEntries(kept)));
  }
}

// One message is out at a time, and is sent again until it is answered: a restart of the server loses it.
class Post {
  progress = new Shelf("localStorage", PROGRESS_KEY);
  typing = new Typing("sessionStorage", TYPING_KEY);
  waiting = [];
  timer = null;
  shown = null; // The last question drawn, on any page.
  deliver = () => {};

  send(message) {
    const { number, ...last } = this.waiting.at(-1) ?? {};
    if (JSON.stringify(last) === JSON.stringify(message)) return; // A double click.
    this.waiting.push({ ...message, number: Math.random().toString(36).slice(2) });
    if (this.waiting.length === 1) this.flush();
  }

  flush() {
    clearTimeout(this.timer);
    if (!this.waiting.length) return;
    this.deliver({ ...this.waiting[0], stored: this.progress.read() });
    this.timer = setTimeout(() => this.flush(), RESEND_MS);
  }

  // Returns the message that this answers, if any.
  hear({ heard, stored }) {
    if (!this.waiting.length || this.waiting[0].number !== heard) return null;
    const answered = this.waiting.shift();
    this.progress.write(stored);
    if (answered.action === "clear") this.typing.write(null);
    this.flush();
    return answered;
  }
}
