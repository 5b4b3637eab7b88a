/** A worker in Node. */

import { parentPort } from "node:worker_threads";

import { serve } from "./runtime/serve.js";

/** @param {Int32Array} flag */
const isRaised = (flag) => Atomics.load(flag, 0) === 1;

parentPort?.on("message", (data) =>
  serve(data, (message) => parentPort?.postMessage(message), isRaised),
);
