/** Installs the packed tarball in an empty folder, so that every test uses what a user would get. */

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { GAME, inRoot } from "./paths.js";

const npm = (...args) => execFileSync("npm", args, { cwd: GAME, encoding: "utf8" }).trim();

rmSync(GAME, { recursive: true, force: true });
mkdirSync(GAME);
writeFileSync(join(GAME, "package.json"), '{ "type": "module" }');
npm("install", "--offline", "--no-audit", npm("pack", "--silent", inRoot("target/npm")));
writeFileSync(join(GAME, "allclear.js"), 'export * from "allclear";');
cpSync(inRoot("bindings/js/example"), GAME, { recursive: true });
