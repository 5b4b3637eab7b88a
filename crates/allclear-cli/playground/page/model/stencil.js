/** A pattern on a square with room to draw around it. */

const SMALLEST_SIDE = 5;
/** `row-column` has no drawing, so as much of it is shown as fits. */
const ROW_COLUMN = ["..*..", "..*..", "*****", "..*..", "..*.."];

/** @param {string[] | null} pattern */
export function stencil(pattern) {
  const rows = pattern ?? ROW_COLUMN;
  const side = Math.max(SMALLEST_SIDE, rows.length, rows[0].length);
  const [top, left] = [(side - rows.length) / 2, (side - rows[0].length) / 2];
  const isMarked = (/** @type {number} */ cell) =>
    rows[Math.floor(cell / side) - top]?.[(cell % side) - left] === "*";
  return { side, marks: Array.from({ length: side * side }, (_, cell) => isMarked(cell)) };
}

/**
 * The pattern with one cell of its stencil changed, and without the blank room around it.
 * @param {string[] | null} pattern
 * @param {number} cell
 */
export function toggled(pattern, cell) {
  const { side, marks } = stencil(pattern);
  const drawn = marks
    .map((isMarked, other) => (isMarked !== (other === cell) ? "*" : "."))
    .join("");
  let rows = Array.from({ length: side }, (_, y) => drawn.slice(y * side, (y + 1) * side));
  const count = (/** @type {string[]} */ rows) => rows.join("").split("*").length;
  while (rows.length > 3) {
    const inner = rows.slice(1, -1).map((row) => row.slice(1, -1));
    if (count(inner) < count(rows)) break;
    rows = inner;
  }
  return rows;
}
