import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { inRoot } from "../paths.js";
import { ENDLESS, times } from "../puzzles.js";
import { after, analyze, games, generate, PuzzleError, read, solve, verify } from "./allclear.js";
import { native } from "./native.js";
import { script } from "./script.js";

const SMALL = "110/101/011";
const forever = { timeLimit: Infinity };
const withoutStats = (answer) => ({ ...answer, stats: undefined });

test("a puzzle may come as text, bytes, a file, rows or a document", async () => {
  const rows = SMALL.split("/").map((row) => [...row].map(Number));
  for (const source of [
    SMALL,
    Buffer.from(`\ufeff${SMALL}`, "utf16le"),
    new TextEncoder().encode(SMALL).buffer,
    new Blob([SMALL]),
    rows,
    rows.map((row) => row.map(Boolean)),
    rows.map((row) => Uint8Array.from(row)),
    { kind: "panel", grid: rows },
  ]) {
    assert.deepEqual((await solve(source)).moves, [1, 9]);
  }
});

test("a call has the puzzle as it was when it was made", async () => {
  const [rows, bytes] = [[[1, 1, 0]], Buffer.from("110")];
  const answers = [solve(rows), solve(bytes)];
  rows[0].fill(0);
  bytes.fill("0");
  for (const answer of answers) assert.deepEqual((await answer).moves, [1]);
});

test("a file is read, solved and verified as the program does it", async () => {
  const path = inRoot("examples/levels.jsonl");
  const puzzles = await read(readFileSync(path));
  const answers = await Promise.all(puzzles.map((puzzle) => solve(puzzle)));
  assert.deepEqual(answers.map(withoutStats), native(["solve", path, "--json"]).map(withoutStats));
  for (const [index, answer] of answers.entries()) {
    assert.equal((await verify(puzzles[index], answer)).verdict, "right");
  }
});

test("the rules of real games mean the same as keys and as options", async () => {
  const grid = ["010", "111", "010"];
  const rules = { locked: [5], goal: ["0?0", "000", "0?0"], press: "lit" };
  const puzzles = [
    { kind: "panel", grid, ...rules, meta: { id: 17 } },
    { kind: "panel", grid, press: "alternate" },
    { kind: "switches", start: "11", buttons: [[1], [2], [1]], locked: [2], goal: [0, "?"] },
    { kind: "land", grid: [".##", ".#.", "@##"] },
  ];
  const answers = await Promise.all(puzzles.map((puzzle) => solve(puzzle, { all: true })));
  const expected = native(["solve", "--json", "--all"], puzzles);
  assert.deepEqual(answers.map(withoutStats), expected.map(withoutStats));
  assert.deepEqual(answers[2].solutions, [[1], [3]]);
  const { solutions } = await solve(grid, { ...rules, all: true });
  assert.deepEqual(solutions, answers[0].solutions);
});

test("labels are echoed, and `meta` keeps a large number exactly", async () => {
  const graph = await solve("hall loft\nloft attic", { from: "edges", locked: ["attic"] });
  assert.deepEqual([graph.moves, graph.labels], [[2], ["hall", "loft", "attic"]]);
  const meta = { id: 3n ** 100n, float: 1e20, text: "[12345678901234567890123" };
  assert.deepEqual((await solve({ kind: "panel", grid: "11", meta })).meta, meta);
});

test("a list is a value, and is in marks as text is", async () => {
  const [edges] = await read("3 1 {}\n1 2", { from: "edges" });
  const pairs = JSON.parse("[[3, 1], [1, 2]]");
  assert.deepEqual(await read(pairs, { from: "edges" }), [edges]);
  assert.deepEqual(await read({ 1: [2, 3] }, { from: "adjacency" }), [edges]);
  const [rooms] = await read({ hall: ["loft"], loft: ["attic"] }, { from: "adjacency" });
  assert.deepEqual(rooms.labels, ["hall", "loft", "attic"]);
  assert.deepEqual(await read([Buffer.from([1, 0]), Buffer.from([0, 1])]), await read("10/01"));
  const lock = { like: "lock", buttons: "1 -2, 2 3, 3, 4 -1" };
  assert.deepEqual(await read([5, 2, 6, 1], lock), await read("5261", lock));
});

