/** Laying out the lights of switches: pick one up, and then tap its place or use the arrow keys. */

import { newGame } from "../model/game.js";
import { move } from "../model/tools.js";
import { box } from "./dom.js";
import { attempt } from "./events.js";
import { ARROWS } from "./pad.js";

/** @import { Session } from "../model/session.js" */
/** @import { Point } from "../types.js" */
/** @import { Pad } from "./pad.js" */

/** A tap lands on a multiple of this, in widths of a light. */
const SNAP = 0.5;

export class Mover extends EventTarget {
  /** @type {number | null} */
  #picked = null;
  #session;
  #board;

  /**
   * @param {Session} session
   * @param {Pad} board
   */
  constructor(session, board) {
    super();
    this.#session = session;
    this.#board = board;
    box("field").addEventListener("click", ({ target, clientX, clientY }) => {
      if (this.picked === null || target instanceof HTMLButtonElement) return;
      const { left, top, width } = board.root.getBoundingClientRect();
      const snapped = (/** @type {number} */ pixels) =>
        Math.round(((pixels / width) * board.extent.cols - 0.5) / SNAP) * SNAP;
      this.#put(() => [snapped(clientX - left), snapped(clientY - top)]);
      this.pick(null);
    });
    /** @param {KeyboardEvent} event */
    const nudge = (event) => {
      const way = ARROWS[event.key];
      if (this.picked === null || !way) return;
      event.preventDefault();
      this.#put(([x, y]) => [x + way[0], y + way[1]]);
    };
    board.root.addEventListener("keydown", nudge, { capture: true });
  }

  get picked() {
    const { tool, view } = this.#session;
    if (tool !== "move" || (this.#picked ?? 0) >= view.cells.length) this.#picked = null;
    return this.#picked;
  }

  /**
   * Picking the same light again puts it down.
   * @param {number | null} light
   */
  pick(light) {
    this.#picked = light === this.#picked ? null : light;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * A light that would overlap another goes on past it, or if it has no way to go, stays.
   * @param {(from: Point) => Point} step
   */
  #put(step) {
    const light = this.#picked ?? 0;
    void attempt(() =>
      this.#session.edit(({ puzzle }) => {
        const places = this.#board.cells.map((_, cell) => this.#board.placeOf(cell));
        /** @param {Point} place */
        const isTaken = ([x, y]) =>
          places.some(([ox, oy], other) => other !== light && Math.hypot(x - ox, y - oy) < 0.99);
        let place = step(places[light]);
        while (isTaken(place)) {
          if (`${step(place)}` === `${place}`) throw new Error("There is no room for it there.");
          place = step(place);
        }
        return newGame(move(puzzle, places, light, place));
      }),
    );
  }
}
