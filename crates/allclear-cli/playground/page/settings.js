/** The controls that change the puzzle. */

import * as api from "./api.js";
import { Board, lightLook } from "./board.js";
import { box, button, input, on, select } from "./dom.js";
import * as edit from "./edit.js";

/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./types.js" */

const tools = () => [...box("tools").querySelectorAll("input")];

export function currentTool() {
  return tools().find((tool) => tool.checked)?.value ?? "play";
}

/** @param {string} name */
export function pickTool(name) {
  for (const tool of tools()) tool.checked = tool.value === name;
}

/** @param {Game} game */
export function setUpSettings(game) {
  /**
   * @param {HTMLInputElement | HTMLSelectElement} control
   * @param {(puzzle: Puzzle, value: string) => Puzzle} change
   */
  function bind(control, change) {
    on(control, "change", () => {
      const { value } = control;
      return control.reportValidity() && game.load((puzzle) => change(puzzle, value));
    });
  }
  bind(input("rows"), (puzzle, rows) => edit.resize(puzzle, Number(rows), game.view.cols));
  bind(input("cols"), (puzzle, cols) => edit.resize(puzzle, game.view.rows, Number(cols)));
  bind(input("states"), (puzzle, states) => edit.withStates(puzzle, Number(states)));
  bind(input("rule"), (puzzle, rule) => edit.withKeys(puzzle, { rule }));
  bind(input("wrap"), (puzzle) => edit.withKeys(puzzle, { wrap: !puzzle.wrap }));
  bind(select("pattern"), (puzzle, pattern) => edit.withKeys(puzzle, { pattern }));
  bind(select("goal"), edit.withGoal);

  // Edits are made on the start, so that is what must be on show.
  on(box("tools"), "change", async () => {
    if (currentTool() !== "play") await game.seek(() => 0);
    game.advice = null;
    game.announce();
  });
  on(button("wipe"), "click", () => {
    pickTool("draw");
    return game.load(edit.wipe);
  });
  on(box("generator"), "submit", async () => {
    button("generate").disabled = true;
    try {
      const made = await api.generate(game.puzzle, input("wanted-par").valueAsNumber || null, {
        onProgress() {},
      });
      pickTool("play");
      await game.load(() => made);
    } finally {
      button("generate").disabled = false;
    }
  });

  const stencil = new Board(box("stencil"), (cell) =>
    game.load((puzzle) => edit.toggleStencil(puzzle, patternRows(game), cell)),
  );
  const goal = new Board(box("goal-picture"), (cell) =>
    game.load((puzzle) => edit.TOOLS.goal(puzzle, cell)),
  );
  /** @type {Game["view"] | null} */
  let shown = null;
  game.addEventListener("change", () => {
    // A field that is being typed in during an animation must be left alone.
    const isSamePuzzle =
      shown !== game.view && JSON.stringify(shown?.puzzle) === JSON.stringify(game.puzzle);
    shown = game.view;
    if (!isSamePuzzle && !game.advice) show(game, stencil, goal);
  });
}

/**
 * `row-column` has no drawing, so as much of it is shown as fits.
 * @param {Game} game
 */
function patternRows({ view }) {
  return view.pattern ?? ["..*..", "..*..", "*****", "..*..", "..*.."];
}

/**
 * @param {Game} game
 * @param {Board} stencil
 * @param {Board} goal
 */
function show(game, stencil, goal) {
  const { puzzle, view } = game;
  const { kind, states = 2, rule = "B3/S23", wrap = false, pattern = "cross" } = puzzle;
  for (const control of document.querySelectorAll("[data-for]")) {
    control.toggleAttribute("hidden", !control.getAttribute("data-for")?.includes(kind));
  }
  if (box("tools").querySelector("[hidden] :checked")) pickTool("play");
  input("rows").valueAsNumber = view.rows;
  input("cols").valueAsNumber = view.cols;
  input("states").valueAsNumber = states;
  input("rule").value = rule;
  input("wrap").checked = wrap;
  select("pattern").value = typeof pattern === "string" ? pattern : "drawn";
  select("goal").value = edit.goalName(puzzle);

  const { side, marks } = edit.stencil(patternRows(game));
  const markLook = (/** @type {boolean} */ isMarked, /** @type {number} */ cell) => ({
    label: isMarked ? "changes" : "stays",
    classes: 2 * cell + 1 === marks.length ? ["hinted"] : [],
    level: Number(isMarked),
  });
  stencil.draw(side, marks.map(markLook));
  const isDrawn = edit.goalName(puzzle) === "drawn";
  box("goal-picture").hidden = !isDrawn;
  if (isDrawn)
    goal.draw(
      view.cols,
      view.goal.map((state) => lightLook(state, states)),
    );
}
