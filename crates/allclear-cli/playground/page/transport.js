/** Moving along the line of moves: undo, redo, restart, the slider and the animation. */

import { attempt, button, input, isTyping, on } from "./dom.js";

/** @import { Game } from "./game.js" */

/** In milliseconds. A long line of moves goes faster, to take about as long as `WHOLE`. */
const [SLOWEST, FASTEST, WHOLE] = [650, 40, 12_000];

/** @param {Game} game */
export function setUpTransport(game) {
  /** @type {symbol | null} The animation under way. */
  let running = null;

  /** @param {symbol | null} animation */
  function setRunning(animation) {
    running = animation;
    button("run").classList.toggle("running", animation !== null);
    button("run").ariaLabel = animation ? "Pause" : "Play";
  }

  const pause = () => setRunning(null);

  async function run() {
    const animation = Symbol();
    setRunning(animation);
    try {
      if (game.at === game.moves.length) await game.seek(() => 0);
      while (running === animation && game.at < game.moves.length) {
        const delay = Math.max(FASTEST, Math.min(SLOWEST, WHOLE / game.moves.length));
        await new Promise((resolve) => setTimeout(resolve, delay));
        if (running === animation) await game.seek((at) => at + 1);
      }
    } finally {
      if (running === animation) pause();
    }
  }

  /** @type {Game["seek"]} */
  const seek = (place) => {
    pause();
    return game.seek(place);
  };

  // Requests queue up while the slider is dragged, and each goes to where it is by then.
  let dragged = 0;
  on(input("timeline"), "input", () => {
    dragged = input("timeline").valueAsNumber;
    return seek(() => dragged);
  });
  on(button("undo"), "click", () => seek((at) => at - 1));
  on(button("redo"), "click", () => seek((at) => at + 1));
  on(button("restart"), "click", () => seek(() => 0));
  on(button("run"), "click", () => (running ? pause() : run()));
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y"))
      return;
    event.preventDefault();
    void attempt(() => seek((at) => at + (key === "z" && !event.shiftKey ? -1 : 1)));
  });

  game.addEventListener("change", () => {
    const { at, moves } = game;
    input("timeline").max = `${moves.length}`;
    input("timeline").valueAsNumber = at;
    input("timeline").disabled = moves.length === 0;
    // Unlike `disabled`, this leaves the focus where it is.
    button("undo").ariaDisabled = `${at === 0}`;
    button("redo").ariaDisabled = `${at === moves.length}`;
    button("run").ariaDisabled = `${moves.length === 0}`;
  });
  return { run, pause };
}
