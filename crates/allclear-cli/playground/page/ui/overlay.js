/** What the solver and the preview add to the looks of the board. */

import { plan } from "../model/game.js";
import { statesOf } from "../model/marks.js";
import { mark } from "./looks.js";

/** @import { Session } from "../model/session.js" */
/** @import { Look, View } from "../types.js" */

/**
 * The move to ring: the hint, or else the first of the plan.
 * @param {Session} session
 * @returns {string | undefined}
 */
export function nextMove({ game, advice, tool }) {
  return tool === "play" ? (advice?.hint ?? plan(game)[0]) : undefined;
}

/**
 * Marks the presses that are left, and the next move.
 * @param {Session} session
 * @param {(move: string) => Look | undefined} lookOf
 */
export function markPlan(session, lookOf) {
  const { game, view, advice, tool } = session;
  /** @type {Map<string, number[]>} For each button, its turns in the plan. */
  const turns = new Map();
  // A land's moves depend on where the vehicle is by then, so only the next has a place.
  if (tool === "play" && game.puzzle.kind !== "land") {
    plan(game).forEach((move, turn) => turns.get(move)?.push(turn) ?? turns.set(move, [turn]));
  }
  for (const [move, own] of turns) {
    const look = lookOf(move);
    if (!look) continue;
    mark(look, "planned", own.length > 1 ? `press ${own.length} times` : "press");
    if (view.ordered) look.badge = own.map((turn) => game.at + turn + 1).join(",");
    else if (own.length > 1 || statesOf(game.puzzle) > 2) look.badge = `×${own.length}`;
  }
  const next = nextMove(session);
  const look = next && lookOf(next);
  if (look) mark(look, "next", advice?.hint ? "hint" : "next");
}

/**
 * @param {Look[]} looks
 * @param {number[]} weights
 */
export function markWitness(looks, weights) {
  weights.forEach((weight, cell) => {
    if (weight === 0) return;
    mark(looks[cell], "witness", weight > 1 ? `marked with weight ${weight}` : "marked");
    if (weight > 1) looks[cell].badge = `×${weight}`;
  });
}

/**
 * Marks each cell that a move would change.
 * @param {Look[]} looks
 * @param {View} now
 * @param {View} after
 */
export function markPreview(looks, now, after) {
  const [{ kind }, states] = [now.puzzle, statesOf(now.puzzle)];
  const [becomes, ceases] = kind === "land" ? ["to-infected", "to-clean"] : ["to-on", "to-off"];
  after.cells.forEach((state, cell) => {
    const look = looks[cell];
    if (cell === after.vehicle) mark(look, "to-vehicle");
    else if (state === now.cells[cell]) return;
    else if (kind === "counters") mark(look, "to-state");
    else if (states === 2) mark(look, state ? becomes : ceases);
    else
      Object.assign(look, { text: `${look.text}→${state}`, classes: `${look.classes} to-state` });
  });
}
