/** The solver's moves as a list, to follow on a toy or on the board. */

import { statesOf } from "../model/marks.js";
import { box, keepChildren, make, scrollWithin, setAttribute, setText, watch } from "./dom.js";
import { attempt } from "./events.js";
import { COMPASS } from "./looks.js";

/** @import { Session } from "../model/session.js" */
/** @import { Game, View } from "../types.js" */

/** @typedef {{ move: string, at: number, times: number }} Step */

const ARROWS = "↑↗→↘↓↙←↖";

/** @param {Session} session */
export function setUpSolution(session) {
  const list = box("steps");
  /** @type {Step[]} */
  let steps = [];

  watch(
    session,
    () => [session.game.solution, session.game.moves],
    () => {
      const { game, view } = session;
      box("solution").hidden = !game.solution;
      steps = stepsOf(game, view);
      setText(box("solution-about"), about(game, view));
      const makeItem = () => make("li", "", make("b", ""), make("span", ""));
      keepChildren(list, steps.length, makeItem).forEach((item, index) => {
        wordsOf(steps[index], game, view).forEach((text, part) =>
          setText(item.children[part], text),
        );
        setAttribute(item, "data-turn", view.ordered ? `${steps[index].at + 1}` : undefined);
      });
    },
  );
  watch(
    session,
    () => [session.game],
    () => {
      const { at } = session.game;
      const item =
        list.children[steps.findIndex((step) => step.at <= at && at < step.at + step.times)];
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      if (!item) return;
      item.ariaCurrent = "step";
      requestAnimationFrame(() => scrollWithin(list, item));
    },
  );
  list.addEventListener("click", ({ target }) => {
    const step =
      steps[[...list.children].findIndex((item) => item.contains(/** @type {Node} */ (target)))];
    if (step) void attempt(() => session.seek(() => step.at));
  });
}

/**
 * Where order does not matter, the presses of one button are one step.
 * @param {Game} game
 * @param {View} view
 */
function stepsOf({ moves, solution }, { ordered }) {
  /** @type {Step[]} */
  const steps = [];
  for (let at = solution?.from ?? moves.length; at < moves.length; at++) {
    const last = steps.at(-1);
    if (!ordered && last?.move === moves[at]) last.times++;
    else steps.push({ move: moves[at], at, times: 1 });
  }
  return steps;
}

/**
 * @param {Game} game
 * @param {View} view
 */
function about({ puzzle, solution }, { ordered }) {
  const from = solution?.from ? ` They follow your move ${solution.from}.` : "";
  if (puzzle.kind === "land") return `Drive these ways in turn. N is up.${from}`;
  const numbers = puzzle.kind === "panel" ? " They are numbered row by row from the top left." : "";
  return `Press these buttons, in ${ordered ? "this" : "any"} order.${numbers}${from}`;
}

/**
 * The move's name, and where it is.
 * @param {Step} step
 * @param {Game} game
 * @param {View} view
 */
function wordsOf({ move, times }, { puzzle }, { cols }) {
  if (puzzle.kind === "land") return [move, ARROWS[COMPASS.indexOf(move)]];
  const cell = Math.abs(Number(move)) - 1;
  const name = `${cell + 1}${Number(move) < 0 ? " back" : ""}`;
  const place = `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
  const count = times > 1 || statesOf(puzzle) > 2 ? ` ×${times}` : "";
  return puzzle.kind === "panel" ? [name, place + count] : [`Button ${name}`, count];
}
