// Lays out what pdf.py sends. Strings are only ever shown: nothing here evaluates them.

#let paper = json(bytes(sys.inputs.paper))
#let muted = rgb("4A5561")
#let hairline = 0.4pt + black
#let indent = 2.2em
#let size = if paper.compact { 9.5pt } else { 11pt }

#set document(title: paper.title.replace("\u{200B}", ""))
#set text(font: "New Computer Modern", size: size, lang: "en", region: "gb", hyphenate: false, ligatures: false)
#set text(top-edge: 0.72em, bottom-edge: -0.2em)
#set par(leading: 0.42em, spacing: 0.75em)
#set block(spacing: 0.85em)
#set page(paper: "a4", margin: (x: 20mm, top: 18mm, bottom: 22mm))
#let area = (width: 170mm, height: 257mm) // Inside those margins.
#show heading: set text(size: size)

// Words and maths

#let signs = (
  "+": $+$, "-": $-$, "~": math.class("unary", sym.minus), "*": $times$, "/": $slash$, "=": $=$, "!=": $!=$,
  "<=": $<=$, ">=": $>=$, "<": $<$, ">": $>$, "(": $\($, ")": $\)$, ",": $,$,
)

#let formula(tokens) = for (kind, ..rest) in tokens {
  if kind == "sign" { signs.at(rest.at(0)).body }
  else if kind == "digits" { rest.at(0) }
  else if kind == "over" { math.frac([#formula(rest.at(0))], [#formula(rest.at(1))]) }
  else {
    let (letter, index) = rest
    let base = if letter.clusters().len() == 1 { [#symbol(letter)] } else { math.italic(letter) }
    if index == none { base } else { math.attach(base, b: str(index)) }
  }
}

#let spelt(parts, large: false) = for part in parts {
  if type(part) == str and part.len() > 400 { part }
  else if type(part) == str { part.split("\u{200B}").map(piece => [#piece]).join(h(0.001pt)) }
  else if type(part) == dictionary { strong(spelt(part.strong, large: large)) }
  else if part != () {
    let body = formula(part)
    let stacked = part.any(token => token.at(0) == "over")
    let equation = math.equation(if large and stacked { math.display(body) } else { body })
    // Without the bounds, a fraction would stand out of its line and touch the next.
    if stacked { equation = text(top-edge: "bounds", bottom-edge: "bounds", equation) }
    if part.len() in range(2, 8) { box(equation) } else { equation }
  }
}

#let shrunk(body) = layout(room => {
  let wide = measure(body).width
  if wide <= room.width { body } else { scale(room.width / wide * 100%, reflow: true, box(width: wide, body)) }
})

#let equations(rows, wide) = block(inset: (left: indent), breakable: false, (if wide { shrunk } else { block })(grid(
  columns: 4, align: (left + horizon, right + horizon, left + horizon, left + horizon), row-gutter: 0.55em,
  ..for (label, before, after, note) in rows {(
    [#spelt(label)#if label != () { h(1em) }],
    spelt((before,), large: true),
    spelt((if after != () { (("digits", ""),) + after } else { () },), large: true),
    [#if note != () { h(1.5em) }#text(muted, spelt(note))],
  )},
)))

// Tables. No mark is colour alone.

#let struck(body) = layout(room => {
  let body = box(inset: (x: 4pt), text(muted, body))
  let (width, height) = measure(body, width: room.width)
  box(body + place(top + left, line(start: (0pt, height), end: (width, 0pt), stroke: 0.45pt + rgb("B3261E"))))
})
#let ringed(body) = box(stroke: 0.9pt, radius: 0.7em, inset: (x: 0.4em), outset: (y: 0.2em), strong(body))
#let barred(side, body) = box(stroke: ((side): 1.1pt), inset: (x: 0.15em), outset: (y: 0.14em), strong(body))
#let marks = (
  focus: body => box(stroke: 0.5pt, fill: luma(228), inset: (x: 0.25em), outset: (y: 0.17em), strong(body)),
  row-minimum: barred.with("bottom"),
  row-reply: barred.with("bottom"),
  column-maximum: barred.with("top"),
  column-reply: barred.with("top"),
  saddle: ringed,
  pivot: ringed,
  equilibrium: ringed,
  struck: struck,
  chosen: body => [#strong(body)~#text(0.8em, "★")],
)

#let tabled(caption, rows, widths, prose, long, size) = {
  let cell(i, j, parts, roles, note, ruled, heavy) = {
    let body = [#spelt(parts, large: not prose)]
    if parts in ((), ("\u{A0}",)) and roles in ((), ("objective",)) { body = h(1.2em) }
    if parts == ("\u{A0}",) { body = box(width: 2.1em, height: 1.7em) }
    for role in roles { if role in marks and parts != () { body = marks.at(role)(body) } }
    if note != "" { body += text(0.75em, [~(#note)]) }
    let stroke = if prose { (bottom: if i == 0 { hairline } else { 0.3pt + luma(190) }) }
      else if ruled { (rest: hairline, top: if heavy { 1.2pt } else { hairline }) }
    table.cell(body, stroke: if stroke == none { (:) } else { stroke })
  }
  let cells = rows.enumerate().map(((i, row)) => row.enumerate().map(((j, entry)) => cell(i, j, ..entry)))
  let body = table(
    columns: widths.map(width => if width == none { auto } else { (width + 1.1) * 1em }),
    align: if prose { left + horizon } else { center + horizon },
    inset: (x: 0.55em, y: 0.36em), stroke: none,
    table.header(..cells.first()), ..cells.slice(1).flatten(),
  )
  if caption != () { block(sticky: true, below: 0.45em, width: 100%, align(center, text(0.92em, emph(spelt(caption))))) }
  // The size is an estimate, so the table may borrow from the margins.
  block(width: 100%, breakable: long, below: 1em, align(center, {
    if size == none { shrunk(body) } else { pad(x: -12mm, text(size * 1em, body)) }
  }))
}

// Drawings

#let unit = paper.unit * 1pt
#let point(spot) = spot.map(length => length * unit)
#let faded(colour, strength) = rgb(colour).transparentize((1 - strength) * 100%)
#let shapes = (
  stroke: (colour, spots, width, dashes, strength) => place(curve(
    stroke: (
      paint: faded(colour, strength), thickness: width * unit, join: "round",
      dash: if dashes != () { dashes.map(length => length * unit) },
    ),
    ..spots.slice(0, 1).map(spot => curve.move(point(spot))), ..spots.slice(1).map(spot => curve.line(point(spot))),
  )),
  patch: (colour, spots, strength, outlined) => place(polygon(
    fill: faded(colour, strength), stroke: if outlined { 1.2 * unit }, ..spots.map(point),
  )),
  dot: (colour, (x, y), radius, open) => place(dx: (x - radius) * unit, dy: (y - radius) * unit, circle(
    radius: radius * unit, fill: if open { white } else { rgb(colour) }, stroke: 2 * unit + rgb(colour),
  )),
  label: (colour, (x, y), words, side, backed) => context {
    let body = box(fill: if backed { white }, outset: 1pt, text(15 * unit, rgb(colour), spelt(words, large: true)))
    let (width, height) = measure(body)
    let share = (start: 0, middle: 0.5, end: 1).at(side)
    place(dx: x * unit - share * width, dy: y * unit - height / 2, box(width: width + 1pt, body))
  },
)

#let drawn(width, height, all, description) = block(width: 100%, breakable: false, spacing: 1em, align(center, shrunk(
  figure(alt: description, box(width: width * unit, height: height * unit, {
    set align(top + left)
    for (kind, ..rest) in all { shapes.at(kind)(..rest) }
  })),
)))

#let code(side, size, runs) = box(width: side * 1pt, height: side * 1pt, place(top + left, curve(fill: black, ..{
  let at(x, y) = (x * side / size * 1pt, y * side / size * 1pt)
  for (x, y, length) in runs {(
    curve.move(at(x, y)), curve.line(at(x + length, y)), curve.line(at(x + length, y + 1)), curve.line(at(x, y + 1)),
    curve.close(mode: "straight"),
  )}
})))

