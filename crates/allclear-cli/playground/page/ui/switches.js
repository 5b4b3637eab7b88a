/** The buttons that have no place on the board. */

import { lock } from "../model/tools.js";
import { box, keepChildren, make, setAttribute, setText, watch } from "./dom.js";
import { on } from "./events.js";
import { markPlan } from "./overlay.js";

/** @import { Session } from "../model/session.js" */
/** @import { Look, Move, Puzzle } from "../types.js" */
/** @import { Preview } from "./preview.js" */

/**
 * @param {Session} session
 * @param {Preview} preview
 */
export function setUpSwitches(session, preview) {
  const root = box("switches");
  const moveOf = (/** @type {number} */ index) => (/** @type {Move} */ move) =>
    move.name === `${index + 1}`;

  /** @param {number} index */
  function makeSwitch(index) {
    const made = make("button", "");
    on(
      made,
      "click",
      () =>
        preview.takesTap(moveOf(index)) ||
        session.tap(moveOf(index), (puzzle, tool) =>
          tool === "lock" ? lock(puzzle, index) : puzzle,
        ),
    );
    return made;
  }

  preview.follow(root, (target) => moveOf([...root.children].findIndex((one) => one === target)));
  watch(
    session,
    () => [session.view, session.advice, session.tool],
    () => {
      const { puzzle, loose, legal } = session.view;
      const allowed = new Set(legal.map(({ name }) => Number(name)));
      /** @type {Look[]} */
      const looks = (loose ? reachOfButtons(puzzle) : []).map((reach, index) => {
        const lock = puzzle.locked?.includes(index + 1) ? " (locked)" : "";
        const text = `Button ${index + 1}: ${reach}${lock}`;
        return { text, label: text, classes: "", disabled: !allowed.has(index + 1) };
      });
      markPlan(session, (move) => looks[Number(move) - 1]);
      root.hidden = looks.length === 0;
      keepChildren(root, looks.length, makeSwitch).forEach((control, index) => {
        const { text, label, classes, badge, disabled } = looks[index];
        setText(control, text ?? "");
        setAttribute(control, "data-badge", badge);
        control.className = classes;
        control.ariaLabel = label;
        control.ariaDisabled = `${Boolean(disabled) && session.tool !== "lock"}`;
      });
    },
  );
  watch(
    session,
    () => [session.advice],
    () => {
      if (session.advice?.hint) root.querySelector(/** @type {"button"} */ (".next"))?.focus();
    },
  );
}

/**
 * What each button changes, in words. The only shape with buttons apart is `lines`.
 * @param {Puzzle} puzzle
 */
function reachOfButtons({ buttons = [], size }) {
  if (!Array.isArray(size)) return buttons.map((cells) => cells.join(", ") || "nothing");
  return ["row", "column"].flatMap((line, side) =>
    Array.from({ length: size[side] }, (_, index) => `${line} ${index + 1}`),
  );
}
