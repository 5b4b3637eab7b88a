/** Edits of a puzzle document. Each returns a new one, without the par, which no longer holds. */

/** @import { Puzzle, Row } from "./types.js" */

/** @typedef {(string | number)[][]} Marks A land's characters, or a panel's numbers and "_". */
/** @typedef {(marks: Marks) => Marks} Change */

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Puzzle>} keys
 * @returns {Puzzle}
 */
export function withKeys(puzzle, keys) {
  return { ...puzzle, par: undefined, ...keys };
}

/**
 * Switches have one row, and the others a list of them.
 * @param {Puzzle} puzzle
 * @param {Row | Row[] | undefined} picture
 * @param {Change} change
 */
function changed({ kind }, picture, change) {
  const rows = /** @type {Row[]} */ (kind === "switches" ? [picture] : picture);
  const marks = change(
    rows.map((row) => [...row].map((mark) => (/\d/.test(`${mark}`) ? Number(mark) : mark))),
  );
  const written = /** @type {Row[]} */ (kind === "land" ? marks.map((row) => row.join("")) : marks);
  return kind === "switches" ? written[0] : written;
}

/**
 * @param {Puzzle} puzzle
 * @param {Change} change
 */
function changeStart(puzzle, change) {
  const key = puzzle.kind === "switches" ? "start" : "grid";
  return withKeys(puzzle, { [key]: changed(puzzle, puzzle[key], change) });
}

/**
 * @param {Puzzle} puzzle
 * @param {Change} change
 */
function changeGoal(puzzle, change) {
  return goalName(puzzle) === "drawn"
    ? withKeys(puzzle, { goal: changed(puzzle, puzzle.goal, change) })
    : puzzle;
}

/**
 * @param {(mark: string | number, index: number) => string | number} replace
 * @returns {Change}
 */
function each(replace) {
  return (marks) => marks.map((row, y) => row.map((mark, x) => replace(mark, y * row.length + x)));
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
function cycle({ states = 2 }, cell) {
  return each((mark, index) => {
    if (index !== cell) return mark;
    return typeof mark === "number" ? (mark + 1) % states : ({ ".": "#", "#": "." }[mark] ?? mark);
  });
}

/** @param {Puzzle} puzzle */
export function goalName({ goal = "off" }) {
  return ["off", "on", "same"].find((name) => name === goal) ?? "drawn";
}

/** @type {Record<string, (puzzle: Puzzle, cell: number) => Puzzle>} */
export const TOOLS = {
  draw: (puzzle, cell) => changeStart(puzzle, cycle(puzzle, cell)),
  goal: (puzzle, cell) => changeGoal(puzzle, cycle(puzzle, cell)),
  vehicle: (puzzle, cell) =>
    changeStart(
      puzzle,
      each((mark, index) => (index === cell ? "@" : `${mark}`.replace("@", "."))),
    ),
  hole(puzzle, cell) {
    const toggle = each((mark, index) => (index !== cell ? mark : mark === "_" ? 0 : "_"));
    return changeGoal(changeStart(puzzle, toggle), toggle);
  },
};

/** @param {Puzzle} puzzle */
export function wipe(puzzle) {
  const blank = each((mark) => (typeof mark === "number" ? 0 : mark.replace("#", ".")));
  return withKeys(changeStart(puzzle, blank), { name: undefined });
}

/**
 * A vehicle that would be cut off moves to the last cell.
 * @param {Puzzle} puzzle
 * @param {number} rows
 * @param {number} cols
 */
export function resize(puzzle, rows, cols) {
  const blank = puzzle.kind === "land" ? "." : 0;
  /** @type {Change} */
  const crop = (marks) =>
    Array.from({ length: rows }, (_, y) =>
      Array.from({ length: cols }, (_, x) => marks[y]?.[x] ?? blank),
    );
  const resized = changeGoal(changeStart(puzzle, crop), crop);
  const hasLostVehicle = puzzle.kind === "land" && !`${resized.grid}`.includes("@");
  return hasLostVehicle ? TOOLS.vehicle(resized, rows * cols - 1) : resized;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} states
 */
export function withStates(puzzle, states) {
  const reduce = each((mark) => (typeof mark === "number" ? mark % states : mark));
  return withKeys(changeGoal(changeStart(puzzle, reduce), reduce), { states });
}

/**
 * A picture begins blank, with the start's holes.
 * @param {Puzzle} puzzle
 * @param {string} name
 */
export function withGoal(puzzle, name) {
  const { grid, start } = wipe(puzzle);
  return withKeys(puzzle, { goal: name === "drawn" ? (grid ?? start) : name });
}

/**
 * The pattern on a square of at least 5x5, so that there is room to draw.
 * @param {string[]} rows
 */
export function stencil(rows) {
  const side = Math.max(5, rows.length, rows[0].length);
  const [top, left] = [(side - rows.length) / 2, (side - rows[0].length) / 2];
  const isMarked = (/** @type {number} */ cell) =>
    rows[Math.floor(cell / side) - top]?.[(cell % side) - left] === "*";
  return { side, marks: Array.from({ length: side * side }, (_, cell) => isMarked(cell)) };
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} rows
 * @param {number} cell
 */
export function toggleStencil(puzzle, rows, cell) {
  const { side, marks } = stencil(rows);
  const drawn = marks
    .map((isMarked, index) => (isMarked !== (index === cell) ? "*" : "."))
    .join("");
  const pattern = Array.from({ length: side }, (_, y) => drawn.slice(y * side, (y + 1) * side));
  return withKeys(puzzle, { pattern });
}
