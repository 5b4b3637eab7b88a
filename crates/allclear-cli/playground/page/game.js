/**
 * The puzzle, its line of moves and the place in that line. Undo, redo, the slider and a solution's
 * animation all only move that place.
 */

import * as api from "./api.js";

/** @import { Advice, Puzzle, View } from "./types.js" */

export class Game extends EventTarget {
  /** @type {string[]} */
  moves = [];
  at = 0;
  /** @type {Advice | null} */
  advice = null;
  /** @type {number | null} */
  par = null;
  /** Aborts when another position is shown, which cancels any search from this one. */
  positionChange = new AbortController();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {View} view */
  constructor(view) {
    super();
    this.view = view;
    this.#begin(view);
  }

  get puzzle() {
    return this.view.puzzle;
  }

  get played() {
    return this.moves.slice(0, this.at);
  }

  /**
   * @param {(current: Puzzle) => Puzzle} replace
   * @param {string[]} moves
   */
  load(replace, moves = [], at = 0) {
    return this.#inTurn(async () => {
      const start = await api.position(replace(this.puzzle), []);
      this.#begin(start);
      this.#show(start, [], 0);
      if (moves.length > 0) await this.#go(moves, at);
    });
  }

  /**
   * Makes the first legal move that `choose` accepts, if there is one.
   * @param {(move: View["legal"][number]) => boolean} choose
   */
  play(choose) {
    return this.#inTurn(async () => {
      const move = this.view.legal.find(choose);
      if (move && !this.view.solved) await this.#go([...this.played, move.name], this.at + 1);
    });
  }

  /** @param {(at: number) => number} place */
  seek(place) {
    return this.#inTurn(async () => {
      const at = Math.max(0, Math.min(place(this.at), this.moves.length));
      if (at === this.at) return;
      // What was said of a whole solution holds all along it, unlike a hint or a witness.
      await this.#go(this.moves, at, this.advice?.solution ? this.advice : null);
    });
  }

  /** @param {Advice} advice */
  advise(advice) {
    this.advice = advice;
    if (advice.solution) this.moves = [...this.played, ...advice.solution];
    this.announce();
  }

  announce() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {View} start */
  #begin(start) {
    this.par = start.par ?? start.puzzle.par ?? null;
  }

  /**
   * Quick taps take effect in order, each on the position that the one before left.
   * @param {() => Promise<void>} step
   */
  #inTurn(step) {
    const turn = this.#queue.then(step);
    this.#queue = turn.catch(() => this.announce());
    return turn;
  }

  /**
   * @param {string[]} moves
   * @param {number} at
   * @param {Advice | null} advice
   */
  async #go(moves, at, advice = null) {
    this.#show(await api.position(this.puzzle, moves.slice(0, at)), moves, at, advice);
  }

  /**
   * @param {View} view
   * @param {string[]} moves
   * @param {number} at
   * @param {Advice | null} advice
   */
  #show(view, moves, at, advice = null) {
    this.positionChange.abort();
    this.positionChange = new AbortController();
    Object.assign(this, { view, moves, at, advice });
    this.announce();
  }
}
