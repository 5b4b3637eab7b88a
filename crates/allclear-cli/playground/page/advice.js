/** Hints and solutions, and the search behind them. */

import * as api from "./api.js";
import { button, on } from "./dom.js";
import { pickTool } from "./settings.js";

/** @import { Game } from "./game.js" */
/** @import { Advice, Progress, Result } from "./types.js" */

/**
 * @param {Game} game
 * @param {{ run: () => Promise<void>, pause: () => void }} transport
 */
export function setUpAdvice(game, transport) {
  let stopper = new AbortController();
  let isSearching = false;

  /** @param {boolean} isOffered */
  function offerStop(isOffered) {
    const [from, to] = isOffered ? ["solve", "stop"] : ["stop", "solve"];
    const hasFocus = document.activeElement === button(from);
    button(to).hidden = false;
    if (hasFocus) button(to).focus();
    button(from).hidden = true;
  }

  /** @param {Progress} progress */
  function showBounds({ lower_bound, best }) {
    offerStop(true);
    const found = best === null ? "No solution yet" : `The best so far has ${best} moves`;
    game.advise({ text: `Searching… ${found}, and it takes at least ${lower_bound}.` });
  }

  /** @param {(result: Result, moves: string[]) => Advice} toAdvice */
  async function askSolver(toAdvice) {
    if (isSearching || game.view.solved) return;
    isSearching = true;
    stopper = new AbortController();
    transport.pause();
    pickTool("play");
    try {
      const result = await api.solve(game.puzzle, game.played, {
        signal: game.positionChange.signal,
        stop: stopper.signal,
        onProgress: showBounds,
      });
      const { status, moves, witness } = result.answer;
      if (status === "optimal" && moves && game.at === 0) game.par = moves.length;
      const verdict =
        status === "impossible" && game.at > 0
          ? "It can no longer be solved from here."
          : result.verdict;
      game.advise(
        moves
          ? toAdvice(result, moves.map(String))
          : { text: `${verdict} ${result.reason ?? ""}`, witness },
      );
    } finally {
      isSearching = false;
      offerStop(false);
    }
  }

  /** @type {Parameters<typeof askSolver>[0]} */
  function hint({ answer }, moves) {
    const what = {
      land: `Go ${moves[0]}`,
      panel: "Press the ringed light",
      switches: `Press switch ${moves[0]}`,
    };
    const rest =
      answer.status === "optimal"
        ? `From here it takes ${moves.length}, proved fewest.`
        : `That begins a solution of ${moves.length}, not proved fewest.`;
    return { text: `${what[game.puzzle.kind]}. ${rest}`, hint: moves[0] };
  }

  on(button("hint"), "click", () => askSolver(hint));
  on(button("solve"), "click", async () => {
    const from = game.at > 0 ? `From move ${game.at}: ` : "";
    await askSolver(({ verdict }, solution) => ({ text: from + verdict, solution }));
    const wantsMotion = matchMedia("(prefers-reduced-motion: no-preference)").matches;
    if (game.advice?.solution && wantsMotion) await transport.run();
  });
  on(button("stop"), "click", () => stopper.abort());
}
