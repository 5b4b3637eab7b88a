/** The words around the board, and the progress of a slow job. */

import { plan } from "../model/game.js";
import { hasGoalPicture } from "../model/marks.js";
import { box, button, element, setText, watch } from "./dom.js";
import { on } from "./events.js";

/** @import { Session } from "../model/session.js" */
/** @import { Task, Tasks } from "../model/tasks.js" */
/** @import { Tool } from "../types.js" */

const KINDS = {
  land: "Infected Land",
  panel: "Lights Out",
  switches: "Switches",
  counters: "Counters",
};

/** @type {Record<Exclude<Tool, "play">, string>} */
const EDITING = {
  draw: "Tap cells to draw the start.",
  vehicle: "Tap a cell to park the vehicle there.",
  hole: "Tap a cell to cut a hole, or to mend one.",
  lock: "Tap a button to lock it, or to unlock it.",
  move: "Tap a light, and then its new place. The arrow keys move it too.",
};

/**
 * @param {Session} session
 * @param {Tasks} tasks
 */
export function setUpStatus(session, tasks) {
  const draw = () => {
    const { shown } = tasks;
    const isWon = session.view.solved && session.game.at > 0;
    // While it is busy, a screen reader does not read out each tick.
    box("status").ariaBusy = `${shown !== null}`;
    setText(box("status"), shown ? progressText(shown) : statusText(session));
    box("status-bar").classList.toggle("won", isWon && !shown);
    showButton(button("stop"), shown !== null);
    showButton(button("done"), !shown && session.tool !== "play");
    const bar = element("progress", HTMLProgressElement);
    if (shown && bar.hidden) box("status-bar").scrollIntoView({ block: "nearest" });
    bar.hidden = !shown;
    if (shown?.share === undefined) bar.removeAttribute("value");
    else bar.value = shown.share;
  };
  watch(tasks, () => [tasks.shown], draw);
  watch(session, () => [session.view, session.advice, session.tool], draw);
  watch(
    session,
    () => [session.view],
    () => drawHeading(session),
  );
  on(button("stop"), "click", () => tasks.stop());
  on(button("done"), "click", () => session.pick("play"));
}

/**
 * A button that goes hands the focus to the board.
 * @param {HTMLButtonElement} control
 * @param {boolean} isShown
 */
function showButton(control, isShown) {
  if (!isShown && document.activeElement === control) {
    box("board")
      .querySelector(/** @type {"button"} */ ("[tabindex='0']"))
      ?.focus({ preventScroll: true });
  }
  control.hidden = !isShown;
}

/** @param {Session} session */
function drawHeading({ game, view }) {
  const { name, kind } = game.puzzle;
  const isStated = view.par === null && view.stated_par !== null;
  setText(box("name"), name ?? KINDS[kind]);
  const notes = game.notes ?? (game.level === undefined ? [] : (game.pack?.notes ?? []));
  setText(box("about"), view.title);
  setText(box("notes"), notes.map((note) => `Note: ${note}.`).join(" "));
  setText(box("moves-made"), `${game.at}`);
  setText(box("par-label"), isStated ? "Stated par" : "Par");
  setText(box("par"), `${view.par ?? view.stated_par ?? (view.known.impossible ? "none" : "?")}`);
}

/** @param {Task} task */
function progressText({ name, detail = "", seconds }) {
  return `${name}… ${detail} ${seconds > 0 ? `(${seconds} s)` : ""}`.trim();
}

/** @param {Session} session */
function statusText({ game, view, advice, tool }) {
  if (advice) return advice.text;
  if (tool === "draw" && hasGoalPicture(game.puzzle)) {
    return "Tap cells to draw the start and the goal. In the goal, “?” stands for any state.";
  }
  if (tool !== "play") return EDITING[tool];
  return plan(game).length > 0 ? `${game.solution?.text} Next: ${view.next}` : view.status;
}
