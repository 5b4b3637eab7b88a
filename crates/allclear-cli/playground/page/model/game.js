/** What each of a player's acts makes of a game. */

/** @import { Game, Pack, Puzzle, Tab } from "../types.js" */

/**
 * @param {Puzzle} puzzle
 * @returns {Tab}
 */
export function tabOf({ kind }) {
  return kind === "land" ? "land" : "panel";
}

/**
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function newGame(puzzle) {
  return { puzzle, moves: [], at: 0 };
}

/**
 * @param {Pack} pack
 * @returns {Game}
 */
export function levelOf(pack, level = 0) {
  return { ...newGame(pack.puzzles[level]), pack, level };
}

/**
 * The first puzzle, in a pack if there are more.
 * @param {Pick<Pack, "puzzles" | "notes">} contents
 * @returns {Game}
 */
export function firstOf({ puzzles, notes }) {
  if (puzzles.length > 1) return levelOf({ puzzles, notes, cleared: [] });
  return { ...newGame(puzzles[0]), notes };
}

/**
 * The solver's moves that are still to be made.
 * @param {Game} game
 */
export function plan({ moves, at, solution }) {
  return solution && at >= solution.from ? moves.slice(at) : [];
}

/**
 * The moves ahead stay if this is the first of them, or is planned and may be made out of turn.
 * @param {Game} game
 * @param {string} move
 * @param {boolean} isOrdered
 * @returns {Game}
 */
export function withMove(game, move, isOrdered) {
  const { moves, at } = game;
  if (moves[at] === move) return { ...game, at: at + 1 };
  const [made, planned] = [[...moves.slice(0, at), move], plan(game)];
  if (isOrdered || !planned.includes(move)) {
    return { ...game, moves: made, at: at + 1, solution: undefined };
  }
  return { ...game, moves: made.concat(planned.toSpliced(planned.indexOf(move), 1)), at: at + 1 };
}

/**
 * @param {Game} game
 * @param {string[]} moves
 * @param {string} text
 * @returns {Game}
 */
export function withSolution(game, moves, text) {
  const from = game.at;
  return { ...game, moves: game.moves.slice(0, from).concat(moves), solution: { from, text } };
}
