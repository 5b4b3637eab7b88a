/** Workers in a browser. Bundlers know each `new URL` here by its form, and bring its file along. */

/** @import { Platform } from "./types.js" */

const wasm = () => new URL("./wasm/allclear_bg.wasm", import.meta.url);

function newWorker() {
  if (wasm().origin === self.origin || wasm().protocol === "data:") {
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  }
  // A worker must be of the page's own origin, but may import from any.
  const source = `import ${JSON.stringify(new URL("../worker.js", wasm()))};`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(script, { type: "module" });
}

/** @type {Platform} */
export const browser = {
  cores: () => navigator.hardwareConcurrency || 1,

  async readWasm() {
    const response = await fetch(wasm());
    if (!response.ok) throw new Error(`${response.url} gives status ${response.status}`);
    return response.arrayBuffer();
  },

  startWorker(onMessage, onError) {
    const worker = newWorker();
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onError(new Error(`allclear's worker failed: ${event.message ?? "it could not be loaded"}`));
    };
    return {
      post: (message) => worker.postMessage(message),
      keepAlive() {},
      end: () => worker.terminate(),
    };
  },

  // Shared memory needs headers that a static host does not send. But a worker can try an object
  // URL without yielding, and so can see that it has been revoked.
  newFlag() {
    const handle = URL.createObjectURL(new Blob());
    return { handle, raise: () => URL.revokeObjectURL(handle) };
  },
};
