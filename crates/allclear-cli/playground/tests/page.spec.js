import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { hugeLand, startServer, test } from "./playground.js";

async function followHints(page, app, par) {
  await expect(page.locator("#par")).toHaveText(`${par}`);
  for (let made = 1; made <= par; made++) {
    await app.press("Hint");
    await app.board.getByRole("button", { name: ", hint" }).click();
    await expect(page.locator("#moves-made")).toHaveText(`${made}`);
  }
  await expect(app.status).toHaveText(`All clear in ${par} moves. That is par!`);
}

test("a drawn panel is solved by hints in exactly par", async ({ page, app }) => {
  await app.press("Wipe");
  for (const col of [1, 3, 5]) await app.cell(3, col).click();
  await followHints(page, app, 6);
});

test("a drawn land is solved by hints in exactly par", async ({ page, app }) => {
  await app.press("Infected Land");
  await expect(page.locator("#name")).toHaveText("Outbreak");
  await app.press("Wipe");
  await page.getByLabel("Parks").check();
  await app.cell(3, 1).click();
  await expect(app.cell(3, 1)).toHaveAccessibleName(/vehicle/);
  await app.set("Rows", 3);
  await expect(page.locator("#about")).toHaveText("3x5 land");
  await app.set("Columns", 3);
  await expect(page.locator("#about")).toHaveText("3x3 land");
  await page.getByLabel("Draws").check();
  for (const place of ["12", "13", "22", "32", "33"]) await app.cell(...place).click();
  await followHints(page, app, 10);
});

test("the keyboard steers, undoes and redoes, and a reload loses nothing", async ({
  page,
  app,
}) => {
  await app.press("Infected Land");
  await expect(app.board.getByRole("button", { name: ", move" })).toHaveCount(3);
  for (const key of ["z", "a", "Control+z"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/moves=SW\+W&at=1/);
  await page.reload();
  await expect(app.cell(2, 4)).toHaveAccessibleName(/vehicle/);
  await app.press("Redo");
  await app.cell(2, 3).click({ force: true });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(app.status).toContainText("That is par");
});

test("the links that version 0.1.0 made still open", async ({ page, app, server }) => {
  const lines = await readFile(
    new URL("../../tests/released/links.jsonl", import.meta.url),
    "utf8",
  );
  for (const { fragment, about, made, cells } of lines.trim().split("\n").map(JSON.parse)) {
    await page.goto(`${server.url}${fragment}`);
    await expect(page.locator("#about")).toHaveText(about);
    await expect(page.locator("#moves-made")).toHaveText(made);
    const labels = (buttons) => buttons.map((button) => button.ariaLabel.split(": ")[1]);
    expect(await app.board.getByRole("button").evaluateAll(labels)).toEqual(cells);
  }
});

test("a solution plays, pauses and follows the slider", async ({ page, app }) => {
  await app.press("Solve");
  await expect(app.status).toContainText("proved fewest");
  await app.press("Pause");
  await page.getByLabel("Timeline").fill("3");
  await expect(page.locator("#moves-made")).toHaveText("3");
  await app.press("Play");
  await expect(app.status).toContainText("That is par");
});

test("an impossible panel shows its witness and the reason", async ({ app }) => {
  await app.press("Wipe");
  await app.cell(1, 1).click();
  await expect(app.cell(1, 1)).toHaveAccessibleName(/: on/);
  await app.press("Solve");
  await expect(app.status).toContainText("Each press changes an even number of the marked lights");
  await expect(app.cell(1, 1)).toHaveAccessibleName(/marked/);
});

test("a hint says when a land can no longer be solved", async ({ page, app }) => {
  await app.open({ kind: "land", name: "Dead end", grid: ["##.", "#..", "..@"] });
  await expect(page.locator("#name")).toHaveText("Dead end");
  await app.cell(2, 2).click();
  await expect(page.locator("#moves-made")).toHaveText("1");
  await app.press("Hint");
  await expect(app.status).toContainText("It can no longer be solved");
});

test("a long search shows its bounds, stops, and is not called proved", async ({ page, app }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(hugeLand());
  await expect(page.locator("#about")).toHaveText("36x36 land");
  await app.press("Solve");
  await expect(app.status).toContainText(/best so far has \d+ moves, and it takes at least \d+/);
  await app.press("Stop");
  await expect(app.status).toContainText("not proved fewest: the search was cancelled");
  await expect(page.locator("#moves-made")).toHaveText("0");
});

test("every setting reaches the saved document", async ({ page, app }) => {
  await app.open({ kind: "panel", grid: ["000", "000", "000"] });
  await expect(page.locator("#about")).toHaveText("3x3 panel");
  await app.set("States", 3);
  await expect(page.locator("#about")).toContainText("3 states");
  await page.getByLabel("Edges wrap around").click();
  await expect(page.locator("#about")).toContainText("torus");
  await page.locator("#goal").selectOption("drawn");
  await page.locator("#goal-picture button").last().click();
  await page.locator("#stencil button").first().click();
  await page.getByLabel("Cuts a hole").check();
  await app.cell(2, 2).click();
  await expect(app.cell(2, 2)).toHaveAccessibleName(/hole/);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Document")]);
  expect(JSON.parse(await readFile(await download.path()))).toEqual({
    kind: "panel",
    grid: ["000", "0_0", "000"],
    pattern: ["*....", "..*..", ".***.", "..*..", "....."],
    states: 3,
    wrap: true,
    goal: ["000", "0_0", "001"],
  });
});

test("a new puzzle has the wanted par, and saves as a picture", async ({ page, app }) => {
  await app.set("Wanted par", 13);
  await app.press("Generate");
  await expect(page.locator("#par")).toHaveText("13");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("SVG")]);
  expect(await readFile(await download.path(), "utf8")).toContain("Solved in 13 presses");
});