test("a ladder of levels is made like a puzzle, as the program makes it", async () => {
  const path = inRoot("examples/hexagon.json");
  const options = { par: [1, 2], each: 2, distinct: true, seed: 3 };
  const flags = ["--like", path, "--par=1..2", "--each=2", "--distinct", "--seed=3"];
  const { puzzles } = await generate(readFileSync(path), options);
  assert.deepEqual(puzzles, native(["generate", ...flags]));
  assert.ok(puzzles.length === 4 && puzzles[0].layout);
  const few = await generate("panel", { size: [2, 2], par: 4, count: 2 });
  assert.ok(few.puzzles.length === 1 && few.shortage);
});

test("UTF-8 and UTF-16 are read, and a stray byte in a name does no harm", async () => {
  const name = "é€ 漢字 😀";
  const text = JSON.stringify({ kind: "panel", name, grid: ["11"] });
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [Buffer.from(text), little, Buffer.from(little).swap16()]) {
    assert.equal((await solve(bytes)).name, name);
  }
  const western = Buffer.from(text.replace(name, "Caf\xe9 noir"), "latin1");
  assert.equal((await solve(western)).name, "Caf\ufffd noir");
});

test("a note is told, and a doubt is refused with the option that settles it", async () => {
  const notes = [];
  await solve("1\n010\n111", { onNote: (note) => notes.push(note) });
  assert.match(notes.join(), /count of boards/);
  await assert.rejects(solve("110101011"), /use "3x3" for the option `size`$/);
  assert.deepEqual((await solve("110101011", { size: [3, 3], onNote: assert.fail })).moves, [1, 9]);
});

test("bad input rejects with its kind and place, and the next call works", async () => {
  const circular = { kind: "panel" };
  circular.grid = circular;
  for (const [call, kind, message, line, column] of [
    [() => solve("0100\n111\n0101"), "syntax", /^line 2, column 4: expected a row of 4/, 2, 4],
    [() => read("01\n10\n\n02\n10"), "invalid", /with the option `states`$/, 4, 2],
    [() => solve("01\n10\n\n11\n10"), "invalid", /expected one puzzle/],
    [() => solve(""), "empty", /no puzzle/, 1, 1],
    [() => solve({ kind: "panel", grid: ["01"], stats: 3 }), "syntax", /`stats`/],
    [() => solve({ kind: "panel", size: [2 ** 16, 2 ** 16] }), "too_large", /30000/],
    [() => solve({ kind: "panel", grid: [[1, NaN]] }), "syntax", /^at grid\[0\]\[1\]: .*NaN/],
    [() => solve("00", new Map([["wrap", true]])), "invalid", /no class/],
    [() => solve("00", { goal: () => "on" }), "invalid", /found a Function/],
    [() => solve(new Map([[1, [2]]]), { from: "adjacency" }), "invalid", /found a Map/],
    [() => solve("00", { goal: new Set([0, 1]) }), "invalid", /a set cannot/],
    [() => solve(null, { like: "merlin" }), "invalid", /no start was given/],
    [() => solve("5261", { like: "lock" }), "invalid", /the option `buttons`$/],
    [() => solve(circular), "invalid", /cannot be written as JSON/],
    [() => solve(101), "invalid", /found number/],
    [() => solve(SMALL, 5), "invalid", /must be an object/],
    [() => solve(SMALL, { timeout: 5 }), "invalid", /has no option `timeout`/],
    [() => solve(SMALL, { timeLimit: NaN }), "invalid", /`timeLimit` is bad/],
    [() => solve(SMALL, { signal: new AbortController() }), "invalid", /an AbortSignal/],
    [() => verify(SMALL), "syntax", /cannot read the answer/],
    [() => generate("land", { size: [5, 5], par: 12 }), "invalid", /11/],
  ]) {
    await assert.rejects(call(), PuzzleError);
    await assert.rejects(call(), { name: "PuzzleError", kind, message, line, column });
    assert.equal((await solve(SMALL)).length, 2);
  }
});

