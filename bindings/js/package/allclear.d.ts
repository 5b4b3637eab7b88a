/** Solves Infected Land and Lights Out in the fewest moves, with proof. */

/**
 * Finds the fewest moves for one puzzle. If a limit or `stop` comes before a proof, the answer has
 * the best solution so far and a proved lower bound.
 */
export function solve(puzzle: LandDocument, options?: SolveOptions): Promise<Answer<Direction>>;
export function solve(
  puzzle: PanelDocument | SwitchesDocument | CountersDocument | Rows,
  options?: SolveOptions,
): Promise<Answer<number>>;
export function solve(puzzle: Source, options?: SolveOptions): Promise<Answer>;

/** Every puzzle of a file or a text, as a document. It rejects at the first bad one. */
export function read(
  source: Source | readonly PuzzleDocument[],
  options?: Options,
): Promise<PuzzleDocument[]>;

/**
 * Makes distinct puzzles with proved pars. They are of a kind, which then needs the option `size`,
 * or are like a given puzzle in everything but their start.
 */
export function generate(
  like: "land" | "panel" | Source,
  options?: GenerateOptions,
): Promise<Generated>;

/** Checks that moves solve a puzzle, or checks everything that an answer claims. */
export function verify(
  puzzle: Source,
  claim: string | readonly Move[] | Claim,
  options?: Options & Limits,
): Promise<Finding>;

/** A puzzle or an option is bad. The message has the place, the cause and any remedy. */
export class PuzzleError extends Error {
  private constructor();
  readonly kind: "syntax" | "ambiguous" | "invalid" | "too_large" | "empty" | "unreadable";
  /** Counted from 1. Only a fault in text has these. */
  readonly line: number | undefined;
  readonly column: number | undefined;
}

/** Text or a file's bytes in any format that the program reads, a document, or a panel's rows. */
export type Source = string | Uint8Array | ArrayBuffer | Blob | PuzzleDocument | Rows;

export type Rows = readonly ArrayLike<number | boolean>[];

export type PuzzleDocument = LandDocument | PanelDocument | SwitchesDocument | CountersDocument;

interface Level {
  name?: string;
  /** The fewest moves, as claimed. */
  par?: number;
  /**
   * Any JSON of your own, which answers and generated puzzles keep. A whole number that a double
   * would round is a `bigint`.
   */
  meta?: unknown;
}

export interface LandDocument extends Level {
  kind: "land";
  /** Rows of `#` for infected, `.` for clear, and one `@` for the vehicle. */
  grid: string | readonly string[];
  /** The size that the grid must have. */
  size?: Size;
  /** `B3/S23` by default. */
  rule?: string;
  wrap?: boolean;
}

export interface PanelDocument extends Level {
  kind: "panel";
  grid?: string | readonly Lights[];
  /** In place of `grid`. Every light starts at 0, and the goal is `on` by default. */
  size?: Size;
  pattern?: Pattern;
  states?: number;
  wrap?: boolean;
  /** `off` by default. */
  goal?: Goal | readonly GoalLights[];
  /** Buttons that may not be pressed. */
  locked?: Locked;
  press?: Press;
  turn?: Turn;
  marks?: Marks;
}

export interface SwitchesDocument extends Level {
  kind: "switches";
  /** With a `shape`, it may be in rows of any length, and is all 0 if left out. */
  start?: Lights | readonly Lights[];
  /** The lights of each button, counted from 1. A negative number takes 1 from its light. */
  buttons?: readonly (readonly number[])[];
  /** In place of `buttons` and `layout`. */
  shape?: Shape;
  /** One number for all the lights, or one for each. */
  states?: number | readonly number[];
  goal?: Goal | GoalLights | readonly GoalLights[];
  locked?: Locked;
  press?: "any" | "in-range";
  turn?: Turn;
  marks?: Marks;
  labels?: Labels;
  /** The size of the `shape`, or else the rows and columns that `start` must be written in. */
  size?: Size | number;
  /** Where each light is drawn, with `y` downwards. */
  layout?: readonly (readonly [x: number, y: number])[];
}

export interface CountersDocument extends Level {
  kind: "counters";
  goal: readonly number[];
  /** The counters of each button, counted from 1. */
  buttons: readonly (readonly number[])[];
  labels?: Labels;
}

type Size = readonly [rows: number, columns: number] | string;
/** A number is a button's number, as in `moves`. A string is its label, if it has one. */
type Locked = readonly (number | string)[] | string;
/** How the states are typed, from state 0 on: a character each, or a list of words. */
type Marks = string | readonly string[];
/** A name for each button. */
type Labels = readonly (string | number)[] | string;
/** Digits, or a list of states. `_` is a hole. */
type Lights = string | ArrayLike<number | "_">;
/** The same, where `?` is a light that may end in any state. */
type GoalLights = string | ArrayLike<number | "_" | "?">;
/** Which buttons may be pressed: all, only lit ones, lit and unlit in turn, or within end stops. */
type Press = "any" | "lit" | "alternate" | "alternate-unlit" | "in-range";
/** How a button turns. Under `any-amount`, a turn of any length is one move. */
type Turn = "forward" | "both-ways" | "any-amount";
type Shape = "ring" | "hexagon" | "triangle" | "lines";
/** A name, or rows of `*` and `.`. */
type Pattern = "cross" | "x" | "box" | "knight" | "row-column" | (string & {}) | readonly string[];
/** A name, one state for every light, or rows such as `010/111`. */
type Goal = "off" | "on" | "same" | number | (string & {});

