// Moving round the grid as in a spreadsheet. Returns the [row, column] that a key leads to, or null if the
// key should do what it does in any text field.

function destination(event, row, column, cells, runStart) {
  const [height, width] = [cells.length, cells[0].length];
  const field = event.target;
  const back = event.shiftKey;
  const isName = row < 0 || column < 0;
  const whole = field.selectionStart === 0 && field.selectionEnd === field.value.length;
  const caretAt = (place) => whole || (field.selectionStart === place && field.selectionEnd === place);
  switch (event.key) {
    case "ArrowUp":
      return back ? null : [row - 1, column];
    case "ArrowDown":
      return back ? null : [row + 1, column];
    case "ArrowLeft":
      return !back && caretAt(0) ? [row, column - 1] : null;
    case "ArrowRight":
      return !back && caretAt(field.value.length) ? [row, column + 1] : null;
    case "Tab": {
      // Through the numbers in reading order, passing over the names; off either end, out of the grid.
      const next = row * width + column + (back ? -1 : 1);
      return isName || next < 0 || next >= height * width ? null : [Math.floor(next / width), next % width];
    }
    case "Enter": {
      if (row < 0) return column + 1 < width ? [-1, column + 1] : [0, -1];
      if (column < 0) return row + 1 < height ? [row + 1, -1] : [0, 0];
      if (back) return [Math.max(row - 1, 0), column];
      // After a run of Tabs, back to where the run began; otherwise down, then on to the next column.
      if (row + 1 < height) return [row + 1, runStart ?? column];
      return runStart === null && column + 1 < width ? [0, column + 1] : [row, column];
    }
    default:
      return null;
  }
}

// The next empty cell in reading order, going round to the start if need be.
function nextEmpty(cells, row, column) {
  const width = cells[0].length;
  const empty = cells.flat().flatMap((text, k) => (text.trim() || k === row * width + column ? [] : [k]));
  const next = empty.find((k) => k > row * width + column) ?? empty[0];
  return next === undefined ? null : [Math.floor(next / width), next % width];
}
