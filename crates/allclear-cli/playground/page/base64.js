/** Bytes inside JSON. */

/** @param {Blob} blob */
export async function toBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {string} text
 * @param {string} type
 */
export function fromBase64(text, type) {
  return new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], { type });
}
