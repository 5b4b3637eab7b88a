/** @import { Fault } from "./types.js" */

export class PuzzleError extends Error {
  name = "PuzzleError";

  /** @param {Fault} fault */
  constructor({ kind, message, line, column }) {
    super(message);
    this.kind = kind;
    this.line = line ?? undefined;
    this.column = column ?? undefined;
  }
}
