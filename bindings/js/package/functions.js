/** The package's functions. They write their arguments as JSON, and leave the reading to Rust. */

import { PuzzleError } from "./runtime/error.js";
import { stringify } from "./runtime/json.js";
import { Pool } from "./runtime/pool.js";

/** @import * as allclear from "./allclear.js" */
/** @import { Platform, Watch } from "./runtime/types.js" */

/**
 * `allclear.d.ts` has their types.
 * @param {Platform} platform
 * @returns {Record<Exclude<keyof typeof allclear, "PuzzleError">, (...args: any[]) => Promise<any>>}
 */
export function functionsOn(platform) {
  const pool = new Pool(platform);

  /**
   * @param {string} name
   * @param {unknown} source
   * @param {Watch} [options]
   * @param {unknown} [claim]
   */
  async function call(name, source, options = {}, claim = null) {
    checkPlain(options);
    const { signal, stop, onProgress, onNote, ...rest } = options;
    if ("seed" in rest && rest.seed instanceof Date) {
      // Its text has the milliseconds too, and which day it is depends on the time zone.
      throw invalid('the option `seed` is bad: give a day as text, such as "2027-01-31"');
    }
    checkOrder(source, rest);
    const watch = checked({ signal, stop, onProgress, onNote });
    const written = [toJson(claim), toJson(withKeysOfRust(rest))];
    const { bytes, isValue } = toInput(
      source instanceof Blob ? await source.arrayBuffer() : source,
    );
    return pool.run({ name: "call", args: [name, bytes, isValue, ...written] }, watch);
  }

  return {
    async games() {
      /** @type {{ id: string, puzzle: allclear.PuzzleDocument }[]} */
      const games = await pool.run({ name: "games", args: [] }, {});
      return Object.fromEntries(games.map(({ id, puzzle }) => [id, puzzle]));
    },
    solve: (puzzle, options) => call("solve", puzzle, options),
    read: (source, options) => call("read", source, options),
    analyze: (like, options) => call("analyze", like, options),
    after: (puzzle, moves, options) => call("after", puzzle, options, moves),
    verify: (puzzle, claim, options) => call("verify", puzzle, options, claim),
    async scan(picture, options = {}) {
      checkPlain(options);
      const { signal, onNote, order, ...rest } = options;
      const listed = Array.isArray(order) ? order.join(" ") : order;
      const written = toJson(withKeysOfRust({ ...rest, order: listed }));
      const watch = checked({ signal, onNote });
      const given = toPicture(picture instanceof Blob ? await picture.arrayBuffer() : picture);
      return pool.run({ name: "scan", args: [...given, written] }, watch);
    },
    async picture(puzzle, options) {
      checkPlain(options ?? {});
      const { answer, ...rest } = options ?? {};
      return call("draw", puzzle, { ...rest, extension: "svg" }, answer);
    },
    async generate(like, options) {
      const made = await call("generate", like, options);
      // A small `bigint` would come back as a number.
      return { ...made, seed: options?.seed ?? made.seed };
    },
  };
}

/** @param {string} message */
function invalid(message) {
  return new PuzzleError({ kind: "invalid", message });
}

/**
 * Only an object's own properties are read, so those of a `Map` or a class would be lost.
 * @param {unknown} options
 */
function checkPlain(options) {
  const isObject = typeof options === "object" && options !== null;
  if (!isObject || Object.getPrototypeOf(Object.getPrototypeOf(options) ?? Object.prototype)) {
    throw invalid("the options must be an object with no class, such as { wrap: true }");
  }
}

/**
 * A `Set` would be written as a list, and so pass for the states of lights.
 * @param {any} source
 * @param {any} options
 */
function checkOrder(source, { from, start, goal }) {
  const rows = from === "edges" ? null : source;
  const lights = [rows, source?.grid, source?.start, source?.goal, start, goal];
  if (lights.flat().some((row) => row instanceof Set)) {
    throw invalid("a set cannot list the states of lights; give an array");
  }
}

/** @param {Watch} watch */
function checked(watch) {
  for (const [name, value] of Object.entries(watch)) {
    const isCallback = name.startsWith("on");
    if (value && typeof (isCallback ? value : value.throwIfAborted) !== "function") {
      const expected = isCallback ? "a function" : "an AbortSignal";
      throw invalid(`the option \`${name}\` is bad: expected ${expected}`);
    }
  }
  return watch;
}

/**
 * A copy, since the caller may change its own while the job waits.
 * @param {unknown} source
 * @returns {{ bytes: Uint8Array, isValue: boolean }}
 */
function toInput(source) {
  if (typeof source === "string")
    return { bytes: new TextEncoder().encode(source), isValue: false };
  if (source instanceof Uint8Array || source instanceof ArrayBuffer) {
    return { bytes: new Uint8Array(source).slice(), isValue: false };
  }
  if (typeof source === "object" || source === undefined) {
    return { ...toInput(toJson(source)), isValue: true };
  }
  throw invalid(`expected text, a document or a list of rows, found ${typeof source}`);
}

/**
 * A copy of a file's bytes, or of pixels with their width and height.
 * @param {any} picture
 */
function toPicture(picture) {
  if (picture instanceof Uint8Array || picture instanceof ArrayBuffer) {
    return [toInput(picture).bytes, undefined, undefined];
  }
  const { data, width, height } = picture ?? {};
  const hasBytes = data instanceof Uint8Array || data instanceof Uint8ClampedArray;
  if (!hasBytes || ![width, height].every((side) => side === side >>> 0)) {
    throw invalid("expected a picture's file as bytes or a Blob, or its pixels as in ImageData");
  }
  return [new Uint8Array(data), width, height];
}

/** @param {object} options */
function withKeysOfRust(options) {
  const entries = Object.entries(options).map(([name, value]) => [
    name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
    name === "timeLimit" && value === Infinity ? null : value,
  ]);
  return Object.fromEntries(entries);
}

/** @param {unknown} value */
function toJson(value) {
  try {
    return stringify(value);
  } catch (error) {
    throw invalid(`this cannot be written as JSON: ${/** @type {Error} */ (error).message}`);
  }
}
