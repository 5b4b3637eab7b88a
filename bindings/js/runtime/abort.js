/** Node warns of a leak at a signal's eleventh listener, and a batch of jobs may share one. */

/** @type {WeakMap<AbortSignal, Set<() => void>>} */
const listenersOf = new WeakMap();

/**
 * Calls `listener` once the signal has aborted, which may be at once.
 * @param {AbortSignal | undefined} signal
 * @param {() => void} listener
 * @returns {() => void} What withdraws the listener.
 */
export function whenAborted(signal, listener) {
  if (signal?.aborted) listener();
  if (!signal || signal.aborted) return () => {};
  const listeners = listenersOf.get(signal) ?? new Set();
  if (!listenersOf.has(signal)) {
    listenersOf.set(signal, listeners);
    signal.addEventListener("abort", () => listeners.forEach((each) => each()));
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
