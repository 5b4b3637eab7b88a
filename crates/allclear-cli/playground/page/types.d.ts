/** A row of a panel: digits, or a list of numbers. `_` is a hole, and `?` in a goal any state. */
export type Row = string | (number | string)[];

export type Point = [x: number, y: number];

/** A puzzle document, as the back end writes it. */
export interface Puzzle {
  kind: "land" | "panel" | "switches" | "counters";
  name?: string;
  par?: number;
  meta?: unknown;
  grid?: Row[];
  start?: Row;
  buttons?: number[][];
  marks?: string | string[];
  labels?: string[];
  layout?: Point[];
  locked?: number[];
  press?: string;
  rule?: string;
  pattern?: string | string[];
  /** Switches may have a number for each light. */
  states?: number | number[];
  turn?: string;
  shape?: string;
  size?: number | [rows: number, cols: number];
  wrap?: boolean;
  goal?: Row | Row[];
}

/** What is proved of a puzzle. Only the back end draws conclusions from it. */
export interface Known {
  lower_bound?: number;
  best?: number | null;
  impossible?: boolean;
}

export type Tab = "land" | "panel";

export type Tool = "play" | "draw" | "vehicle" | "hole" | "lock" | "move";

/** A puzzle, a line of moves, and how many of those are made. */
export interface Line {
  puzzle: Puzzle;
  moves: string[];
  at: number;
}

/** One entry of the history. It is never changed, only replaced. */
export interface Game extends Line {
  /** The moves after the first `from` are the solver's, and `text` is what it said of them. */
  solution?: { from: number; text: string };
  /** What was said in opening the puzzle. */
  notes?: string[];
  pack?: Pack;
  /** The puzzle's index in the pack. */
  level?: number;
  /** The puzzle before a run of changes to its size or states, which each start from it. */
  uncut?: Puzzle;
}

/** The puzzles of a file, or of a ladder. */
export interface Pack {
  puzzles: Puzzle[];
  notes: string[];
  /** The levels that were solved by hand. */
  cleared: number[];
}

/** A position, as the back end is asked about it. */
export interface Position {
  puzzle: Puzzle;
  moves: string[];
  next?: string;
  known: Known;
  glance?: boolean;
}

export interface Move {
  name: string;
  cell: number | null;
}

/** How the cells of a board are arranged: in rows, or else each in its own place. */
export interface Shape {
  rows: number;
  cols: number;
  /** In widths of a cell, from the top left. */
  places?: Point[] | null;
  /** What a cell is called, if it goes by its number and not by its row and column. */
  noun?: string;
}

/** The cells of a position, and its legal moves. */
export interface Cells extends Shape {
  cells: (number | null)[];
  goal: (number | null)[];
  vehicle: number | null;
  pattern: string[] | null;
  legal: Move[];
  /** The cells whose buttons are locked. */
  locked: number[];
  /** Whether the buttons are apart from the cells. */
  loose: boolean;
  ordered: boolean;
  solved: boolean;
}

/** A position, as the back end describes it. */
export interface View extends Cells {
  puzzle: Puzzle;
  title: string;
  par: number | null;
  stated_par: number | null;
  known: Known;
  status: string;
  next: string | null;
}

/** One rule, with pictures that each follow from the one before. */
export interface Rule {
  text: string;
  figures: (Cells & { ringed: number | null })[];
}

/** How far a search has come. */
export interface Progress {
  lower_bound: number;
  best: number | null;
  text: string;
}

/** These are described in `backend.js`. */
export interface RequestOptions {
  signal?: AbortSignal;
  stop?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** What a file holds. */
export interface Opened {
  puzzles: Puzzle[];
  fault: string | null;
  notes: string[];
}

/** What a search from a position found. */
export interface Result {
  answer: { witness?: number[] };
  plan: string[];
  summary: string;
  hint: string | null;
  known: Known;
}

/** What is said of the position on show. It goes when that does. */
export interface Advice {
  text: string;
  hint?: string;
  witness?: number[];
}

/** How one cell of a board looks. */
export interface Look {
  label: string;
  classes: string;
  text?: string;
  /** A small note in the corner. */
  badge?: string;
  /** From 0 to 1: how bright a light is, or how far around the compass an arrow points. */
  level?: number;
  disabled?: boolean;
}
