import { spawnSync } from "node:child_process";

import { PROGRAM } from "../paths.js";

export const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);

/** The lines of JSON that the native program prints for these documents. */
export function native(args, documents = []) {
  const input = documents.map((document) => JSON.stringify(document)).join("\n");
  const { stdout, stderr, status, error } = spawnSync(PROGRAM, args, { input, encoding: "utf8" });
  if (status !== 0) throw error ?? new Error(stderr);
  return jsonLines(stdout);
}
