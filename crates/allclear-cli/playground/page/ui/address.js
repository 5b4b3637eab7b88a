/** Keeps the address and the browser's storage in step with the game, and follows links. */

import { newGame } from "../model/game.js";
import { fromLink, toFragment } from "../model/link.js";
import { savedAt } from "../model/storage.js";
import { box } from "./dom.js";
import { attempt } from "./events.js";
import { nameOf } from "./status.js";

/** @import { Session } from "../model/session.js" */
/** @import { Game, Link } from "../types.js" */

/** In milliseconds. Browsers refuse to rewrite the address much more often. */
const PERIOD = 400;

/**
 * If the moves are bad, the puzzle still opens.
 * @param {Session} session
 * @param {Link} line
 */
export async function openLine(session, line) {
  try {
    await session.openLink(line);
  } catch (error) {
    if (line.at > 0) await session.openLink({ ...line, ...newGame(line.puzzle) });
    throw error;
  }
}

/**
 * A bare address is the choice of games, so Back leads there. Each game, and each step of its guide, has
 * a place of its own in the browser's history, which names its entry. Back and Forward go by that, as
 * the address may lag in all but the step.
 * @param {Session} session
 */
export async function setUpAddress(session) {
  /** @type {Game | null} While this game is on show, the address keeps a link that did not open. */
  let held = null;
  let [isResting, isStale] = [false, false];
  /** The fragment that the page last wrote or followed, and how many it is still following. */
  let [known, following] = [location.hash, 0];
  /** The game and the step that the place in the browser's history belongs to. */
  let [placed, placedStep] = [session.history, session.step];
  const fragment = () => {
    const { game, document: puzzle, step } = session;
    return toFragment({ ...game, puzzle, game: game.origin?.id, step });
  };
  // Back and Forward change the address before the page hears of it. To write it then would undo them.
  const mayWrite = () => location.hash === known && following === 0 && session.game !== held;

  function flush() {
    const address = fragment();
    const [title, { step }] = [nameOf(session.game), session];
    box("unsaved").hidden = session.slot?.save(session.history, { address, title, step }) ?? true;
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} address
   */
  function write(method, address) {
    history[method](session.isChoosing ? null : { entry: session.slot?.key }, "", address);
    [known, placed, placedStep] = [location.hash, session.history, session.step];
  }

  function hasStepped() {
    // A link to the moves passes through Enter while they are found again, which is nobody's step.
    const isRestoring = placedStep === "moves" && !session.game.solution;
    return Boolean(placedStep && session.step) && placedStep !== session.step && !isRestoring;
  }

  function keep() {
    const hasMoved = session.isChoosing
      ? location.hash !== ""
      : location.hash === "" || placed !== session.history || hasStepped();
    // The first screen lists what is saved, so that must be up to date.
    if (session.isChoosing) flush();
    if (mayWrite() && hasMoved) {
      write("pushState", session.isChoosing ? location.href.split("#")[0] : fragment());
    } else if (mayWrite() && !session.isChoosing && placedStep !== session.step) {
      write("replaceState", fragment());
    }
    isStale = isResting;
    if (isResting) return;
    isResting = true;
    setTimeout(() => {
      isResting = false;
      if (isStale) keep();
    }, PERIOD);
    if (mayWrite() && !session.isChoosing) write("replaceState", fragment());
    // After the change has been painted, since a large pack takes a while to write.
    requestAnimationFrame(() => setTimeout(flush));
  }

  /**
   * @param {string} hash
   * @param {string | undefined} entry
   */
  async function open(hash, entry) {
    const line = fromLink(hash);
    if (!line || (session.slot && hash === fragment())) return session.showGames(!line);
    if (await session.returnTo((_, key) => key === entry)) {
      // The start may have been changed since its moves were found.
      const step = line.step === "moves" && !session.game.solution ? "enter" : line.step;
      return step === session.step ? undefined : session.go(step);
    }
    const saved = savedAt(hash, entry);
    if (saved && saved.key !== session.slot?.key) await session.resume(saved);
    else await openLine(session, line);
  }

  /** @param {string} address It comes from the event, as the address may have changed again since. */
  async function follow(address) {
    [held, known] = [session.game, location.hash];
    following++;
    try {
      await open(
        new URL(address).hash,
        address === location.href ? history.state?.entry : undefined,
      );
      held = null;
    } finally {
      following--;
      [placed, placedStep] = [session.history, session.step];
      if (mayWrite() && !session.isChoosing) write("replaceState", fragment());
      keep();
    }
  }

  session.addEventListener("change", keep);
  session.addEventListener("leave", flush);
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", () => document.hidden && flush());
  addEventListener("hashchange", ({ newURL }) => void attempt(() => follow(newURL)));
  if (location.hash) await follow(location.href);
  else keep();
}
