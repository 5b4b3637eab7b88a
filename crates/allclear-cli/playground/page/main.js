/** Puts the page together, and keeps the address in step with the game. */

import { setUpAdvice } from "./advice.js";
import * as api from "./api.js";
import { attempt, button, on } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { setUpFiles } from "./files.js";
import { Game } from "./game.js";
import { fromFragment, toFragment } from "./link.js";
import { pickTool, setUpSettings } from "./settings.js";
import { setUpStage } from "./stage.js";
import { setUpStatus } from "./status.js";
import { setUpTransport } from "./transport.js";

/** @import { Saved } from "./link.js" */

/** @param {Game} game */
function setUpTabs(game) {
  /** @type {Record<string, Saved>} The game last played under each tab. */
  const kept = {};
  const tabOf = () => (game.puzzle.kind === "land" ? "land" : "panel");
  for (const tab of /** @type {const} */ (["land", "panel"])) {
    on(button(`to-${tab}`), "click", () => {
      const { puzzle, moves, at } = kept[tab] ?? { puzzle: EXAMPLES[tab], moves: [], at: 0 };
      pickTool("play");
      return game.load(() => puzzle, moves, at);
    });
    game.addEventListener("change", () => {
      button(`to-${tab}`).ariaPressed = `${tab === tabOf()}`;
      kept[tabOf()] = { puzzle: game.puzzle, moves: game.moves, at: game.at };
    });
  }
}

/** @param {Game} game */
async function followLink(game) {
  const saved = fromFragment(location.hash);
  if (saved) await game.load(() => saved.puzzle, saved.moves, saved.at);
}

await attempt(async () => {
  const { puzzles } = await api.opening();
  const game = new Game(await api.position(puzzles[0] ?? EXAMPLES.panel, []));
  const transport = setUpTransport(game);
  setUpSettings(game);
  setUpStage(game, transport.pause);
  setUpStatus(game);
  setUpAdvice(game, transport);
  setUpTabs(game);
  setUpFiles(game)(puzzles);
  on(window, "hashchange", () => followLink(game));
  try {
    await followLink(game);
  } finally {
    game.announce();
    // Only from here on, so that a link that fails to open stays in the address bar.
    game.addEventListener("change", () => history.replaceState(null, "", toFragment(game)));
  }
});