/** The options of every function. */
export interface Options extends Settings {
  /** Abandons the call, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears of each choice that had to be made in reading the puzzle. */
  onNote?: (note: string) => void;
}

/** How to read a puzzle, and rules that override its own. */
interface Settings {
  /** The format, in place of detecting it. */
  from?:
    | "json"
    | "toml"
    | "contest"
    | "grid"
    | "rle"
    | "cells"
    | "flip"
    | "machines"
    | "edges"
    | "adjacency"
    | "graph6"
    | "matrix";
  /** The marks that are lit or infected in a bare grid. */
  lit?: string;
  /** Whether the first line of a table or an edge list is a header, where it could be either. */
  header?: boolean | "yes" | "no";
  /** Whether the button of a graph's vertex changes its own light. It does by default. */
  neighbourhood?: "closed" | "open";
  /** The vehicle's cell, counted from 1, for an input that draws none. */
  vehicle?: readonly [row: number, column: number] | string;
  /** Read a machine of Advent of Code as its counters, in place of its lights. */
  counters?: boolean;
  size?: Size | number;
  pattern?: Pattern;
  states?: number | readonly number[];
  goal?: Goal | readonly GoalLights[] | GoalLights;
  locked?: Locked;
  marks?: Marks;
  labels?: Labels;
  press?: Press;
  turn?: Turn;
  shape?: Shape;
  wrap?: boolean;
  rule?: string;
}

export interface Limits {
  /** Seconds, or `Infinity`. By default 10 in `solve`, 2 in `verify` and 60 in `generate`. */
  timeLimit?: number;
  /** Bytes for the search's tables: 512 MiB by default, and more than 1 GiB counts as that. */
  memoryLimit?: number;
  /** Ends the search as the time limit would, so that the call resolves with what it has. */
  stop?: AbortSignal;
}

export interface SolveOptions extends Options, Limits {
  /** Called ten times a second. `best` is the length of the shortest solution so far. */
  onProgress?: (progress: { lower_bound: number; best: number | null }) => void;
  /** Leave the moves and the witness out of the answer. */
  noMoves?: boolean;
  /** Count the shortest solutions, and list the first 1,000 of them, or so many. */
  all?: boolean | number;
  /** If a panel is impossible, find the ending with the fewest wrong lights. */
  nearest?: boolean;
}

export interface GenerateOptions extends Options, Limits {
  /** Called ten times a second, with the number of puzzles so far. */
  onProgress?: (progress: { found: number }) => void;
  /** 1 by default. */
  count?: number;
  /** One seed gives the same puzzles everywhere. By default it is a new one. */
  seed?: number | bigint;
  /** The fewest moves, or a range of them with both ends included. */
  par?: number | readonly [least: number, most: number] | string;
  /** So many of each par in that range, in rising order, in place of `count`. */
  each?: number;
  /** None may be a rotation or a reflection of another. */
  distinct?: boolean;
  /** Only puzzles with one shortest solution. */
  unique?: boolean;
  /** Only puzzles that are proved impossible. */
  impossible?: boolean;
}

export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

/** A land's direction, or a button's number. Buttons count from 1, and `-n` is a press back. */
export type Move = Direction | number;

export interface Claim<M extends Move = Move> {
  /** `optimal` and `impossible` are proved. In the other two, only `lower_bound` is. */
  status: "optimal" | "feasible" | "impossible" | "unknown";
  length?: number;
  lower_bound?: number;
  moves?: M[];
  /** A weight for each light, which proves a panel impossible. */
  witness?: number[];
  /** The ending of an impossible panel that has the fewest wrong lights, if `nearest` asked. */
  nearest?: { wrong: number; moves?: number[]; proved: boolean };
}

export interface Answer<M extends Move = Move> extends Claim<M>, Level {
  /** How many solutions are shortest, in decimal, if `all` asked and no limit came first. */
  count?: string;
  /** The first of those. */
  solutions?: M[][];
  /** The puzzle's labels. The move `n` or `-n` is of the button `labels[n - 1]`. */
  labels?: string[];
  /** Free-form. */
  stats: Record<string, unknown>;
}

export interface Generated {
  puzzles: PuzzleDocument[];
  /** The seed that makes the same puzzles again. */
  seed: number | bigint;
  /** What came before all of them were found. */
  limit?: "time" | "memory" | "cancelled";
  /** How few exist, as a clause, if that is proved to be fewer than were asked for. */
  shortage?: string;
}

export interface Finding {
  verdict: "right" | "wrong" | "unconfirmed";
  /** Why, as a clause. */
  reason: string;
}

// Without this, the helper types above would be exported too.
export {};
