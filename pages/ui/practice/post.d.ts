/** What has been typed for each part of each recent question, kept with the tab. */
export class Typing {
  get(question: string, part: number): string[] | null;
  set(question: string, part: number, typed: string[]): void;
}
