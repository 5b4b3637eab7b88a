/** The playground's back end where there is no server: the same Rust, in workers. */

import { browser } from "./runtime/browser.js";
import { Pool } from "./runtime/pool.js";

/** @import { RequestOptions } from "./types.js" */

/** They are apart so that no move waits for a search. */
const [searches, others] = [new Pool(browser), new Pool(browser)];

// The page works without it, as it must where the browser has no service workers.
const registered = navigator.serviceWorker?.register("offline.js").catch(console.warn);

/** @param {() => void} listener */
export async function onUpdate(listener) {
  const registration = await registered;
  if (!registration) return;
  // On a first visit there is no older version, so the new one never waits.
  const check = () => registration.waiting && navigator.serviceWorker.controller && listener();
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
}

/**
 * @param {string} route
 * @param {object} body
 * @param {RequestOptions} [options]
 */
export async function request(route, body, options = {}) {
  const pool = options.onProgress ? searches : others;
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(JSON.stringify(body));
  return pool.run({ name: "respond", args: [`api/${route}`, bytes] }, options);
}

export async function opening() {
  return { puzzles: [], notes: [] };
}
