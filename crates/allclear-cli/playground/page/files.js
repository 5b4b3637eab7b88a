/** Opening puzzles from text and files, and saving them. */

import * as api from "./api.js";
import { attempt, box, element, input, isTyping, on, select } from "./dom.js";
import { pickTool } from "./settings.js";

/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./types.js" */

/** The settings for reading that have a field on the page. */
const SETTINGS = ["lit", "vehicle", "states", "size", "from"];

/**
 * @param {Game} game
 * @returns {(puzzles: Puzzle[]) => void} Lists the puzzles of a file to choose from.
 */
export function setUpFiles(game) {
  const text = element("text", HTMLTextAreaElement);
  /** @type {Puzzle[]} */
  let listed = [];

  /** @param {Puzzle[]} puzzles */
  function list(puzzles) {
    listed = puzzles;
    box("puzzle-list-label").hidden = puzzles.length < 2;
    select("puzzle-list").replaceChildren(
      ...puzzles.map(({ name }, index) => new Option(name ?? `Puzzle ${index + 1}`)),
    );
  }

  /** @param {Blob | string | undefined} file */
  async function open(file) {
    if (file === undefined) return;
    const settings = SETTINGS.map((key) => {
      const field = input(`setting-${key}`);
      return [key, field.valueAsNumber || field.value];
    });
    const { puzzles, fault, notes } = await api.open(
      new Blob([file]),
      Object.fromEntries(settings.filter(([, value]) => value)),
    );
    if (puzzles.length > 0) {
      list(puzzles);
      pickTool("play");
      await game.load(() => puzzles[0]);
      if (notes.length > 0) game.advise({ text: notes.map((note) => `Note: ${note}.`).join(" ") });
    }
    if (!fault && notes.length === 0) return;
    // The text is kept where it can be mended, beside the fields that the advice names.
    text.value = typeof file === "string" ? file : await file.text();
    element("opener", HTMLDetailsElement).open = true;
    if (fault) throw new Error(fault);
  }

  /** @param {DataTransfer | null} data */
  const openTransfer = (data) => void attempt(() => open(data?.files[0] ?? data?.getData("text")));

  on(box("reader"), "submit", () => open(text.value));
  on(input("file"), "change", () => open(input("file").files?.[0]));
  on(select("puzzle-list"), "change", () =>
    game.load(() => listed[select("puzzle-list").selectedIndex]),
  );
  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) openTransfer(event.clipboardData);
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
    });
  }
  document.addEventListener("drop", (event) => openTransfer(event.dataTransfer));
  for (const saver of box("savers").querySelectorAll("button")) {
    on(saver, "click", () => save(game.puzzle, saver.value));
  }
  void api.formats().then((formats) => {
    for (const saver of box("savers").querySelectorAll("button")) {
      saver.hidden = saver.value !== "json" && !formats.has(saver.value);
    }
  });
  return list;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} format
 */
async function save(puzzle, format) {
  const content =
    format === "json"
      ? new Blob([`${JSON.stringify(puzzle)}\n`])
      : await api.picture(puzzle, format, { onProgress() {} });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${puzzle.name ?? puzzle.kind}.${format}`;
  link.click();
  URL.revokeObjectURL(link.href);
}
