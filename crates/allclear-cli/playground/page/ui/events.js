/** Running a user's actions, and showing what went wrong. */

import { box, sentence } from "./dom.js";

/** @param {string | null} message */
export function showProblem(message) {
  box("problem").hidden = !message;
  box("problem-text").textContent = message && sentence(message);
}

/**
 * Runs an action of the user's, and shows its error if it has one.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  showProblem(null);
  try {
    await action();
  } catch (error) {
    if (!isAbort(error)) showProblem(messageOf(error));
  }
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {() => unknown} action
 */
export function on(target, type, action) {
  target.addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    void attempt(action);
  });
}

/**
 * Whether a key or a paste belongs to a field that takes text.
 * @param {Event} event
 */
export function isTyping({ target }) {
  const fields = "textarea, input:is([type=text], [type=number])";
  return target instanceof Element && target.matches(fields);
}

/**
 * A field is left when the mouse goes down on a button. If the page moved before it came up again,
 * the click would miss.
 */
export async function clickEnded() {
  do await new Promise(requestAnimationFrame);
  while (document.querySelector("button:active"));
}
