/**
 * Shows the offline page when the site cannot be reached. Everything comes from the network if it
 * can, so this never serves old code.
 */
const PAGE = "/offline/";
const ITS_FILES = /\/static\/[^"]+\.(?:css|js|svg)/g;
/** @type {any} The types of a worker and of a page cannot be checked in one run. */
const worker = self;

async function keepPage() {
  const page = await fetch(PAGE);
  if (!page.ok) throw new Error("The offline page is not to be had");
  const files = new Set((await page.clone().text()).match(ITS_FILES));
  const cache = await caches.open(location.href);
  await Promise.all([cache.put(PAGE, page), cache.addAll([...files])]);
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== location.href) await caches.delete(name);
  // Lets a page's request set off while this worker is still waking.
  await worker.registration.navigationPreload?.enable();
}

/** @param {string} address */
const kept = async (address) =>
  (await caches.match(address, { ignoreVary: true })) ?? Response.error();

/** @param {any} event */
function answer(event) {
  const { request, preloadResponse } = event;
  if (request.mode === "navigate" && request.method === "GET") {
    const page = Promise.resolve(preloadResponse).then((ready) => ready ?? fetch(request));
    event.respondWith(page.catch(() => kept(PAGE)));
  } else if (request.url.match(ITS_FILES)) {
    event.respondWith(fetch(request).catch(() => kept(request.url)));
  }
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepPage()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", answer);
