/** The puzzle that each tab opens on. */

/** @type {Record<"land" | "panel", import("./types.js").Puzzle>} */
export const EXAMPLES = {
  panel: { kind: "panel", name: "Lantern", grid: ["01010", "11011", "01110", "11011", "01010"] },
  land: { kind: "land", name: "Outbreak", grid: ["....@", "##...", "#....", "...#.", "##.##"] },
};
