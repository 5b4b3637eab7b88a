import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = process.env.PATH.split(delimiter);
const onPath = (...names) =>
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/** A page that is already served, in place of `allclear play`. It ends with a slash. */
const baseURL = process.env.PLAYGROUND_URL;

export default {
  testDir: "tests",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  // A busy machine can stall a browser. A test that passes only on a retry is listed as flaky.
  retries: 2,
  expect: { timeout: 30_000 },
  timeout: 120_000,
  grepInvert: baseURL ? /@server/ : undefined,
  use: { baseURL },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: process.env.CHROMIUM ?? onPath("chromium") } },
    },
    {
      name: "firefox",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        // This channel drives an ordinary Firefox, in place of Playwright's own build. Playwright is
        // held at 1.64, as 1.66 sends it a command that Firefox 153 lacks.
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox") },
      },
    },
  ],
};
