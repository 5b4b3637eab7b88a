/** Runs the playground's own browser tests on the static site. Arguments go to Playwright. */

import { spawn } from "node:child_process";
import { once } from "node:events";

import { host } from "./host.js";
import { inRoot, SITE } from "./paths.js";

const site = await host(SITE);
const tests = spawn("npx", ["playwright", "test", ...process.argv.slice(2)], {
  cwd: inRoot("crates/allclear-cli/playground"),
  env: { ...process.env, PLAYGROUND_URL: site.url },
  stdio: "inherit",
});
const [code] = await once(tests, "exit");
site.stop();
process.exitCode = code ?? 1;
