/** Steps that run one at a time, in the order in which they were asked for. */

export class Queue {
  #length = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #afterEach;

  /** @param {() => void} afterEach Runs after every step, even one that failed. */
  constructor(afterEach) {
    this.#afterEach = afterEach;
  }

  get isEmpty() {
    return this.#length === 0;
  }

  /**
   * @template T
   * @param {() => T | Promise<T>} step
   */
  add(step) {
    this.#length++;
    const turn = this.#last.then(step).finally(() => {
      this.#length--;
      this.#afterEach();
    });
    this.#last = turn.catch(() => {});
    return turn;
  }
}
