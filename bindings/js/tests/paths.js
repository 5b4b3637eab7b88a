import { fileURLToPath } from "node:url";

export const inRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** A user's project, which `install.js` makes. */
export const GAME = inRoot("target/game");
export const SITE = inRoot("target/site");
/** The native program. */
export const PROGRAM = process.env.ALLCLEAR ?? inRoot("target/debug/allclear");
