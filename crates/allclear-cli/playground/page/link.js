/**
 * The game in the address's fragment: `#puzzle=DOCUMENT&moves=SW+W+E&at=2`.
 * People keep these links, so this form must always open.
 */

/** @import { Puzzle } from "./types.js" */

/** @typedef {{ puzzle: Puzzle, moves: string[], at: number }} Saved */

/** @param {Saved} saved */
export function toFragment({ puzzle, moves, at }) {
  const fields = new URLSearchParams({ puzzle: JSON.stringify(puzzle) });
  if (moves.length > 0) fields.set("moves", moves.join(" "));
  if (at < moves.length) fields.set("at", String(at));
  return `#${fields}`;
}

/**
 * @param {string} fragment
 * @returns {Saved | null}
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const text = fields.get("puzzle");
  if (text === null) return null;
  const moves = fields.get("moves")?.split(" ") ?? [];
  const at = moves.slice(0, Number(fields.get("at") ?? moves.length)).length;
  try {
    return { puzzle: JSON.parse(text), moves, at };
  } catch (error) {
    throw new Error("This link is damaged: its puzzle is cut short or changed.", { cause: error });
  }
}
