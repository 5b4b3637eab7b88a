import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";

export const PROGRAM =
  process.env.ALLCLEAR ??
  fileURLToPath(new URL("../../../../target/debug/allclear", import.meta.url));

export async function startServer(...args) {
  const command = ["play", "--no-open", "--port", "0", ...args];
  const child = spawn(PROGRAM, command, { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(child.stdout, "data");
  return { url: /http:\S+/.exec(greeting)[0], stop: () => child.kill() };
}

export const test = base.extend({
  server: async ({ baseURL }, use) => {
    const server = baseURL ? { url: baseURL, stop() {} } : await startServer();
    await use(server);
    server.stop();
  },
  app: async ({ page, server }, use) => {
    const crashes = [];
    page.on("pageerror", (error) => crashes.push(error));
    await page.goto(server.url);
    await expect(page.locator("#name")).toHaveText("Lantern");
    const board = page.getByRole("group", { name: "Board", exact: true });
    await use({
      board,
      status: page.getByRole("status"),
      cell: (row, col) => board.getByRole("button", { name: `Row ${row}, column ${col}:` }),
      press: (name) => page.getByRole("button", { name, exact: true }).click(),
      open: (puzzle) =>
        page.goto(`${server.url}#${new URLSearchParams({ puzzle: JSON.stringify(puzzle) })}`),
      async set(label, value) {
        await page.getByLabel(label, { exact: true }).fill(`${value}`);
        await page.keyboard.press("Tab");
      },
      paste: (text) =>
        page.evaluate((pasted) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", pasted);
          document.body.dispatchEvent(
            new ClipboardEvent("paste", { clipboardData, bubbles: true }),
          );
        }, text),
    });
    expect(crashes).toEqual([]);
  },
});

/** A land that no search proves in the time of a test. */
export function hugeLand() {
  let seed = 7;
  const mark = () => ((seed = (seed * 48_271) % 2_147_483_647) % 3 === 0 ? "#" : ".");
  const grid = Array.from({ length: 36 }, () => Array.from({ length: 36 }, mark).join(""));
  grid[18] = `${grid[18].slice(0, 16)}..@..${grid[18].slice(21)}`;
  return { kind: "land", grid };
}
