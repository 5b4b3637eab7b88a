import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));

/** A page that is already served, in place of `allclear play`. It ends with a slash. */
const baseURL = process.env.PLAYGROUND_URL;

export default {
  testDir: "tests",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  expect: { timeout: 20_000 },
  timeout: 90_000,
  grepInvert: baseURL ? /@server/ : undefined,
  use: {
    baseURL,
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) },
  },
};
