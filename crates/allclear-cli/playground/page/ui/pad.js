/** A board that can be tapped. It takes one tab stop, and the arrow keys within it. */

import { Board } from "./board.js";
import { attempt } from "./events.js";

/** @import { Point } from "../types.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Pad extends Board {
  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => unknown} onTap
   */
  constructor(root, onTap) {
    super(root, "button");
    root.addEventListener("click", ({ target }) => {
      const cell = this.indexOf(target);
      if (cell < 0) return;
      this.focus(cell);
      void attempt(() => onTap(cell));
    });
    root.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way || event.defaultPrevented || event.altKey) return;
      event.preventDefault();
      this.focus(this.#nextFrom(this.indexOf(event.target), way));
    });
  }

  /** @param {EventTarget | null} target */
  indexOf(target) {
    return this.cells.findIndex((cell) => cell === target);
  }

  /** @param {number} cell */
  focus(cell) {
    this.root.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    this.cells[cell].tabIndex = 0;
    this.cells[cell].focus();
  }

  /**
   * The nearest cell that way, where straying to the side counts double.
   * @param {number} from
   * @param {Point} way
   */
  #nextFrom(from, [dx, dy]) {
    const [x0, y0] = this.placeOf(from);
    let [nearest, least] = [from, Infinity];
    for (const cell of this.cells.keys()) {
      const [x, y] = this.placeOf(cell);
      const ahead = (x - x0) * dx + (y - y0) * dy;
      const distance = ahead + 2 * Math.abs((x - x0) * dy + (y - y0) * dx);
      if (ahead > 0 && distance < least) [nearest, least] = [cell, distance];
    }
    return nearest;
  }
}
