/** JSON in which a `bigint` is a number, and a whole number that a double would round is a `bigint`. */

/** While `JSON` has it, a `bigint` is a string with this prefix, which no user's string will have. */
const TAG = `bigint-${Math.random().toString(36).slice(2)}:`;
const TAGGED = new RegExp(`"${TAG}(-?\\d+)"`, "g");
/** Strings are matched too, so that the digits inside them are left alone. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/**
 * By itself, `JSON.stringify` would write `NaN` as `null`, a `Set` or a `Map` as an empty object, and
 * a function as nothing.
 * @param {unknown} value
 */
export function stringify(value) {
  /** @type {(this: any, key: string, item: any) => unknown} */
  function plain(key, item) {
    // By now, `item` is what a `Buffer` has made of itself.
    const given = this[key];
    if (typeof item === "bigint") return TAG + item;
    if (typeof item === "number" && !isFinite(item)) return `${item}`;
    if (item instanceof Map || item instanceof Promise || item instanceof Function) {
      throw new TypeError(`found a ${item.constructor.name}`);
    }
    return ArrayBuffer.isView(given) || given instanceof Set
      ? [.../** @type {any} */ (given)]
      : item;
  }
  return (JSON.stringify(value, plain) ?? "null").replace(TAGGED, "$1");
}

/** @param {string} text */
export function parse(text) {
  if (!/[:,[]-?\d{16}/.test(text)) return JSON.parse(text);
  const tagged = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) && `${Number(token)}` !== token ? `"${TAG}${token}"` : token,
  );
  return JSON.parse(tagged, (_, item) =>
    typeof item === "string" && item.startsWith(TAG) ? BigInt(item.slice(TAG.length)) : item,
  );
}
