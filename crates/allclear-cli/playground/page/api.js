/** The server, which alone knows the rules. */

/** @import { Bounds, Puzzle, Result, View } from "./types.js" */

const STOPPED =
  "The server is not answering. Start it again with “allclear play”; this page’s address keeps your puzzle.";

/**
 * @template T
 * @param {Promise<T>} pending
 */
async function connected(pending) {
  try {
    return await pending;
  } catch (error) {
    throw error instanceof TypeError ? new Error(STOPPED, { cause: error }) : error;
  }
}

/**
 * @param {string} route
 * @param {RequestInit} [options]
 */
async function request(route, options) {
  const response = await connected(fetch(`/api/${route}`, options));
  if (response.status === 413)
    throw new Error("That is more than the playground’s limit of 1 MiB.");
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
function post(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return request(route, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** @returns {Promise<{ puzzles: Puzzle[] }>} */
export async function opening() {
  return (await request("opening")).json();
}

/**
 * @param {Blob | string} file
 * @param {URLSearchParams} settings
 * @returns {Promise<{ puzzles: Puzzle[], fault: string | null, notes: string[] }>}
 */
export async function read(file, settings) {
  return (await request(`read?${settings}`, { method: "POST", body: file })).json();
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} moves
 * @returns {Promise<View>}
 */
export async function position(puzzle, moves) {
  return (await post("position", { puzzle, moves })).json();
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} moves
 * @param {(bounds: Bounds) => void} onBounds
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
export async function solve(puzzle, moves, onBounds, signal) {
  const { body } = await post("solve", { puzzle, moves }, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; reader && !(chunk = await connected(reader.read())).done;) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.error) throw new Error(line.error);
      if (line.answer) return line;
      onBounds(line);
    }
  }
  throw new Error(STOPPED);
}

/** @param {number} search */
export async function stop(search) {
  await post("stop", { search });
}

/**
 * @param {Puzzle} puzzle
 * @param {number | null} par
 * @returns {Promise<Puzzle>}
 */
export async function generate(puzzle, par) {
  return (await post("generate", { puzzle, par })).json();
}

/**
 * @param {Puzzle} puzzle
 * @param {string} format
 */
export async function picture(puzzle, format) {
  return (await post("picture", { puzzle, format })).blob();
}
