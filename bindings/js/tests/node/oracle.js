/** The fewest moves by the plain rules, one cell at a time. */

import { times } from "../puzzles.js";

const AROUND = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => [down, right]))
  .filter(([down, right]) => down || right);

/** The length of a shortest path to a goal, or `undefined` if there is none of up to `most`. */
function distance(start, next, isGoal, most = Infinity) {
  const seen = new Set([start]);
  for (let length = 0, layer = [start]; layer.length > 0; length++) {
    if (layer.some(isGoal)) return length;
    if (length === most) break;
    layer = layer.flatMap(next).filter((position) => !seen.has(position) && seen.add(position));
  }
}

export function fewestMoves({ grid, rule, wrap }, most) {
  const [rows, cols] = [grid.length, grid[0].length];
  const [born, survives] = rule.split("/");
  const neighbours = times(rows * cols, (cell) =>
    AROUND.map(([down, right]) => [Math.floor(cell / cols) + down, (cell % cols) + right])
      .map(([row, col]) => (wrap ? [(row + rows) % rows, (col + cols) % cols] : [row, col]))
      .filter(([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols)
      .map(([row, col]) => row * cols + col),
  );
  const after = (cells, vehicle) => {
    const isLive = (cell) => cells[cell] === "#" || cell === vehicle;
    const willLive = (cell) =>
      (isLive(cell) ? survives : born).includes(neighbours[cell].filter(isLive).length);
    return times(cells.length, (at) => (at === vehicle ? "@" : willLive(at) ? "#" : ".")).join("");
  };
  const next = (cells) =>
    neighbours[cells.indexOf("@")].filter((to) => cells[to] !== "#").map((to) => after(cells, to));
  return distance(grid.join(""), next, (cells) => !cells.includes("#"), most);
}

export function fewestPresses({ start, buttons, states }) {
  const press = (lights, button) =>
    [...lights].map((state, at) => (Number(state) + button.includes(at + 1)) % states).join("");
  const next = (lights) => buttons.map((button) => press(lights, button));
  return distance(start.join(""), next, (lights) => !/[^0]/.test(lights));
}
