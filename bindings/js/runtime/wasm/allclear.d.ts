/** What the runtime uses of the glue that the build writes here. Its other exports are the jobs. */
export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
