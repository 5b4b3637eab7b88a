/** Large boards. These tests count changes to the page, as times would depend on the machine. */

import { expect, test } from "./playground.js";
import { allLit, hugeLand } from "./puzzles.js";

/** Gives a function that tells how many of the board's cells have been touched or replaced. */
async function watchCells(board) {
  const touched = await board.evaluateHandle((root) => {
    const nodes = new Set();
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        for (const node of [target, ...addedNodes]) if (node.tagName === "BUTTON") nodes.add(node);
      }
    }).observe(root, { subtree: true, attributes: true, childList: true });
    return nodes;
  });
  return () => touched.evaluate((nodes) => nodes.size);
}

test("a step redraws a few cells, and a jump is drawn once", async ({ page, app }) => {
  await app.open(allLit(64));
  await app.press("Solve");
  await expect(app.status).toContainText("proved fewest");
  const par = await app.par.textContent();
  expect(Number(par)).toBeGreaterThan(1000);

  const touched = await watchCells(app.board);
  await app.press("Step forward");
  await expect(app.made).toHaveText("1");
  expect(await touched()).toBeLessThanOrEqual(6);

  const shown = await app.made.evaluateHandle((made) => {
    const texts = [];
    new MutationObserver(() => texts.push(made.textContent)).observe(made, { childList: true });
    return texts;
  });
  await page.locator("#timeline").press("End");
  await expect(app.made).toHaveText(par);
  await page.locator("#timeline").press("Home");
  await expect(app.made).toHaveText("0");
  expect(await shown.jsonValue()).toEqual([par, "0"]);
  expect(await touched()).toBeLessThanOrEqual(64 * 64);
  // Restyling thousands of cells is what would make a jump slow, so they are one picture.
  await expect(app.board.locator("button:is(.on, .planned)")).toHaveCount(0);
  await expect(app.board.locator("svg .on.planned:not(.next)")).toBeVisible();
  await app.press("Zoom");
  await expect(app.board.locator("button.planned")).toHaveCount(Number(par));

  await app.press("Play");
  await expect(app.made).not.toHaveText("0");
  expect(Number((await shown.jsonValue())[2]), "moves in a step of playback").toBeGreaterThan(5);
});

test("a search's progress leaves the board alone", async ({ app }) => {
  await app.open(hugeLand());
  const touched = await watchCells(app.board);
  await app.press("Solve");
  await expect(app.status).toContainText(/at least \d+\. \(\d+ s\)/);
  expect(await touched()).toBe(0);
});
