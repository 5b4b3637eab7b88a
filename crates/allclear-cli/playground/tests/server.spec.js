import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";

import { PROGRAM, expect, startServer, test } from "./playground.js";
import { hugeLand } from "./puzzles.js";

async function send(server, route, body, headers = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json", ...headers } };
  const sent = request(`${server.url}api/${route}`, { ...options, agent: false });
  const [response] = await once(sent.end(body), "response");
  return response;
}

test("a foreign Host or Origin is refused @server", async ({ server }) => {
  const status = async (headers) => (await send(server, "read", "01", headers)).statusCode;
  expect(await status({ Origin: server.url.slice(0, -1) })).toBe(200);
  expect(await status({ Host: `example.com:${new URL(server.url).port}` })).toBe(403);
  expect(await status({ Origin: "http://example.com" })).toBe(403);
  expect(await status({ Origin: "null" })).toBe(403);
});

test("an oversized body or board is refused @server", async ({ server }) => {
  expect((await send(server, "read", "0".repeat(2 ** 20 + 1))).statusCode).toBe(413);
  const puzzle = { kind: "panel", size: [65, 65] };
  expect((await send(server, "position", JSON.stringify({ puzzle }))).statusCode).toBe(422);
});

test("two searches run at once, and one whose client has gone gives up its turn @server", async ({
  server,
}) => {
  const search = () => send(server, "solve", JSON.stringify({ puzzle: hugeLand() }));
  const running = [await search(), await search()];
  expect((await search()).statusCode).toBe(429);
  running.pop().destroy();
  await expect(async () => {
    running.push(await search());
    expect(running.at(-1).statusCode).toBe(200);
  }).toPass({ timeout: 15_000 });
  for (const response of running) response.destroy();
});

test("a busy port gets a clear message @server", ({ server }) => {
  const { port } = new URL(server.url);
  const { status, stderr } = spawnSync(PROGRAM, ["play", "--no-open", "--port", port]);
  expect([status, `${stderr}`]).toEqual([2, expect.stringContaining(`port ${port} is busy`)]);
});

test("a file named on the command line opens @server", async ({ page }) => {
  const server = await startServer("../../../examples/levels.jsonl");
  await page.goto(server.url);
  await expect(page.locator("#name")).toHaveText("Warm-up").finally(server.stop);
});

test("when the server goes, a search ends and the game is kept @server", async ({
  app,
  server,
}) => {
  await app.open(hugeLand());
  await app.press("Solve");
  await expect(app.status).toContainText("Searching…");
  server.stop();
  await expect(app.problem).toContainText("not answering");
  await expect(app.status).not.toContainText("Searching…");
  await app.press("Close");
  await app.cells("move N").first().click();
  await expect(app.problem).toContainText("not answering");
  await expect(app.about).toHaveText("36x36 land");
});
