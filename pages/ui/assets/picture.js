// A drawing, as lessons/render/html.py wrote and escaped it. st.html would strip the SVG.

export default function ({ parentElement, data }) {
  const holder = (parentElement.holder ??= parentElement.appendChild(document.createElement("div")));
  if (holder.source !== data.html) holder.innerHTML = holder.source = data.html;
}
