/** What a move would do, for the move that is pointed at. */

import * as api from "../api.js";
import { button } from "./dom.js";

/** @import { Session } from "../model/session.js" */
/** @import { Move, View } from "../types.js" */

/** In milliseconds, so that a pointer that only passes over a cell asks nothing. */
const DWELL = 70;

export class Preview extends EventTarget {
  /** @type {{ name: string, from: unknown, after?: View } | null} */
  #wanted = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    button("preview").addEventListener("click", () => {
      button("preview").ariaPressed = `${!this.#isFirstTap}`;
      this.point(() => false);
    });
  }

  /** The position after the move, if it still applies. */
  get after() {
    return this.#wanted?.from === this.#session.game ? this.#wanted.after : undefined;
  }

  /** A finger cannot hover, so there is a mode in which the first tap only previews. */
  get #isFirstTap() {
    return button("preview").ariaPressed === "true";
  }

  /**
   * Previews the legal move that `choose` accepts, or none.
   * @param {(move: Move) => boolean} choose
   */
  point(choose) {
    const { game, view, tool } = this.#session;
    const name = tool === "play" && !view.solved ? view.legal.find(choose)?.name : undefined;
    if (name === this.#wanted?.name && game === this.#wanted?.from) return;
    this.#wanted = name ? { name, from: game } : null;
    // A cell that is being removed loses the focus, and the board must finish that drawing first.
    queueMicrotask(() => this.dispatchEvent(new Event("change")));
    if (name) void this.#fetch(name);
  }

  /**
   * Whether this tap only previews its move.
   * @param {(move: Move) => boolean} choose
   */
  takesTap(choose) {
    const before = this.#wanted;
    if (this.#isFirstTap) this.point(choose);
    return before !== this.#wanted;
  }

  /**
   * Follows the mouse and the keyboard's focus among the children of `root`.
   * @param {HTMLElement} root
   * @param {(target: EventTarget | null) => (move: Move) => boolean} movesOf
   */
  follow(root, movesOf) {
    /** @type {EventTarget | null} */
    let hovered = null;
    root.addEventListener("pointermove", ({ pointerType, target }) => {
      if (pointerType === "touch" || target === hovered) return;
      hovered = target;
      this.point(movesOf(target));
    });
    root.addEventListener("pointerleave", ({ pointerType }) => {
      hovered = null;
      if (pointerType !== "touch") this.point(() => false);
    });
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible"))
        this.point(movesOf(target));
    });
    root.addEventListener("focusout", () => {
      if (!hovered) this.point(() => false);
    });
  }

  /** @param {string} name */
  async #fetch(name) {
    const [wanted, { puzzle, moves }] = [this.#wanted, this.#session.position];
    await new Promise((resolve) => setTimeout(resolve, DWELL));
    if (!wanted || wanted !== this.#wanted) return;
    // A back end that has gone is reported when the move is made.
    const position = { puzzle, moves: [...moves, name], known: {} };
    wanted.after = await api.view(position).catch(() => undefined);
    this.dispatchEvent(new Event("change"));
  }
}
