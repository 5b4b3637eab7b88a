/** What 32 bits, and the memory that they address, can hold. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { dice, ENDLESS, land, times } from "../puzzles.js";
import { solve, verify } from "./allclear.js";
import { script } from "./script.js";

test("a witness's sums may pass 32 bits", async () => {
  // A press adds 5 * 204, a multiple of 255, and the lights add up to 4.7 billion.
  const grid = times(300, () => times(300, () => 254));
  const torus = { kind: "panel", grid, states: 255, wrap: true };
  const claim = { status: "impossible", witness: times(300 * 300, () => 204) };
  assert.equal((await verify(torus, claim)).verdict, "wrong");
  grid[0][0] = 253;
  assert.equal((await verify(torus, claim)).verdict, "right");
});

test("a panel whose presses could pass 32 bits is refused", async () => {
  const vast = { kind: "panel", size: [6000, 6000], states: 255 };
  await assert.rejects(solve(vast), { kind: "too_large", message: /than 32 bits can count/ });
});

test("every memory limit gives an answer or an error", async () => {
  const roll = dice(4);
  const puzzles = [ENDLESS, land(roll, 40, 40), { kind: "panel", size: [161, 161], states: 3 }];
  for (const memoryLimit of [0, 2e4, 1e6, 2 ** 40]) {
    for (const puzzle of puzzles) {
      await solve(puzzle, { memoryLimit, timeLimit: 0.1 }).then(
        ({ status }) => assert.match(status, /optimal|feasible|unknown|impossible/),
        ({ message }) => assert.match(message, /raise the option `memoryLimit`$/),
      );
    }
  }
});

test("the largest panel is solved, but its moves are too many to hand over", async () => {
  const largest = { kind: "panel", size: [30_000, 30_000] };
  const { status, length } = await solve(largest, { noMoves: true, timeLimit: Infinity });
  assert.ok(status === "optimal" && length > 4e8);
  await assert.rejects(solve({ kind: "panel", size: [7000, 7000] }), {
    kind: "too_large",
    message: /set the option `noMoves`$/,
  });
});

test("a device that runs out of memory gives an error, and the next call works", () => {
  const program = `
    import { solve } from "allclear";
    const error = await solve({ kind: "panel", size: [30000, 30000] }).catch((error) => error);
    console.log(error.name, error.kind, error.message, (await solve("110/101/011")).length);`;
  assert.equal(
    script(program, "--wasm-max-mem-pages=512"),
    "PuzzleError too_large there is not enough memory for this puzzle 2\n",
  );
});
