/** One call of a function that the WebAssembly exports. */
export interface Job {
  name: string;
  args: unknown[];
}

/** How a caller watches and ends a job. */
export interface Watch {
  /** Abandons the job. */
  signal?: AbortSignal;
  /** Ends it early, with what it has found. */
  stop?: AbortSignal;
  onProgress?: (progress: any) => void;
  onNote?: (note: string) => void;
}

/** The fields of a `PuzzleError`. */
export interface Fault {
  kind: string;
  message: string;
  line?: number | null;
  column?: number | null;
}

export interface ToWorker {
  module: WebAssembly.Module;
  job: Job;
  /** The `handle` of a `Flag`, if the job can be ended early. */
  flag: unknown;
}

/** The last message of a job. A `reply` is JSON or a picture, and a `crash` is a bug. */
export type Ending = { isReusable: boolean } & (
  { reply: string | Uint8Array } | { fault: Fault } | { crash: string }
);

export type FromWorker = { progress: string } | { note: string } | Ending;

/** A bit that a worker can read while it is too busy to take a message. */
export interface Flag {
  handle: unknown;
  raise(): void;
}

export interface WorkerHandle {
  post(message: ToWorker): void;
  /** Whether it should keep the program running. */
  keepAlive(isBusy: boolean): void;
  end(): void;
}

/** What differs between Node and a browser. */
export interface Platform {
  cores(): number;
  readWasm(): Promise<BufferSource>;
  startWorker(
    onMessage: (message: FromWorker) => void,
    onError: (error: Error) => void,
  ): WorkerHandle;
  newFlag(): Flag;
}
