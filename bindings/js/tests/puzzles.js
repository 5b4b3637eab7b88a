/** Seeded puzzles. */

/** Gives a whole number under its argument at each call. */
export function dice(seed) {
  return (sides) => (seed = (seed * 48_271) % 2_147_483_647) % sides;
}

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** One cell in three is infected, up to `reach` columns from the vehicle. */
export function land(roll, rows, cols, reach = cols) {
  const [row, col] = [roll(rows), roll(cols)];
  const mark = (x) => (Math.abs(x - col) <= reach && roll(3) === 0 ? "#" : ".");
  const grid = times(rows, (y) => times(cols, (x) => (y === row && x === col ? "@" : mark(x))));
  return { kind: "land", grid: grid.map((marks) => marks.join("")) };
}

/** Solvable switches, where each button has `width()` lights. */
export function switches(roll, lights, count, width, states = 2) {
  const buttons = times(count, () => [...new Set(times(width(), () => 1 + roll(lights)))]);
  const start = times(lights, () => 0);
  for (const button of buttons) {
    const presses = roll(states);
    for (const light of button) start[light - 1] = (start[light - 1] + presses) % states;
  }
  return { kind: "switches", start, buttons, states };
}

/** It has a solution at once, and no proof in the time of any test. */
export const ENDLESS = { kind: "panel", size: [159, 159] };
