/** Finding elements, and showing what went wrong. */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}.`);
  return found;
}

/** @param {string} id */
export const box = (id) => element(id, HTMLElement);
/** @param {string} id */
export const button = (id) => element(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => element(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => element(id, HTMLSelectElement);

/** @param {string | null} message */
export function showProblem(message) {
  const problem = box("problem");
  problem.hidden = !message;
  problem.textContent = message && message.charAt(0).toUpperCase() + message.slice(1);
  if (message) problem.scrollIntoView({ block: "nearest" });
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
    if (error instanceof DOMException && error.name === "AbortError") return;
    showProblem(error instanceof Error ? error.message : String(error));
  }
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
 * Whether a key or a paste belongs to a form field.
 * @param {Event} event
 */
export function isTyping({ target }) {
  const fields = "textarea, select, input:is([type=text], [type=number])";
  return target instanceof Element && target.matches(fields);
}
