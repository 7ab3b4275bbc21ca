// Keeps the memory of a Python that has just started, from which the next starts in a fraction of
// the time. It is in its version's own cache, so it goes when that does.

const ROOM_TO_SPARE = 200e6; // it takes about 30 MB, which must never crowd out the user's games

/** @typedef {{ cache: string, url: string }} Place */

/** @param {Place} place */
export async function recall({ cache, url }) {
  try {
    return await (await caches.match(url, { cacheName: cache }))?.arrayBuffer();
  } catch {
    return undefined; // there is no cache over plain HTTP, or where storage is refused
  }
}

/** @type {(place: Place, memory: ?Uint8Array<ArrayBuffer>) => Promise<void>} Null forgets it. */
export async function remember({ cache, url }, memory) {
  try {
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    const kept = await caches.open(cache);
    if (memory && quota - usage > ROOM_TO_SPARE) await kept.put(url, new Response(memory));
    else await kept.delete(url);
  } catch {} // the next start is only slower
}
