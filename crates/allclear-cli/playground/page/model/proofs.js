/**
 * What searches in this browser have proved, by puzzle. A par in a link or a file is only a claim,
 * and never gets in here.
 */

/** @import { Known, Puzzle } from "../types.js" */

const MAX_PROOFS = 200;

/**
 * Equal for two documents of one puzzle, if the back end wrote both.
 * @param {Puzzle} puzzle
 */
export function keyOf(puzzle) {
  return JSON.stringify({ ...puzzle, name: undefined, par: undefined, meta: undefined });
}

export class Proofs {
  /** Oldest first. */
  #known;

  /** @param {[string, Known][]} entries */
  constructor(entries = []) {
    this.#known = new Map(entries);
  }

  get entries() {
    return [...this.#known];
  }

  /** @param {Puzzle} puzzle */
  get(puzzle) {
    return this.#known.get(keyOf(puzzle));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Known} known
   */
  set(puzzle, known) {
    const key = keyOf(puzzle);
    this.#known.delete(key);
    this.#known = new Map([...this.#known, /** @type {const} */ ([key, known])].slice(-MAX_PROOFS));
  }
}
