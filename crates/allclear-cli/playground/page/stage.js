/** The board in play. */

import { Board, lightLook } from "./board.js";
import { attempt, box, isTyping, on } from "./dom.js";
import { TOOLS } from "./edit.js";
import { currentTool } from "./settings.js";

/** @import { Game } from "./game.js" */
/** @import { Look } from "./types.js" */

const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
/** The keys around S and around the keypad's 5, by their places, in the order of the compass. */
const STEERING = [
  ["KeyW", "KeyE", "KeyD", "KeyC", "KeyX", "KeyZ", "KeyA", "KeyQ"],
  ["Numpad8", "Numpad9", "Numpad6", "Numpad3", "Numpad2", "Numpad1", "Numpad4", "Numpad7"],
];

/**
 * @param {Game} game
 * @param {() => void} pause
 */
export function setUpStage(game, pause) {
  /** @type {Game["play"]} */
  const play = (choose) => {
    pause();
    return game.play(choose);
  };
  const board = new Board(box("board"), (cell) => {
    const edit = TOOLS[currentTool()];
    return edit ? game.load((puzzle) => edit(puzzle, cell)) : play((move) => move.cell === cell);
  });
  document.addEventListener("keydown", (event) => {
    const way = COMPASS[Math.max(...STEERING.map((keys) => keys.indexOf(event.code)))];
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isTyping(event);
    if (way && isPlain && currentTool() === "play")
      void attempt(() => play((move) => move.name === way));
  });
  game.addEventListener("change", () => {
    board.draw(game.view.cols, looks(game));
    box("board").classList.toggle("won", game.view.solved && game.at > 0);
    drawSwitches(game, play);
  });
}

/** @param {Game} game */
function looks({ view, advice, puzzle }) {
  const isPlaying = currentTool() === "play";
  const moves = new Map(view.legal.map(({ cell, name }) => [cell, name]));
  return view.cells.map((state, cell) => {
    const move = isPlaying && !view.solved ? moves.get(cell) : undefined;
    const look =
      puzzle.kind === "land"
        ? landLook(state, cell === view.vehicle, move)
        : lightLook(state, puzzle.states);
    const weight = advice?.witness?.[cell];
    if (move && move === advice?.hint) mark(look, "hinted", "hint");
    if (weight) mark(look, "witness", weight > 1 ? `marked with weight ${weight}` : "marked");
    if (weight && weight > 1) look.badge = `×${weight}`;
    else if (puzzle.kind === "switches") look.badge = `${cell + 1}`;
    return { ...look, disabled: isPlaying && !move };
  });
}

/**
 * @param {Look} look
 * @param {string} style
 * @param {string} words
 */
function mark(look, style, words) {
  look.classes.push(style);
  look.label += `, ${words}`;
}

/**
 * @param {number | null} state
 * @param {boolean} isVehicle
 * @param {string | undefined} move
 * @returns {Look}
 */
function landLook(state, isVehicle, move) {
  if (isVehicle) return { label: "vehicle", classes: ["vehicle"] };
  if (state) return { label: "infected", classes: ["infected"] };
  if (move)
    return { label: `clean, move ${move}`, classes: ["legal"], turn: COMPASS.indexOf(move) };
  return { label: "clean", classes: [] };
}

/**
 * @param {Game} game
 * @param {Game["play"]} play
 */
function drawSwitches({ puzzle: { buttons = [] }, advice }, play) {
  const root = box("switches");
  root.hidden = buttons.length === 0;
  if (root.childElementCount !== buttons.length) {
    const make = (/** @type {unknown} */ _, /** @type {number} */ index) => {
      const made = document.createElement("button");
      on(made, "click", () => play((move) => move.name === `${index + 1}`));
      return made;
    };
    root.replaceChildren(...buttons.map(make));
  }
  root.querySelectorAll("button").forEach((control, index) => {
    control.textContent = `Switch ${index + 1}: ${buttons[index].join(" ")}`;
    control.classList.toggle("hinted", advice?.hint === `${index + 1}`);
  });
}
