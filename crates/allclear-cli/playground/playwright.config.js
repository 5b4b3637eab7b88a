import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));

export default {
  testDir: "tests",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  expect: { timeout: 20_000 },
  timeout: 90_000,
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) } },
};
