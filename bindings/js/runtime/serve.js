/** A worker's side of a job. */

import { begin, current } from "./host.js";
import * as wasm from "./wasm/allclear.js";

/** @import { Ending, FromWorker, Job, ToWorker } from "./types.js" */

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MAX_KEPT_BYTES = 128 * 2 ** 20;
const OUT_OF_MEMORY = { kind: "too_large", message: "there is not enough memory for this puzzle" };

/**
 * @param {ToWorker} message
 * @param {(message: FromWorker) => void} post
 * @param {(flag: any) => boolean} isRaised
 */
export function serve({ module, job, flag }, post, isRaised) {
  const { memory } = wasm.initSync({ module });
  begin(post, () => flag !== undefined && isRaised(flag));
  const ending = attempt(job);
  ending.isReusable &&= memory.buffer.byteLength <= MAX_KEPT_BYTES;
  post(ending);
}

/**
 * @param {Job} job
 * @returns {Ending}
 */
function attempt({ name, args }) {
  try {
    return { reply: /** @type {any} */ (wasm)[name](...args), isReusable: true };
  } catch (thrown) {
    if (typeof thrown === "string") return { fault: JSON.parse(thrown), isReusable: true };
    // When the engine refuses it memory, Rust traps with no panic.
    const isOutOfMemory = !current.panic && /unreachable/i.test(`${thrown}`);
    const cause = isOutOfMemory
      ? { fault: OUT_OF_MEMORY }
      : { crash: current.panic || `${thrown}` };
    return { ...cause, isReusable: false };
  }
}
