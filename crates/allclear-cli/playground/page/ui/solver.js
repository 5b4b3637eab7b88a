/** Hint and Solve. */

import * as api from "../api.js";
import { button } from "./dom.js";
import { on } from "./events.js";

/** @import { Session } from "../model/session.js" */
/** @import { Tasks } from "../model/tasks.js" */
/** @import { Progress } from "../types.js" */

/**
 * @param {Session} session
 * @param {Tasks} tasks
 */
export function setUpSolver(session, tasks) {
  /** @type {"hint" | "solve"} One search serves both, so the last that was asked for counts. */
  let wanted = "hint";

  for (const name of /** @type {const} */ (["hint", "solve"])) {
    on(button(name), "click", async () => {
      const { position, view, left } = await session.settled();
      if (view.solved) return;
      wanted = name;
      await tasks.run("Searching", [left], async ({ signal, stop, report }) => {
        const onProgress = (/** @type {Progress} */ { text }) => report(text);
        const result = await api.solve(position, { signal, stop, onProgress });
        await session.learn(result, wanted, signal);
      });
    });
  }
}
