/**
 * The service worker, which keeps a copy of the whole site.
 *
 * The build fills in the two constants, so any change to the site changes this file, and the
 * browser then fetches a new copy. That takes over once every tab of the old one is closed, so no
 * page mixes two versions.
 */

const VERSION = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share the origin, and with it the caches. */
const PREFIX = `allclear ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function copySite() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  // Some hosts redirect `index.html` to its folder, so the page is kept under that address.
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(copySite()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
