/** The board in play, and the picture of its goal. */

import { newGame } from "../model/game.js";
import { hasGoalPicture } from "../model/marks.js";
import * as tools from "../model/tools.js";
import { box, watch } from "./dom.js";
import { drawLegend } from "./legend.js";
import { cellLooks, goalLooks, mark } from "./looks.js";
import { Mover } from "./mover.js";
import { markPlan, markPreview, markWitness, nextMove } from "./overlay.js";
import { Pad } from "./pad.js";
import { Preview } from "./preview.js";
import { setUpSwitches } from "./switches.js";
import { setUpZoom } from "./zoom.js";

/** @import { Session } from "../model/session.js" */
/** @import { Move, View } from "../types.js" */

/** @param {Session} session */
export function setUpStage(session) {
  const preview = new Preview(session);
  const moveAt = (/** @type {number} */ cell) => (/** @type {Move} */ move) => move.cell === cell;
  const board = new Pad(box("board"), (cell) => {
    if (session.tool === "move") mover.pick(cell);
    if (preview.takesTap(moveAt(cell))) return;
    return session.tap(moveAt(cell), (puzzle, tool) => {
      const { loose, cells } = session.view;
      const hasNoButton = tool === "lock" && (loose || cells[cell] === null);
      return tool === "play" || tool === "move" || hasNoButton ? puzzle : tools[tool](puzzle, cell);
    });
  });
  const mover = new Mover(session, board);
  const zoom = setUpZoom(session, board, setUpGoal(session));
  preview.follow(board.root, (target) => moveAt(board.indexOf(target)));
  setUpSwitches(session, preview);

  const draw = () => {
    const looks = boardLooks(session);
    if (preview.after) markPreview(looks, session.view, preview.after);
    if (mover.picked !== null) mark(looks[mover.picked], "next", "picked up");
    board.draw(shapeOf(session.view), looks);
    drawLegend(session, Boolean(preview.after));
    board.root.classList.toggle("previewing", Boolean(preview.after));
    box("field").classList.toggle("won", session.view.solved && session.game.at > 0);
  };
  watch(session, () => [session.view, session.advice, session.tool], draw);
  watch(preview, () => [preview.after], draw);
  watch(mover, () => [mover.picked], draw);
  watch(
    session,
    () => [session.game, session.advice],
    () => {
      const name = nextMove(session);
      const cell = session.view.legal.find((move) => move.name === name)?.cell ?? null;
      if (cell === null) return;
      if (session.advice?.hint) {
        zoom.makeTappable();
        board.focus(cell);
      }
      zoom.scrollTo(cell);
    },
  );
}

/** @param {View} view */
function shapeOf({ puzzle, rows, cols, places }) {
  const noun = puzzle.kind === "counters" ? "Counter" : "Light";
  return { rows, cols, places, noun: puzzle.grid ? undefined : noun };
}

/** @param {Session} session */
function boardLooks(session) {
  const { view, advice, tool } = session;
  const { kind } = view.puzzle;
  const legal = tool === "play" && !view.solved ? view.legal : [];
  const looks = cellLooks(view.puzzle, { ...view, legal });
  if (!view.puzzle.grid) looks.forEach((look, cell) => (look.badge = `${cell + 1}`));
  if (tool === "play") {
    const cells = new Set(legal.map(({ cell }) => cell));
    // A solved board keeps its cells as they were, so that the last move redraws few of them.
    if (!view.solved) looks.forEach((look, cell) => (look.disabled = !cells.has(cell)));
  }
  if (!view.loose) {
    const cellOf = (/** @type {string} */ name) =>
      kind === "land" ? legal.find((move) => move.name === name)?.cell : Number(name) - 1;
    markPlan(session, (name) => looks[cellOf(name) ?? -1]);
  }
  if (advice?.witness) markWitness(looks, advice.witness);
  return looks;
}

/** @param {Session} session */
function setUpGoal(session) {
  const picture = new Pad(box("goal-picture"), (cell) =>
    session.edit((game) =>
      session.tool === "draw" ? newGame(tools.drawGoal(game.puzzle, cell)) : game,
    ),
  );
  watch(
    session,
    () => [session.game.puzzle, session.tool],
    () => {
      const { view, tool } = session;
      box("goal-frame").hidden = !hasGoalPicture(view.puzzle);
      if (box("goal-frame").hidden) return;
      const looks = goalLooks(view.puzzle, view);
      picture.draw(
        shapeOf(view),
        looks.map((look) => ({ ...look, disabled: tool !== "draw" })),
      );
    },
  );
  return picture;
}
