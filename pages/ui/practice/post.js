// The student's stored progress, and the messages that carry it to the marker and back. See question_panel.py.

import { channel } from "../outbox/outbox.js";
import { readJson, readText, writeText } from "../outbox/storage.js";

const PROGRESS_KEY = "playsafe-practice";
const TYPING_KEY = "playsafe-typing";
const OWN_KEY = "playsafe-own-answers";
const QUESTIONS_KEPT = 40;

// What has been typed but perhaps not checked, for each part of each recent question.
export class Typing {
  all() {
    return { ...readJson("tab", TYPING_KEY) };
  }

  get(question, part) {
    const typed = this.all()[`q${question}`]?.[part];
    return Array.isArray(typed) ? typed : null;
  }

  set(question, part, typed) {
    const { [`q${question}`]: parts, ...others } = this.all();
    const kept = [...Object.entries(others).slice(1 - QUESTIONS_KEPT), [`q${question}`, { ...parts, [part]: typed }]];
    writeText("tab", TYPING_KEY, JSON.stringify(Object.fromEntries(kept)));
  }

  // What was typed for the visitor's own game, by each part's key. A game with most entries changed is a new one.
  carried(cells) {
    const stored = readJson("tab", OWN_KEY);
    if (stored?.version !== 1 || !Array.isArray(stored.cells) || stored.cells.length !== cells.length) return {};
    const changed = cells.filter((cell, k) => cell !== stored.cells[k]).length;
    const parts = Object.entries(stored.parts ?? {}).filter(([, typed]) => Array.isArray(typed));
    return 2 * changed <= cells.length ? Object.fromEntries(parts) : {};
  }

  carry(cells, key, typed) {
    writeText("tab", OWN_KEY, JSON.stringify({ version: 1, cells, parts: { ...this.carried(cells), [key]: typed } }));
  }
}

// Each message carries the progress as the one before it left it, so they go one at a time.
export class Post {
  mail = channel("practice", { oneAtATime: true, attach: () => ({ stored: readText("browser", PROGRESS_KEY) }) });
  typing = new Typing();

  get waiting() {
    return this.mail.waiting;
  }

  send(message) {
    if (JSON.stringify(this.waiting.at(-1)?.body) !== JSON.stringify(message)) this.mail.send(message); // Not a double click.
  }

  // Returns the message that this answers, if any.
  hear(part) {
    const [answered] = this.mail.acknowledge(part.data.receipt);
    if (answered) writeText("browser", PROGRESS_KEY, part.data.stored);
    if (answered?.body?.action === "clear") for (const key of [TYPING_KEY, OWN_KEY]) writeText("tab", key, null);
    this.mail.connect(part, part.data.receipt);
    return answered?.body;
  }
}
