/** How cells look, on the board, in the rules' pictures and in the legend alike. */

import { statesOf } from "../model/marks.js";

/** @import { Cells, Look, Puzzle } from "../types.js" */

export const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/**
 * @param {number | null} state
 * @returns {Look}
 */
export function lightLook(state, states = 2) {
  if (state === null) return { label: "hole", classes: "hole" };
  if (states === 2) return { label: state ? "on" : "off", classes: state ? "on" : "" };
  const level = state / (states - 1);
  const classes = level > 0.45 ? "graded bright" : "graded";
  return { label: `state ${state}`, classes, level, text: `${state}` };
}

/**
 * @param {Puzzle} puzzle
 * @param {Cells} board
 * @returns {Look[]}
 */
export function cellLooks(puzzle, { cells, goal, vehicle, legal, locked, solved }) {
  const { kind } = puzzle;
  if (kind === "counters") {
    return cells.map((value, cell) => ({
      label: `${value} of ${goal[cell]}`,
      classes: value === goal[cell] ? "counter on" : "counter",
      text: `${value}/${goal[cell]}`,
    }));
  }
  if (kind !== "land") {
    const looks = cells.map((state, cell) => lightLook(state, statesOf(puzzle, cell)));
    for (const cell of locked) mark(looks[cell], "locked", "locked");
    return looks;
  }
  /** @type {Look[]} */
  const looks = cells.map((state) =>
    state ? { label: "infected", classes: "infected" } : { label: "clean", classes: "" },
  );
  if (vehicle !== null) looks[vehicle] = { label: "vehicle", classes: "vehicle" };
  for (const { name, cell } of solved ? [] : legal) {
    const level = COMPASS.indexOf(name) / COMPASS.length;
    if (cell !== null) looks[cell] = { label: `clean, move ${name}`, classes: "legal", level };
  }
  return looks;
}

/**
 * @param {Puzzle} puzzle
 * @param {Cells} board
 * @returns {Look[]}
 */
export function goalLooks(puzzle, { cells, goal }) {
  return goal.map((state, cell) =>
    state === null && cells[cell] !== null
      ? { label: "any state", classes: "free", text: "?" }
      : lightLook(state, statesOf(puzzle, cell)),
  );
}

/**
 * @param {Look} look
 * @param {string} style
 * @param {string} [words]
 */
export function mark(look, style, words) {
  look.classes += ` ${style}`;
  if (words) look.label += `, ${words}`;
}
