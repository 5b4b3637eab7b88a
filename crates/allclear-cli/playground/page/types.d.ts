/** A row of a panel: digits, or a list of numbers. */
export type Row = string | (number | "_")[];

/** A puzzle document, as the server writes it. */
export interface Puzzle {
  kind: "land" | "panel" | "switches";
  name?: string;
  par?: number;
  grid?: Row[];
  start?: Row;
  buttons?: number[][];
  rule?: string;
  pattern?: string | string[];
  states?: number;
  wrap?: boolean;
  goal?: Row | Row[];
}

/** A position, as the server describes it. */
export interface View {
  puzzle: Puzzle;
  title: string;
  rows: number;
  cols: number;
  cells: (number | null)[];
  goal: (number | null)[];
  vehicle: number | null;
  pattern: string[] | null;
  legal: { name: string; cell: number | null }[];
  solved: boolean;
  par: number | null;
}

/** How far a search has come. */
export interface Progress {
  lower_bound: number;
  best: number | null;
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

export interface Result {
  answer: {
    status: "optimal" | "feasible" | "impossible" | "unknown";
    moves?: (string | number)[];
    witness?: number[];
  };
  verdict: string;
  reason: string | null;
}

/** What the solver has said of the position on show. */
export interface Advice {
  text: string;
  hint?: string;
  witness?: number[];
  /** Takes the place of the moves after this one. */
  solution?: string[];
}

/** How one cell of a board looks. */
export interface Look {
  label: string;
  classes: string[];
  text?: string;
  /** A small note in the corner. */
  badge?: string;
  level?: number;
  turn?: number;
  disabled?: boolean;
}
