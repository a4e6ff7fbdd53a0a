/** What a module's default export is called with. `parentElement` lasts while the part keeps its place. */
interface Part<Data> {
  key: string;
  data: Data;
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}
