/** One worker, as the thread that started it sees it. */

import { whenAborted } from "./abort.js";
import { PuzzleError } from "./error.js";
import { parse } from "./json.js";

/** @import { Ending, FromWorker, Job, Platform, Watch } from "./types.js" */

/**
 * Workers share one module, and with it the code that the engine has optimised so far.
 * @type {Promise<WebAssembly.Module> | undefined}
 */
let compiled;

/** @param {Platform} platform */
function compile(platform) {
  compiled ??= platform
    .readWasm()
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((cause) => {
      compiled = undefined;
      throw new Error(`allclear cannot load its WebAssembly: ${cause.message}`, { cause });
    });
  return compiled;
}

export class Thread {
  /** It closes after anything that could leave its worker unfit for another job. */
  isOpen = true;
  #platform;
  #worker;
  /** @type {{ hear(message: FromWorker): void, fail(error: unknown): void } | undefined} */
  #job;

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
    this.#worker = platform.startWorker(
      (message) => this.#job?.hear(message),
      (error) => (this.#job ? this.#job.fail(error) : this.#close()),
    );
  }

  /**
   * @param {Job} job
   * @param {Watch} watch
   */
  async run(job, watch) {
    this.#worker.keepAlive(true);
    const ending = await this.#follow(job, watch).catch((error) => {
      this.#close();
      throw error;
    });
    if (ending.isReusable) this.#worker.keepAlive(false);
    else this.#close();

    if ("fault" in ending) throw new PuzzleError(ending.fault);
    if ("crash" in ending) throw new Error(`allclear has a bug: ${ending.crash}`);
    if (typeof ending.reply !== "string") return ending.reply;
    // The playground stores what it gets with `JSON.stringify`, which takes no `bigint`.
    return job.name === "call" ? parse(ending.reply) : JSON.parse(ending.reply);
  }

  /**
   * @param {Job} job
   * @param {Watch} watch
   * @returns {Promise<Ending>}
   */
  async #follow(job, { signal, stop, onProgress, onNote }) {
    // A browser may let a worker run on for seconds after ending it, so `signal` raises it too.
    const flag = signal || stop ? this.#platform.newFlag() : undefined;
    const withdrawals = [whenAborted(stop, () => flag?.raise())];
    try {
      return await new Promise((resolve, fail) => {
        /** @param {FromWorker} message */
        const hear = (message) => {
          try {
            if ("progress" in message) onProgress?.(JSON.parse(message.progress));
            else if ("note" in message) onNote?.(message.note);
            else resolve(message);
          } catch (error) {
            fail(error);
          }
        };
        this.#job = { hear, fail };
        withdrawals.push(whenAborted(signal, () => fail(signal?.reason)));
        compile(this.#platform)
          .then((module) => this.#worker.post({ module, job, flag: flag?.handle }))
          .catch(fail);
      });
    } finally {
      this.#job = undefined;
      flag?.raise();
      withdrawals.forEach((withdraw) => withdraw());
    }
  }

  #close() {
    this.isOpen = false;
    this.#worker.end();
  }
}