test("the caller's thread hears progress, and `stop` keeps the best so far", async () => {
  const stopper = new AbortController();
  let last;
  const onProgress = (progress) => {
    last = progress;
    if (progress.best) setTimeout(() => stopper.abort());
  };
  const answer = await solve(ENDLESS, { ...forever, stop: stopper.signal, onProgress });
  assert.equal(answer.status, "feasible");
  assert.ok(answer.length <= last.best && answer.lower_bound >= last.lower_bound);
  assert.ok(last.lower_bound > 0);
  assert.equal((await verify(ENDLESS, answer.moves)).verdict, "right");
});

test("a stopped `generate` keeps its puzzles, and its seed makes them again", async () => {
  const stopper = new AbortController();
  const onProgress = ({ found }) => found > 1 && stopper.abort();
  const options = { size: [8, 8], par: 6, ...forever };
  const made = await generate("land", { ...options, count: 1e6, stop: stopper.signal, onProgress });
  assert.equal(made.limit, "cancelled");
  const again = await generate("land", { ...options, count: 2, seed: made.seed });
  assert.deepEqual(again.puzzles, made.puzzles.slice(0, 2));
});

test("`signal` rejects calls that are running, waiting or yet to be made", async () => {
  const [aborter, reason] = [new AbortController(), new Error("enough")];
  const options = { ...forever, signal: aborter.signal, onProgress: () => aborter.abort(reason) };
  const isReason = (error) => error === reason;
  await Promise.all(times(12, () => assert.rejects(solve(ENDLESS, options), isReason)));
  await Promise.all(times(12, () => assert.rejects(solve(SMALL, options), isReason)));
  assert.equal((await solve(SMALL)).length, 2);
});

test("a quick call passes a long one, and a callback's error ends its call", async () => {
  let isPassed = false;
  const onProgress = () => assert.ok(!isPassed, "passed");
  const long = assert.rejects(solve(ENDLESS, { ...forever, onProgress }), { message: "passed" });
  isPassed = (await solve(SMALL)).length === 2;
  await long;
});

test("a program with a batch on one signal ends by itself, with no warning", () => {
  const program = `
    import { solve } from "allclear";
    const { signal } = new AbortController();
    const batch = Array.from({ length: 200 }, () => solve("${SMALL}", { signal }));
    console.log((await Promise.all(batch)).filter(({ length }) => length === 2).length);`;
  assert.equal(script(program), "200\n");
});

test("a game takes its start as text or as a list of marks, and moves lead to another puzzle", async () => {
  const all = await games();
  assert.deepEqual(
    Object.keys(all),
    native(["games", "--json"]).map(({ id }) => id),
  );
  const answers = await Promise.all([
    solve("NESS", { like: "cubes-row" }),
    solve(null, { like: "cubes-row", start: ["N", "E", "S", "S"] }),
    solve(all["cubes-row"], { start: "N E S S" }),
  ]);
  for (const { moves } of answers) assert.deepEqual(moves, answers[0].moves);
  assert.equal((await solve(await after(all["cubes-row"], answers[0].moves))).length, 0);
  await assert.rejects(after(all.lock, [3]), { name: "PuzzleError", message: /end stop/ });
  await assert.rejects(solve("NE", { like: "cubes-row" }), { message: /each of 4 cubes/ });
  await assert.rejects(solve("1", { like: "merlim" }), { message: /built-in games are/ });
});

test("a board is analyzed, and a date is a seed, as in the program", async () => {
  const [expected] = native(["analyze", "--like=merlin", "--census", "--json"]);
  const analysis = await analyze("merlin", { census: true });
  assert.deepEqual({ name: expected.name, ...analysis }, expected);
  const { puzzles } = await generate("lights-out", { seed: "2027-01-31" });
  assert.deepEqual(puzzles, native(["generate", "--like=lights-out", "--seed=2027-01-31"]));
  await assert.rejects(generate("lights-out", { seed: new Date() }), { message: /day as text/ });
});
