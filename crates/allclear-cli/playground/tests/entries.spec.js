/** What a user has made is kept until they remove it, and no answer is for another puzzle. */

import { readFile, writeFile } from "node:fs/promises";

import { PHONE, expect, test } from "./player.js";
import { TWO_LEVELS } from "./puzzles.js";

test.use(PHONE);

const LOCK = "Lock of linked plates";

async function wireLock(player) {
  await player.pick(LOCK);
  await player.tap("Plate 3 went right");
  await expectLock(player.app);
}

const expectLock = (app) =>
  expect(app.button("Plate 3 went right")).toHaveAttribute("aria-pressed", "true");

test("a wired lock outlasts any number of cards and puzzles", async ({ page, app, player }) => {
  await wireLock(player);
  await app.games();
  for (const game of (await page.locator("#games button > b").allTextContents()).slice(0, 4)) {
    await player.pick(game);
  }
  await app.games();
  await expect(app.saved).toHaveText([LOCK]);
  for (let number = 1; number <= 13; number++) {
    await app.paste(`Pasted ${number}\n110\n011`);
    await expect(app.name).toHaveText(`Pasted ${number}`);
  }
  await app.hide();
  const later = await app.otherTab();
  await later.carryOn(LOCK);
  await expectLock(later);
});

test("a paste, a link and each ladder have an entry of their own", async ({ app, player }) => {
  await wireLock(player);
  await app.paste(TWO_LEVELS);
  await expect(app.name).toHaveText("First");
  await app.open({ kind: "panel", grid: ["000", "000", "001"] });
  await player.tap(app.cell(1, 1));
  for (const last of [2, 3]) {
    await app.set("Last par", last);
    await player.tap("Make a ladder");
    await expect(app.page.locator("#levels option:not([hidden])")).toHaveCount(last);
  }
  await app.games();
  await player.tap("Show all 5");
  await expect(app.saved).toHaveText(["Level 1", "Level 1", "Test 1", "First", LOCK]);
});

test("a ladder that ends late joins no other game", async ({ page, app }) => {
  await app.set("Last par", 3);
  await page.evaluate(() => {
    document.getElementById("ladder").requestSubmit();
    document.querySelector("#board button").click();
  });
  await expect(page.locator("#notice")).toContainText("The ladder is ready");
  await expect(app.made).toHaveText("1");
  await expect(page.locator("#pack")).toBeHidden();
  await app.carryOn("Ladder of Lantern");
  const levels = (await app.save("Pack")).trim().split("\n").map(JSON.parse);
  expect(levels.map(({ par }) => par)).toEqual([1, 2, 3]);
});

test("a request that fails leaves an entry as it was @server", async ({ page, app, player }) => {
  await wireLock(player);
  await app.games();
  await page.reload();
  await expect(page.locator("#saved .cell").first()).toBeVisible();
  await page.route("**/api/position", (route) => route.abort(), { times: 1 });
  await app.carryOn(LOCK);
  await expect(app.problem).toContainText("not answering");
  await app.carryOn(LOCK);
  await expectLock(app);
});

test("an entry has a picture and a date, and is renamed, saved and removed", async ({
  page,
  app,
  player,
}) => {
  await wireLock(player);
  await app.games();
  await expect(page.locator("#saved .plate")).toHaveCount(4);
  await expect(page.locator("#saved .faint")).toContainText(`${new Date().getFullYear()}`);
  await player.tap(`Rename ${LOCK}`);
  await page.keyboard.type("<b>Old chest\n");
  // The tab's own next save must keep the name.
  await player.tap("Back to the board", "Plate 2 went left", "Games");
  await expect(app.saved).toHaveText(["<b>Old chest"]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.tap("Save <b>Old chest"),
  ]);
  const { name, buttons } = JSON.parse(await readFile(await download.path(), "utf8"));
  expect([name, buttons[0]]).toEqual(["<b>Old chest", [1, 2, -3]]);
  await player.tap("Remove <b>Old chest", "Bring back <b>Old chest", "Remove <b>Old chest");
  await page.reload();
  await expect(page.locator("#games")).toBeVisible();
  await expect(page.locator("#own")).toBeHidden();
});

test("full storage is told at once, on the screen that is on show", async ({ page, player }) => {
  await player.pick("Lights Out");
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size > 0;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.tap(player.cells.first());
  await expect(page.locator("#unsaved")).toBeInViewport();
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await player.tap(player.cells.last());
  await expect(page.locator("#unsaved")).toBeHidden();
});

