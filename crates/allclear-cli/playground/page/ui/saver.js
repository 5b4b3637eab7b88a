/** Saving the puzzle as a document or a picture. */

import * as api from "../api.js";
import { allOrNothing } from "../model/tasks.js";
import { box, input } from "./dom.js";
import { on } from "./events.js";

/** @import { Session } from "../model/session.js" */
/** @import { Tasks } from "../model/tasks.js" */

/**
 * @param {Session} session
 * @param {Tasks} tasks
 */
export async function setUpSaver(session, tasks) {
  const savers = [...box("savers").querySelectorAll("button")];
  for (const saver of savers) {
    on(saver, "click", async () => {
      const [format, unsolved] = [saver.value, !input("with-solution").checked];
      const { document: puzzle } = await session.settled();
      const name = `${puzzle.name ?? puzzle.kind}.${format}`;
      if (format === "json") return download(name, new Blob([`${JSON.stringify(puzzle)}\n`]));
      await tasks.run(`Drawing the ${saver.textContent}`, [], async (controls) => {
        download(name, await api.picture({ puzzle, format, unsolved }, allOrNothing(controls)));
      });
    });
  }
  const formats = await api.formats();
  for (const saver of savers) saver.hidden = saver.value !== "json" && !formats.has(saver.value);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
