/** Jobs run side by side, each in a worker, and the rest wait their turn. */

import { whenAborted } from "./abort.js";
import { Thread } from "./thread.js";

/** @import { Job, Platform, Watch } from "./types.js" */

/** Each may take as much memory as its job's limit. */
const MAX_THREADS = 8;

export class Pool {
  #platform;
  #running = 0;
  /** @type {Thread[]} */
  #idle = [];
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
  }

  /**
   * @param {Job} job
   * @param {Watch} watch
   * @returns {Promise<any>}
   */
  async run(job, watch) {
    await this.#turn(watch.signal);
    let thread;
    try {
      watch.signal?.throwIfAborted();
      thread = this.#idle.pop();
      if (!thread?.isOpen) thread = new Thread(this.#platform);
      return await thread.run(job, watch);
    } finally {
      if (thread?.isOpen) this.#idle.push(thread);
      this.#passTurn();
    }
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<void>}
   */
  async #turn(signal) {
    // With one more than the cores, as many long searches still leave room for a quick job.
    if (this.#running < Math.min(this.#platform.cores() + 1, MAX_THREADS)) {
      this.#running += 1;
      return;
    }
    return new Promise((resolve, reject) => {
      const begin = () => {
        withdraw();
        resolve();
      };
      this.#waiting.add(begin);
      const withdraw = whenAborted(signal, () => {
        this.#waiting.delete(begin);
        reject(signal?.reason);
      });
    });
  }

  #passTurn() {
    const [next] = this.#waiting;
    if (this.#waiting.delete(next)) next();
    else this.#running -= 1;
  }
}
