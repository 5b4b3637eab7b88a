/**
 * The back end, which here is the server of `allclear play`. No other module talks to it, so the
 * page runs on any other once this one file is replaced. A back end exports three functions.
 *
 * `request(route, body, options)` resolves to what `allclear_app::playground::respond` gives for
 * `api/` with that route, and that body, so a back end need know no route. A body that is a `Blob`
 * goes as it is, and any other as JSON. The reply is parsed JSON, or a picture's bytes. It rejects
 * with an `Error` whose message is fit to show, as `explain` words it.
 *
 * - `signal` abandons the request, which then rejects with the signal's reason.
 * - `onProgress` is given for a search, and only for one. It gets what `playground::progress`
 *   makes, a few times a second. Other requests must not wait for a search to end.
 * - `stop` ends a search early. The request still settles, with the best that was found.
 *
 * `opening()` resolves to the puzzles that the page was started with, which may be none.
 *
 * `onUpdate(listener)` calls the listener if a new version of the page is waiting to take over.
 *
 * The route `formats` lists the picture formats that the back end draws. If PNG is not among them,
 * the page makes it from the SVG. Every address in the page is relative.
 */

/** @import { Opened, RequestOptions } from "./types.js" */

const JSON_LINES = "application/jsonl";
const GONE = "The server is not answering. Start it again with “allclear play”; your game is kept.";

/**
 * @param {string} route
 * @param {object} body
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function request(route, body, { signal, stop, onProgress } = {}) {
  const isFile = body instanceof Blob;
  const response = await send(route, {
    method: "POST",
    headers: {
      Accept: JSON_LINES,
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
    },
    body: isFile ? body : JSON.stringify(body),
    signal,
  });
  const type = response.headers.get("Content-Type");
  if (type === "application/json") return connected(response.json());
  if (type !== JSON_LINES) return connected(response.arrayBuffer());

  for await (const line of lines(response)) {
    if (line.error) throw new Error(line.error);
    if (typeof line.search !== "number") return line;
    if (stop?.aborted) await request("stop", { search: line.search }, { signal });
    else onProgress?.(line);
  }
  throw new Error(GONE);
}

/** @returns {Promise<Pick<Opened, "puzzles" | "notes">>} */
export async function opening() {
  return connected((await send("opening")).json());
}

/** @type {(listener: () => void) => void} The server has only the version that it was built with. */
export const onUpdate = () => {};

/**
 * @param {string} route
 * @param {RequestInit} [options]
 */
async function send(route, options) {
  const response = await connected(fetch(`api/${route}`, options));
  if (response.status === 413) throw new Error("That is too large for the playground.");
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {Response} response */
async function* lines({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; reader && !(chunk = await connected(reader.read())).done;) {
    const whole = (unfinished + chunk.value).split("\n");
    unfinished = whole.pop() ?? "";
    yield* whole.map((text) => JSON.parse(text));
  }
}

/**
 * A browser reports a lost connection as a `TypeError`.
 * @template T
 * @param {Promise<T>} pending
 */
async function connected(pending) {
  try {
    return await pending;
  } catch (error) {
    throw error instanceof TypeError ? new Error(GONE, { cause: error }) : error;
  }
}
