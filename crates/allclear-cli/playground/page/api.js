/** What the page asks of its back end, which alone knows the rules. */

import { request } from "./backend.js";
import { fromBase64, toBase64 } from "./base64.js";
import { rasterise } from "./raster.js";

/** @import { Opened, Puzzle, RequestOptions, Result, View } from "./types.js" */

export { opening } from "./backend.js";

const LARGEST_FILE = 2 ** 20;

/**
 * @param {Blob} file
 * @param {Record<string, string | number>} settings
 * @returns {Promise<Opened>}
 */
export async function open(file, settings) {
  if (file.size > LARGEST_FILE) throw new Error("The playground opens files of up to 1 MiB.");
  return request("open", { file: await toBase64(file), settings });
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} moves
 * @returns {Promise<View>}
 */
export function position(puzzle, moves) {
  return request("position", { puzzle, moves });
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} moves
 * @param {RequestOptions} options
 * @returns {Promise<Result>}
 */
export function solve(puzzle, moves, options) {
  return request("solve", { puzzle, moves }, options);
}

/**
 * @param {Puzzle} puzzle
 * @param {number | null} par
 * @param {RequestOptions} options
 * @returns {Promise<Puzzle>}
 */
export function generate(puzzle, par, options) {
  return request("generate", { puzzle, par }, options);
}

/** The formats that `picture` takes. */
export async function formats() {
  return new Set(["png", ...(await request("formats", {}))]);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} format
 * @param {RequestOptions} options
 * @returns {Promise<Blob>}
 */
export async function picture(puzzle, format, options) {
  if (format === "png" && !(await request("formats", {})).includes("png")) {
    return rasterise(await picture(puzzle, "svg", options));
  }
  const type = format === "svg" ? "image/svg+xml" : `image/${format}`;
  return fromBase64(await request("draw", { puzzle, format }, options), type);
}
