/** Make `holder` show `html`, changing only the nodes that differ. */
export function patch(holder: HTMLElement, html: string): void;
