// HTML that the server wrote and escaped, brought up to date in place. An edit changes a few numbers
// in the working, and the browser then lays out and paints only those.

function patchChildren(old, fresh) {
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((node, k) => {
    const there = olds[k];
    if (!there) old.append(node);
    else if (there.isEqualNode(node)) return;
    else if (there.cloneNode().isEqualNode(node.cloneNode())) patchChildren(there, node);
    else there.replaceWith(node);
  });
  for (const spare of olds.slice(freshes.length)) spare.remove();
}

export function patch(holder, html) {
  if (holder.source === html) return;
  holder.source = html;
  patchChildren(holder, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}

function showText(parent, html) {
  patch((parent.holder ??= parent.appendChild(element("div", { class: "ps-text" }))), html);
}