// The page

#let labelled(label, body, aside) = grid(
  columns: (indent, 1fr, auto), label, body,
  grid.cell(align: bottom, if aside != "" { h(1em) + text(10pt, weight: "bold", aside) }),
)

#let ruling = 8mm
#let ruled(count) = pad(left: indent, for _ in range(count) {
  let dots = (paint: luma(120), thickness: 0.5pt, dash: "dotted")
  block(width: 100%, height: ruling, spacing: 0pt, breakable: false, stroke: (bottom: dots))
})

#let kinds = (
  paragraph: (words, leads) => block(sticky: leads, par(spelt(words))),
  scored: (words, marks, leads) => block(sticky: leads, spacing: 0.6em, grid(
    columns: (1fr, 5em), par(spelt(words)), grid.cell(align: right + bottom, text(10pt, weight: "bold", marks)),
  )),
  equations: equations,
  table: tabled,
  drawing: drawn,
  title: (words, subtitle) => {
    pagebreak(weak: true)
    heading(level: 1, text(18pt, spelt(words)))
    if subtitle != () { block(text(muted, spelt(subtitle))) }
    block(above: 0.6em, line(length: 100%, stroke: 0.8pt))
  },
  heading: (label, words, major, aside) => block(sticky: true, width: 100%, above: if major and not paper.compact { 2em } else { 1.4em }, below: 0.7em, {
    if major { block(below: 0.6em, line(length: 100%, stroke: hairline)) }
    show heading: it => text(if major { size + 1.5pt } else { size }, weight: "bold", it.body)
    let body = heading(level: 2, if major { [#label#h(0.8em)#text(10pt, muted, weight: "regular", spelt(words))] } else { spelt(words) })
    if major { grid(columns: (1fr, auto), align: bottom, body, text(10pt, aside)) }
    else { grid(columns: (auto, 1fr), box(inset: (right: 0.8em), strong(label)), body) }
  }),
  note: words => block(text(10pt, emph(spelt(words)))),
  prompt: (label, words, aside, leads) => block(sticky: leads, above: 1.1em, labelled(strong(label), spelt(words), aside)),
  scheme: (label, words, marks, total, leads) => block(sticky: leads, above: if label != "" { 0.9em } else { 0.5em }, below: 0.5em, grid(
    columns: (indent, 1fr, auto, 2.6em), align: (left, left, right + bottom, right + bottom),
    strong(label), par(spelt(words)), h(2em) + strong(marks), total,
  )),
  // Whatever is left at the foot of a page is shared out as more lines.
  lines: count => {
    block(above: 0pt, below: 0pt, ruled(count))
    block(above: 0pt, height: count * 1fr, layout(room => ruled(calc.floor(room.height / ruling))))
  },
  blanks: shares => block(above: 2em, below: 1.2em, grid(
    columns: shares.map(((_, share)) => share * 1fr), column-gutter: 1em,
    ..shares.map(((caption, _)) => [#caption #box(width: 1fr, stroke: (bottom: hairline))]),
  )),
  link: (paragraphs, url, shown, side, size, runs) => block(breakable: false, grid(
    columns: (1fr, auto), column-gutter: 0.8em, align: horizon,
    {
      for words in paragraphs { par(text(10pt, spelt(words))) }
      par(link(url, text(7.5pt, font: "DejaVu Sans Mono", spelt(shown))))
    },
    if size > 0 { link(url, code(side, size, runs)) },
  )),
)

#let inner(item) = if item.first() == "group" { item.at(1).first() } else { () }
#let opening(item) = if inner(item) == () { item } else { opening(inner(item).first()) }

// Fills the page under its title: a little smaller if that is enough, and otherwise in two columns.
#let one-page(body) = context {
  let (room, gutter, tallest) = (area.height - 24mm, 9mm, 80mm) // A column may end `tallest` early.
  let tall(width) = measure(block(width: width, body)).height
  let sizes(from, to) = range(from, to - 1, step: -6).map(percent => percent / 100)
  let whole(size, inner) = scale(size * 100%, reflow: true, block(width: area.width / size, height: room / size, inner))
  let one = sizes(100, 82).find(size => tall(area.width / size) <= room / size)
  let two = if one == none { sizes(94, 52).find(size => tall((area.width / size - gutter) / 2) <= 2 * room / size - tallest) }
  if one not in (none, 1) { whole(one, body) } else if two != none { whole(two, columns(2, gutter: gutter, body)) } else { body }
}
// Its tables are measured, because their estimated sizes are for the full width.
#let measured(item) = if item.first() == "table" { (..item.slice(0, -1), none) } else { item }

#let shown(items) = for (kind, ..rest) in items {
  if kind == "page" { one-page(shown(rest.first().map(measured))) } else if kind != "group" { kinds.at(kind)(..rest) } else {
    let (columns, title, leads) = rest
    let body = grid(columns: (1fr,) * columns.len(), column-gutter: 1.5em, ..columns.map(shown))
    let opens = columns.len() == 1 and opening((kind, columns)).first() == "heading"
    if title == "" { block(breakable: false, sticky: leads, above: if opens { 2em } else { 1.1em }, body) }
    else { block(breakable: false, width: 100%, stroke: 0.6pt, inset: 0.8em, radius: 2pt, block(strong(title)) + body) }
  }
}

// A long paper is set in volumes, each of which knows how many pages came before it, but not how many follow.
#let before = sys.inputs.before
#let numbered() = if before == "" { counter(page).display("1 of 1", both: true) } else { str(int(before) + here().page()) }
#set page(footer: context text(8.5pt, muted, grid(
  columns: (1fr, auto), column-gutter: 2em, spelt((paper.title,)), [Page #numbered()],
)))

#shown(paper.items)
#if sys.inputs.footnote != "" { v(1em) + (kinds.note)((sys.inputs.footnote,)) }
#v(1000fr) // The last page needs no more lines.
