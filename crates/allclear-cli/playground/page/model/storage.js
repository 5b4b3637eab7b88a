/**
 * A session in the browser's storage, as a checksum, a space and JSON. Damaged text is passed over.
 * A change of form needs a new key.
 */

import { History } from "./history.js";
import { Proofs } from "./proofs.js";

/** @import { Game, Pack, Tab } from "../types.js" */

/**
 * @typedef {object} Saved
 * @property {string} address The fragment that the page had.
 * @property {Tab} tab
 * @property {Record<Tab, History>} histories
 * @property {Proofs} proofs
 */

const KEY = "allclear.session.1";
/** Each browser tab has its own session, and a new one starts from the last that was saved. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);
/** How many steps of undo and redo are saved. The next is tried when the storage is full. */
const REACHES = [30, 0];

/** @returns {Saved | undefined} */
export function load() {
  for (const store of STORES) {
    try {
      const text = window[store].getItem(KEY) ?? "";
      const json = text.slice(text.indexOf(" ") + 1);
      if (text === signed(json)) return decode(json);
    } catch {
      // The browser may forbid storage.
    }
  }
}

/**
 * @param {Saved} saved
 * @returns {boolean} Whether a reload would find it.
 */
export function save(saved) {
  /** @type {string[]} */
  const texts = [];
  const [isKept] = STORES.map((store) =>
    REACHES.some((reach, index) => write(store, (texts[index] ??= signed(encode(saved, reach))))),
  );
  return isKept;
}

/**
 * @param {(typeof STORES)[number]} store
 * @param {string} text
 */
function write(store, text) {
  try {
    window[store].setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Puts an FNV-1a hash before the text.
 * @param {string} json
 */
function signed(json) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < json.length; at++) hash = Math.imul(hash ^ json.charCodeAt(at), 0x1000193);
  return `${hash >>> 0} ${json}`;
}

/**
 * Many games share a pack, so a game holds only its number.
 * @param {Saved} saved
 * @param {number} reach
 */
function encode({ address, tab, histories, proofs }, reach) {
  /** @type {Pack[]} */
  const packs = [];
  const numberOf = (/** @type {Pack} */ pack) =>
    packs.includes(pack) ? packs.indexOf(pack) : packs.push(pack) - 1;
  const [land, panel] = [histories.land, histories.panel].map((history) => {
    const { games, index } = history.near(reach);
    return {
      index,
      games: games.map((game) => ({ ...game, pack: game.pack && numberOf(game.pack) })),
    };
  });
  return JSON.stringify({ address, tab, land, panel, packs, proofs: proofs.entries });
}

/**
 * @param {string} json
 * @returns {Saved}
 */
function decode(json) {
  const { address, tab, land, panel, packs, proofs } = JSON.parse(json);
  /** @param {{ games: (Game & { pack: number })[], index: number }} history */
  const revive = ({ games, index }) =>
    new History(
      games.map((game) => ({ ...game, pack: packs[game.pack] })),
      index,
    );
  const histories = { land: revive(land), panel: revive(panel) };
  return { address, tab, histories, proofs: new Proofs(proofs) };
}
