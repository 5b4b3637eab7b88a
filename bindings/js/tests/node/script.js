import { spawnSync } from "node:child_process";

import { GAME } from "../paths.js";

/** Runs a user's program, which must end by itself and with no warning, and gives its output. */
export function script(input, ...flags) {
  const args = [...flags, "--input-type=module"];
  const options = { input, cwd: GAME, encoding: "utf8", timeout: 120_000 };
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, options);
  if (status !== 0 || stderr) throw error ?? new Error(stderr);
  return stdout;
}