test("the first screen opens a file", async ({ page, app }, info) => {
  await writeFile(info.outputPath("levels.txt"), TWO_LEVELS);
  await app.games();
  await expect(page).toHaveTitle("allclear");
  await page.getByLabel("Open a file").setInputFiles(info.outputPath("levels.txt"));
  await expect(page).toHaveTitle("First · allclear");
});

test("a refused start is never answered as the board before", async ({ page, app, player }) => {
  await player.pick(LOCK);
  await player.tap("Enter");
  await player.type("2345");
  await player.typed.fill("2348");
  await player.tap("Solve");
  await expect(app.problem).toContainText(
    "`8`, which is not one of each pin's holes, 1 2 3 4 5 6 7",
  );
  await player.tap("Close", "Solve");
  await expect(app.problem).toContainText("8");
  await expect(page.locator("#moves-step")).toBeHidden();

  await player.tap("Close", "Workshop", page.getByLabel("Enter start"));
  await app.type("Or type it", "234");
  await player.tap("Solve");
  await expect(app.problem).toContainText("each of 4 pins");
  await expect(page.locator("#solution")).toBeHidden();
});

test("resizing keeps the start, the goal and a wired button", async ({ page, app, player }) => {
  const resized = async (puzzle, ...controls) => {
    await app.open({ kind: "switches", ...puzzle });
    await player.tap(page.getByLabel("Enter start"), ...controls);
    return JSON.parse(await app.save("Document"));
  };
  const ring = { shape: "ring", size: 4, start: "1011", goal: "0110" };
  expect(await resized(ring, "Larger board")).toMatchObject({ start: "10110", goal: "01100" });
  const hexagon = { shape: "hexagon", size: 2, start: "1001000", goal: "on" };
  expect(await resized(hexagon, "Larger board")).toMatchObject({
    start: ["000", "0100", "00100", "0000", "000"].join(""),
    goal: "on",
  });
  const wired = { start: "101", buttons: [[1], [2, 3], [1, 3]] }; // prettier-ignore
  expect((await resized(wired, "Smaller board")).buttons).toEqual([[1], [2], [1]]);
  expect(await resized(wired, "Smaller board", "Larger board")).toMatchObject(wired);

  await app.choose(LOCK);
  await player.tap("More states", "More states");
  expect(JSON.parse(await app.save("Document"))).toMatchObject({
    ...{ states: 9, goal: "4444", marks: "123456789" },
  });
});

test("a plan from a link, or from before a reload, is the one to beat", async ({
  page,
  app,
  player,
}) => {
  // Any one press solves this board, and a search by itself always gives the same one.
  const box = { kind: "panel", grid: ["11", "11"], pattern: "box" };
  for (const move of ["2", "3"]) {
    await app.open(box, { moves: move, at: 0 });
    await player.tap("Solve");
    await expect(app.steps).toHaveText([new RegExp(`^${move}row`)]);
  }
  await app.open(box);
  await page.reload();
  await player.tap("Hint");
  await expect(app.status).toContainText("Press button 3,");
});

test("Back and Forward go through the guide's steps", async ({ page, app, player }) => {
  const current = page.locator("#step-tabs [aria-current]");
  await wireLock(player);
  await player.tap(page.locator("#step-tabs [value=enter]"));
  await player.type("3454");
  await player.tap("Solve");
  await expect(current).toHaveAttribute("value", "moves");
  for (const [way, step] of [
    ["goBack", "enter"],
    ["goBack", "wiring"],
    ["goForward", "enter"],
    ["goForward", "moves"],
    ["reload", "moves"],
    ["goBack", "enter"],
  ]) {
    await page[way]();
    if (step === "moves") await expect(player.list.first()).toBeAttached();
    await expect(current).toHaveAttribute("value", step);
    if (step === "wiring") await expectLock(app);
  }
  await expect(player.typed).toHaveValue("3454");
});

test("Back just after a move keeps that move", async ({ page, app, player }) => {
  await player.pick("Lights Out");
  await player.tap(player.cells.first());
  await page.evaluate(async () => {
    const cell = document.querySelectorAll("#enter-scene button")[1];
    const changed = new Promise((resolve) => {
      new MutationObserver(resolve).observe(cell, { attributeFilter: ["aria-label"] });
    });
    cell.click();
    await changed;
    history.back();
  });
  await expect(app.saved).toHaveText(["Lights Out"]);
  await page.goForward();
  await expect(player.typed).toBeVisible();
  await expect(player.typed).toHaveValue(/^11000/);
});
