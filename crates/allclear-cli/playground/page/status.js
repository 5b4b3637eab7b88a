/** The words around the board. */

import { box } from "./dom.js";
import { goalName } from "./edit.js";
import { currentTool } from "./settings.js";

/** @import { Game } from "./game.js" */

/** @type {Record<string, string>} */
const GOALS = {
  off: "Turn every light off.",
  on: "Turn every light on.",
  same: "Make every light the same.",
  drawn: "Make the lights match the goal picture.",
};

/** @type {Record<string, string>} */
const EDITING = {
  draw: "Tap cells to draw the start.",
  vehicle: "Tap a cell to park the vehicle there.",
  hole: "Tap a cell to cut a hole, or to mend one.",
};

/** @param {Game} game */
export function setUpStatus(game) {
  game.addEventListener("change", () => {
    const { puzzle, view, advice } = game;
    const isWon = view.solved && game.at > 0;
    box("name").textContent =
      puzzle.name ?? (puzzle.kind === "land" ? "Infected Land" : "Lights Out");
    box("about").textContent = view.title;
    box("moves-made").textContent = `${game.at}`;
    box("par").textContent = `${game.par ?? "?"}`;
    box("status").classList.toggle("won", isWon);
    box("status").textContent = isWon
      ? finish(game)
      : (advice?.text ?? EDITING[currentTool()] ?? task(game));
  });
}

/** @param {Game} game */
function finish({ at, par }) {
  const moves = `All clear in ${at} ${at === 1 ? "move" : "moves"}`;
  if (par === null || at < par) return `${moves}, not proved fewest.`;
  return at === par ? `${moves}. That is par!` : `${moves}, ${at - par} over par.`;
}

/** @param {Game} game */
function task({ puzzle, view }) {
  if (view.solved) return "This board is already clear. Draw on it, or generate a new one.";
  if (puzzle.kind === "land") {
    return view.legal.length === 0
      ? "The vehicle is stuck. Undo, or restart."
      : "Wipe out the infection. Tap an arrow, or steer with the keys around S.";
  }
  const how =
    puzzle.kind === "panel"
      ? "A press changes the lights of the pattern."
      : "A switch changes the lights that it lists.";
  return `${GOALS[goalName(puzzle)]} ${how}`;
}
