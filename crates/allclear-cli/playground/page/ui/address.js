/** Keeps the address and the browser's storage in step with the game, and follows links. */

import { newGame } from "../model/game.js";
import { fromLink, toFragment } from "../model/link.js";
import * as storage from "../model/storage.js";
import { box } from "./dom.js";
import { attempt } from "./events.js";

/** @import { Session } from "../model/session.js" */
/** @import { Game, Line } from "../types.js" */

/** In milliseconds. Browsers refuse to rewrite the address much more often. */
const PERIOD = 400;

/**
 * If the moves are bad, the puzzle still opens.
 * @param {Session} session
 * @param {Line} line
 */
export async function openLine(session, line) {
  try {
    await session.open(() => line);
  } catch (error) {
    if (line.at > 0) await session.open(() => newGame(line.puzzle));
    throw error;
  }
}

/**
 * The address is never left bare, so Back always leads to a game.
 * @param {Session} session
 * @param {string} link One to follow first, or "".
 */
export async function setUpAddress(session, link) {
  /** @type {Game | null} While this game is on show, the address keeps a link that did not open. */
  let held = null;
  let [isResting, isStale] = [false, false];

  function store() {
    const { tab, histories, proofs } = session;
    box("unsaved").hidden = storage.save({ address: location.hash, tab, histories, proofs });
  }

  function keep() {
    isStale = isResting;
    if (isResting) return;
    isResting = true;
    setTimeout(() => {
      isResting = false;
      if (isStale) keep();
    }, PERIOD);
    if (session.game !== held) {
      history.replaceState(null, "", toFragment({ ...session.game, puzzle: session.document }));
    }
    // After the change has been painted, since a large pack takes a while to write.
    requestAnimationFrame(() => setTimeout(store));
  }

  /** @param {string} text */
  async function follow(text) {
    held = session.game;
    const line = fromLink(text);
    if (line) await openLine(session, line);
    held = null;
    keep();
  }

  session.addEventListener("change", keep);
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", () => document.hidden && store());
  addEventListener("hashchange", ({ newURL }) => void attempt(() => follow(newURL)));
  await follow(link);
}
