// The "Add to plan" button. It sends the address as it is now, because an edit does not redraw the menu.
// A question in endless Practice has no address, so the stored progress, which names it, goes too.

import { channel } from "../outbox/outbox.js";
import { readText } from "../outbox/storage.js";

const SAID_MS = 8000;
const mail = channel("add_to_plan");
const root = Object.assign(document.createElement("div"), {
  className: "ps-add-to-plan",
  innerHTML: `<style>
    .ps-add-to-plan button { padding: 0.15rem 0.7rem; border: 1px solid var(--ps-faint); border-radius: 0.5rem; background: none; color: inherit; font: inherit; font-size: 0.9rem; cursor: pointer; }
    .ps-add-to-plan p { margin: 0.2rem 0 0; font-size: 0.85rem; }
  </style><button type="button">Add to plan</button><p role="status"></p>`,
});
const [, button, status] = root.children;
let timer = 0;

button.addEventListener("click", () => {
  if (!mail.waiting.length) mail.send({ address: location.href, progress: readText("browser", "playsafe-practice") });
});

/** @param {Part<{said: string, receipt: import("../outbox/outbox.js").Receipt}>} part */
export default function (part) {
  if (root.parentElement !== part.parentElement) part.parentElement.append(root);
  if (!mail.connect(part, part.data.receipt).length) return;
  status.textContent = part.data.said;
  clearTimeout(timer);
  timer = setTimeout(() => (status.textContent = ""), SAID_MS);
}
