// Serves one whole version of the site from a cache. building.py puts its list of files above this.

const worker = /** @type {any} */ (self);
/** @type {{ version: string, files: Record<string, string> }} Each file has its hash, but for pages. */
const { version, files } = worker.SITE;
const FOLDER = worker.registration.scope;
const FAMILY = `cribbage-tutor ${FOLDER} `;
const CACHE = FAMILY + version;

/** If any file is missing or of another version, as in mid-upload, the old version stays. */
async function install() {
  const cache = await caches.open(CACHE);
  const stores = Object.entries(files).map(async ([name, integrity]) => {
    const url = FOLDER + name;
    const kept = integrity && (await caches.match(url));
    const response = kept || (await fetch(url, integrity ? { integrity } : { cache: "no-cache" }));
    if (!response.ok) throw new Error(`${name} is missing.`);
    if (!name.endsWith(".html")) return cache.put(url, response);
    const page = await response.text();
    if (!page.includes(version)) throw new Error(`${name} is of another version.`);
    // A new response, because one that a host redirected cannot be given as a page.
    await cache.put(url, new Response(page, { headers: { "Content-Type": "text/html" } }));
  });
  await Promise.all(stores);
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // One of them may be a still newer version's, on its way.
  if (!worker.registration.installing) await Promise.all(others.map((it) => caches.delete(it)));
  await worker.clients.claim();
}

/** @param {string | undefined} asker Its tab may have closed since, leaving one in mid-game. */
async function takeOverIfAlone(asker) {
  /** @type {{ url: string, id: string }[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.every(({ url, id }) => id === asker || !url.startsWith(FOLDER)))
    await worker.skipWaiting();
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(takeOverIfAlone(event.source?.id)),
);

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url } = event.request;
  if (!url.startsWith(FOLDER)) return;
  const asked = url.slice(FOLDER.length).replace(/[?#].*/, "") || "index";
  const name = [asked, `${asked}.html`].find((each) => Object.hasOwn(files, each));
  if (!name) return;
  const kept = caches.match(FOLDER + name, { cacheName: CACHE });
  event.respondWith(kept.then((found) => found ?? fetch(event.request)));
});
