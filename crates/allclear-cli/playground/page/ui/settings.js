/** The controls that change the puzzle. */

import { fill, measuresOf, numbersOf, remeasure, withGoal } from "../model/edit.js";
import { EXAMPLES } from "../model/examples.js";
import { newGame } from "../model/game.js";
import { goalName, withKeys } from "../model/marks.js";
import { stencil, toggled } from "../model/stencil.js";
import { toolsFor } from "../model/tools.js";
import { box, button, element, input, revealBoard, select, watch } from "./dom.js";
import { clickEnded, on } from "./events.js";
import { Pad } from "./pad.js";

/** @import { Session } from "../model/session.js" */
/** @import { Game, Puzzle, Tool } from "../types.js" */

/** @param {Session} session */
export function setUpSettings(session) {
  /** @type {(key: keyof Puzzle) => (game: Game, value: unknown) => Game} */
  const setKey = (key) => (game, value) => newGame(withKeys(game.puzzle, { [key]: value }));

  for (const key of /** @type {const} */ (["rows", "cols", "states"])) {
    bind(
      session,
      input(key),
      (puzzle) => `${measuresOf(puzzle)[key]}`,
      (game, value) => remeasure(game, { [key]: Number(value) }),
    );
  }
  bind(
    session,
    select("kind"),
    ({ kind }) => kind,
    (_, kind) => newGame(EXAMPLES[/** @type {Puzzle["kind"]} */ (kind)]),
  );
  bind(session, input("rule"), ({ rule = "B3/S23" }) => rule, setKey("rule"));
  bind(session, input("wrap"), ({ wrap = false }) => wrap, setKey("wrap"));
  bind(session, select("press"), ({ press = "any" }) => press, setKey("press"));
  bind(
    session,
    select("pattern"),
    ({ pattern = "cross" }) => (typeof pattern === "string" ? pattern : "drawn"),
    setKey("pattern"),
  );
  bind(
    session,
    input("counts"),
    ({ goal }) => (Array.isArray(goal) ? goal.join(" ") : ""),
    (game, text) => setKey("goal")(game, numbersOf(`${text}`)),
  );
  bind(
    session,
    element("wiring", HTMLTextAreaElement),
    ({ buttons = [] }) => buttons.map((cells) => cells.join(" ") || "-").join("\n"),
    (game, text) => {
      const lines = `${text}`.split("\n").filter((line) => line.trim());
      const buttons = lines.map((line) => (line.trim() === "-" ? [] : numbersOf(line)));
      return setKey("buttons")(game, buttons);
    },
  );
  bind(session, select("goal"), goalName, (game, name) =>
    newGame(withGoal(game.puzzle, `${name}`)),
  );
  select("goal").addEventListener("change", () => {
    if (select("goal").value === "drawn") session.pick("draw").then(revealBoard, () => {});
  });

  for (const [id, state, tool] of /** @type {const} */ ([
    ["wipe", 0, "draw"],
    ["light-all", 1, "play"],
  ])) {
    on(button(id), "click", async () => {
      await editBy(button(id), session, ({ puzzle }) => newGame(fill(puzzle, state)), tool);
      revealBoard();
    });
  }

  setUpTools(session);
  setUpStencil(session);
  watch(
    session,
    () => [session.game.puzzle],
    () => {
      const { states } = measuresOf(session.game.puzzle);
      for (const control of document.querySelectorAll("[data-for]")) {
        control.toggleAttribute("hidden", !appliesTo(control, session.game.puzzle));
      }
      box("goal-on").textContent = states > 2 ? "All on (state 1)" : "All on";
    },
  );
}

/**
 * @param {Element} control
 * @param {Puzzle} puzzle
 */
function appliesTo(control, { kind }) {
  return control.closest("[data-for]")?.getAttribute("data-for")?.includes(kind) ?? true;
}

/**
 * By an edit's turn, the puzzle may be of a kind that has no such control. It is then left alone.
 * @param {Element} control
 * @param {Session} session
 * @param {(game: Game) => Game | Promise<Game>} change
 * @param {Tool} [tool]
 */
function editBy(control, session, change, tool) {
  return session.edit((game) => (appliesTo(control, game.puzzle) ? change(game) : game), tool);
}

/**
 * Keeps a control in step with the puzzle. It is left alone while it is typed in, and while an
 * edit waits its turn.
 * @param {Session} session
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 * @param {(puzzle: Puzzle) => string | boolean} read
 * @param {(game: Game, value: string | boolean) => Game} change
 */
function bind(session, control, read, change) {
  const property = control.type === "checkbox" ? "checked" : "value";
  const isText = ["text", "number", "textarea"].includes(control.type);
  let isTypedIn = false;
  control.addEventListener("input", () => (isTypedIn = isText));
  control.addEventListener("blur", () => (isTypedIn = false));

  on(control, "change", () => {
    isTypedIn = false;
    const [value, fault] = [Reflect.get(control, property), control.validationMessage];
    return editBy(control, session, async (game) => {
      if (isText) await clickEnded();
      if (fault) throw new Error(`${control.labels?.[0].textContent?.trim()}: ${fault}`);
      return change(game, value);
    });
  });

  function draw() {
    const value = read(session.game.puzzle);
    // Writing even the same value would drop the selection that typing is about to replace.
    if (!isTypedIn && Reflect.get(control, property) !== value)
      Reflect.set(control, property, value);
  }
  draw();
  session.addEventListener("change", () => session.isIdle && draw());
}

/** @param {Session} session */
function setUpTools(session) {
  const radios = [...box("tools").querySelectorAll("input")];
  for (const radio of radios) {
    on(radio, "change", async () => {
      await session.pick(/** @type {Tool} */ (radio.value));
      if (!radio.matches(":focus-visible")) revealBoard();
    });
  }
  function draw() {
    const offered = /** @type {string[]} */ (toolsFor(session.game.puzzle));
    for (const radio of radios) {
      radio.checked = radio.value === session.tool;
      radio.parentElement?.toggleAttribute("hidden", !offered.includes(radio.value));
    }
  }
  draw();
  session.addEventListener("change", () => session.isIdle && draw());
}

/** @param {Session} session */
function setUpStencil(session) {
  const pad = new Pad(box("stencil"), (cell) =>
    editBy(box("stencil"), session, ({ puzzle }) =>
      newGame(withKeys(puzzle, { pattern: toggled(session.view.pattern, cell) })),
    ),
  );
  watch(
    session,
    () => [session.game.puzzle],
    () => {
      const { side, marks } = stencil(session.view.pattern);
      const looks = marks.map((isMarked, cell) => ({
        label: isMarked ? "changes" : "stays",
        classes: `${isMarked ? "on" : ""} ${2 * cell + 1 === marks.length ? "planned" : ""}`,
      }));
      pad.draw({ rows: side, cols: side }, looks);
    },
  );
}
