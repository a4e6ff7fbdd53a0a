// A picture: a graph (chart.js), or HTML that lessons/render/html.py wrote and escaped. st.html would strip SVG.

function showPicture(parent, { graph, html = "" }) {
  const holder = (parent.holder ??= document.createElement("div"));
  patch(holder, html);
  if (graph) parent.chart ??= new Chart();
  const wanted = graph ? parent.chart.root : holder;
  if (!wanted.parentNode) {
    (graph ? holder : parent.chart?.root)?.remove();
    parent.append(wanted);
  }
  if (graph) parent.chart.update(graph);
}