test("pasted and dropped files open, and their text stays text", async ({ page, app }) => {
  const name = "<img src=x onerror=alert(1)>";
  await app.paste(JSON.stringify({ kind: "switches", name, start: "11", buttons: [[1], [1, 2]] }));
  await expect(page.locator("#name")).toHaveText(name);
  await app.press("Switch 2: 1 2");
  await expect(app.status).toContainText("All clear in 1 move.");

  await app.paste('{"<b>bold</b>": 1}');
  await expect(page.getByRole("alert")).toContainText("<b>bold</b>");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["First\n01\n11\n\nSecond\n10\n00"], "levels.txt"));
    return data;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.getByLabel("Puzzles in the file").selectOption("Second");
  await expect(page.locator("#name")).toHaveText("Second");
});

test("advice names a field, and filling it in opens the file", async ({ page, app }) => {
  await app.paste("x = 3, y = 3\nbo$2bo$3o!");
  const [, field] = /the field “(.+)”/.exec(await page.getByRole("alert").textContent());
  await app.set(field, "1,1");
  await app.set("Size", "6x6");
  await app.press("Open");
  await expect(page.locator("#about")).toHaveText("6x6 land");
});

test("a choice made in reading is shown", async ({ app }) => {
  await app.paste("#..\n\n.#.\n\n..#");
  await expect(app.status).toContainText("Note: ");
});

test("a file named on the command line opens @server", async ({ page }) => {
  const server = await startServer("../../../examples/levels.jsonl");
  await page.goto(server.url);
  await expect(page.locator("#name")).toHaveText("Warm-up").finally(server.stop);
});

test("a stopped server gets a clear message @server", async ({ page, app, server }) => {
  server.stop();
  await expect(async () => {
    await app.cell(1, 1).click();
    await expect(page.getByRole("alert")).toContainText("not answering", { timeout: 500 });
  }).toPass();
});

test("nothing spills off a phone's screen", async ({ page, app }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await app.open(hugeLand());
  await expect(page.locator("#about")).toHaveText("36x36 land");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});
