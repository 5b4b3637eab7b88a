/** New puzzles like the one on show: one, or a ladder of rising pars. */

import * as api from "../api.js";
import { firstOf, newGame } from "../model/game.js";
import { allOrNothing } from "../model/tasks.js";
import { box, input, revealBoard } from "./dom.js";
import { isAbort, messageOf, on } from "./events.js";

/** @import { Session } from "../model/session.js" */
/** @import { Controls, Tasks } from "../model/tasks.js" */
/** @import { Game, Puzzle } from "../types.js" */

/** @typedef {(par: number | null) => Promise<Puzzle>} Make */

/**
 * @param {Session} session
 * @param {Tasks} tasks
 */
export function setUpGenerator(session, tasks) {
  /**
   * What is made is dropped if the user has gone on with another position by then.
   * @param {string} name
   * @param {(make: Make, controls: Controls) => Promise<Game>} work
   */
  async function generate(name, work) {
    const { position, left } = await session.settled();
    await tasks.run(name, [left], async (controls) => {
      /** @type {Make} */
      const make = async (par) => {
        const made = await api.generate(position.puzzle, par, allOrNothing(controls));
        // Unlike a par that comes from elsewhere, this one has just been proved.
        session.proofs.set(made, { lower_bound: made.par, best: made.par });
        return made;
      };
      const game = await work(make, controls);
      await session.open(() => (controls.signal.aborted ? undefined : game));
      revealBoard();
    });
  }

  on(box("generator"), "submit", () => {
    const par = input("wanted-par").valueAsNumber || null;
    return generate(par ? `Generating par ${par}` : "Generating", async (make) =>
      newGame(await make(par)),
    );
  });
  on(box("ladder"), "submit", () => {
    const [first, last] = [input("first-par").valueAsNumber, input("last-par").valueAsNumber];
    if (last <= first) throw new Error("A ladder’s last par must be above its first.");
    return generate(`Making a ladder from par ${first} to ${last}`, (make, { report }) =>
      climb(first, last, make, report),
    );
  });
}

/**
 * A level of each par, up to the first that cannot be made or is stopped.
 * @param {number} first
 * @param {number} last
 * @param {Make} make
 * @param {Controls["report"]} report
 */
async function climb(first, last, make, report) {
  /** @type {Puzzle[]} */
  const puzzles = [];
  for (let par = first; par <= last; par++) {
    report(`Now at par ${par}.`, (par - first) / (last - first + 1));
    try {
      puzzles.push({ ...(await make(par)), name: `Level ${puzzles.length + 1}` });
    } catch (error) {
      if (puzzles.length === 0) throw error;
      const cause = isAbort(error) ? "it was stopped" : messageOf(error);
      return firstOf({ puzzles, notes: [`the ladder ends at par ${par - 1}: ${cause}`] });
    }
  }
  return firstOf({ puzzles, notes: [] });
}
