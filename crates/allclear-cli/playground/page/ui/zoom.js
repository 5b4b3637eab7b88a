/** A large board fits its frame, until it is enlarged to be tapped. */

import { box, button, scrollWithin, watch } from "./dom.js";

/** @import { Session } from "../model/session.js" */
/** @import { Board } from "./board.js" */

/** A board with no longer side can be tapped on any screen. */
const MAX_PLAIN_SIDE = 12;
/** In pixels. */
const SMALLEST_TAPPABLE = 16;

/**
 * @param {Session} session
 * @param {Board} board
 * @param {Board} goal
 */
export function setUpZoom(session, board, goal) {
  const isZoomed = () => button("zoom").ariaPressed === "true";

  /** @param {boolean} isOn */
  function setZoom(isOn) {
    if (isOn === isZoomed()) return;
    button("zoom").ariaPressed = `${isOn}`;
    box("field").classList.toggle("zoomed", isOn);
    board.redraw();
    goal.redraw();
  }

  /** @param {number} cell */
  function scrollTo(cell) {
    if (isZoomed()) scrollWithin(box("field"), board.cells[cell]);
  }

  button("zoom").addEventListener("click", () => {
    setZoom(!isZoomed());
    const centre =
      board.root.querySelector("button.next") ?? board.root.querySelector("button.vehicle");
    if (centre) scrollWithin(box("field"), centre);
  });
  watch(
    session,
    () => [session.view.rows, session.view.cols],
    () => {
      button("zoom").hidden = Math.max(session.view.rows, session.view.cols) <= MAX_PLAIN_SIDE;
      setZoom(false);
    },
  );
  return {
    scrollTo,
    makeTappable() {
      if (board.cells[0].offsetWidth < SMALLEST_TAPPABLE) setZoom(true);
    },
  };
}
