/** For `bench/wasm.py`: solves the puzzles of standard input so many times, and prints the answers. */

import { text } from "node:stream/consumers";

import { read, solve } from "../../target/npm/node.js";

const puzzles = await read(await text(process.stdin));
for (let pass = 0; pass < Number(process.argv[2]); pass++) {
  for (const puzzle of puzzles) {
    console.log(JSON.stringify(await solve(puzzle, { noMoves: true, timeLimit: Infinity })));
  }
}
