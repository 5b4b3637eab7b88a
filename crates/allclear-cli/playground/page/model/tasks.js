/** The slow job under way, if there is one. A new one takes its place. */

/**
 * @typedef {object} Task
 * @property {string} name What is being done, as in “Searching”.
 * @property {string} [detail]
 * @property {number} [share] How much of it is done, from 0 to 1, where that is known.
 * @property {number} seconds
 */

/**
 * @typedef {object} Controls
 * @property {AbortSignal} signal The job is no longer wanted.
 * @property {AbortSignal} stop The user will take what it has so far.
 * @property {(detail: string, share?: number) => void} report
 */

/** In milliseconds. A job that ends before its first tick is never shown. */
const TICK = 250;

export class Tasks extends EventTarget {
  /** @type {Task | null} */
  shown = null;
  /** @type {{ name: string, signal: AbortSignal, end: () => void, stop: () => void } | null} */
  #running = null;

  /**
   * Asking again for the job that is running changes nothing.
   * @param {string} name
   * @param {AbortSignal[]} ends Each of these makes the job pointless.
   * @param {(controls: Controls) => Promise<void>} work
   */
  async run(name, ends, work) {
    if (this.#running?.name === name && !this.#running.signal.aborted) return;
    this.#running?.end();
    const [ender, stopper] = [new AbortController(), new AbortController()];
    const signal = AbortSignal.any([ender.signal, ...ends]);
    const running = { name, signal, end: () => ender.abort(), stop: () => stopper.abort() };
    this.#running = running;

    /** @type {Partial<Task>} */
    let progress = {};
    const started = performance.now();
    const ticker = setInterval(() => {
      const seconds = Math.floor((performance.now() - started) / 1000);
      if (!signal.aborted) this.#show({ name, seconds, ...progress });
    }, TICK);
    try {
      /** @type {Controls["report"]} */
      const report = (detail, share) => {
        progress = { detail, share };
      };
      await work({ signal, stop: stopper.signal, report });
    } finally {
      clearInterval(ticker);
      if (this.#running === running) {
        this.#running = null;
        this.#show(null);
      }
    }
  }

  stop() {
    this.#running?.stop();
  }

  /** @param {Task | null} task */
  #show(task) {
    this.shown = task;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * The options of a request that has nothing to show until it ends, so a stop abandons it.
 * @param {Controls} controls
 */
export function allOrNothing({ signal, stop }) {
  return { signal: AbortSignal.any([signal, stop]), onProgress() {} };
}
