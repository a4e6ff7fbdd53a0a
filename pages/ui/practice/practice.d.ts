/** A question on the page. practice.js predates the type checks, so its interface is declared here. */
export class DeskView {
  constructor(post: { send(message: object): void; readonly waiting: unknown[]; typing: object });
  root: HTMLElement;
  question: string | null;
  /** `data` is as `question_panel.py` makes it, and `answered` is the message that has just been acknowledged. */
  draw(data: object, answered?: object | null): void;
}
