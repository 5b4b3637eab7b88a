/** A grid of cells that takes one tab stop, and the arrow keys within it. */

import { attempt } from "./dom.js";

/** @import { Look } from "./types.js" */

export class Board {
  #cols = 1;
  #focus = 0;
  #root;

  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => unknown} onTap
   */
  constructor(root, onTap) {
    this.#root = root;
    root.addEventListener("click", ({ target }) => {
      const cell = this.#cells.findIndex((other) => other === target);
      if (cell < 0) return;
      this.#moveFocus(cell);
      void attempt(() => onTap(cell));
    });
    root.addEventListener("keydown", (event) => {
      const col = this.#focus % this.#cols;
      const [left, right] = [col > 0 ? -1 : 0, col + 1 < this.#cols ? 1 : 0];
      const step = {
        ArrowLeft: left,
        ArrowRight: right,
        ArrowUp: -this.#cols,
        ArrowDown: this.#cols,
      }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      this.#moveFocus(this.#focus + step);
    });
  }

  get #cells() {
    return [...this.#root.querySelectorAll("button")];
  }

  /** @param {number} cell */
  #moveFocus(cell) {
    const cells = this.#cells;
    if (!cells[cell]) return;
    cells[this.#focus].tabIndex = -1;
    cells[cell].tabIndex = 0;
    cells[cell].focus();
    this.#focus = cell;
  }

  /**
   * Cells are reused, so that focus stays where it is.
   * @param {number} cols
   * @param {Look[]} looks
   */
  draw(cols, looks) {
    if (this.#root.childElementCount !== looks.length) {
      this.#root.replaceChildren(...looks.map(() => document.createElement("button")));
      this.#focus = 0;
    }
    this.#cols = cols;
    this.#root.style.setProperty("--cols", `${cols}`);
    this.#root.style.setProperty("--rows", `${Math.ceil(looks.length / cols)}`);
    this.#cells.forEach((cell, index) => {
      const {
        label,
        classes,
        text = "",
        badge = "",
        level = 0,
        turn = 0,
        disabled = false,
      } = looks[index];
      cell.className = ["cell", level > 0.45 ? "bright" : "", ...classes].join(" ");
      cell.textContent = text;
      cell.dataset.badge = badge;
      cell.tabIndex = index === this.#focus ? 0 : -1;
      cell.ariaLabel = `Row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}: ${label}`;
      cell.ariaDisabled = `${disabled}`;
      cell.style.setProperty("--level", `${level}`);
      cell.style.setProperty("--turn", `${turn}`);
    });
  }
}

/**
 * @param {number | null} state
 * @param {number} states
 * @returns {Look}
 */
export function lightLook(state, states = 2) {
  if (state === null) return { label: "hole", classes: ["hole"] };
  const level = state / (states - 1);
  if (states === 2) return { label: state ? "on" : "off", classes: [], level };
  return { label: `state ${state}`, classes: [], level, text: `${state}` };
}
