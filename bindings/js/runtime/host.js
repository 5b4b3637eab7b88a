/** What the WebAssembly calls during a job. */

/** @import { FromWorker } from "./types.js" */

/** Milliseconds between reports, and between looks at the flag. */
const PERIOD = 100;

/** The job under way. */
export const current = {
  /** @type {(message: FromWorker) => void} */
  post: () => {},
  isFlagRaised: () => false,
  due: 0,
  isStopped: false,
  panic: "",
};

/**
 * @param {typeof current.post} post
 * @param {typeof current.isFlagRaised} isFlagRaised
 */
export function begin(post, isFlagRaised) {
  const due = performance.now() + PERIOD;
  Object.assign(current, { post, isFlagRaised, due, isStopped: false, panic: "" });
}

export function isDue() {
  return performance.now() >= current.due;
}

/** @param {string} progress */
export function report(progress) {
  current.post({ progress });
  current.isStopped ||= current.isFlagRaised();
  current.due = performance.now() + PERIOD;
}

export function isStopped() {
  return current.isStopped;
}

/** @param {string} note */
export function tell(note) {
  current.post({ note });
}

/** @param {string} message */
export function recordPanic(message) {
  current.panic = message;
}
