// Keeps the site for use offline, and moves to a new version when nothing is going on.

import { FOLDER } from "./config.js";

const QUIET_MS = 1000;

// There is none over plain HTTP, or where storage is refused.
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Called once the packs are here, so that the copy for offline use comes from the browser's cache. */
export async function keepOffline() {
  const container = workers();
  registration = await container
    ?.register(new URL("service-worker.js", FOLDER))
    .catch(() => undefined);
  if (!container || !registration) return;
  let isControlled = !!container.controller;
  container.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });
  // An app on a home screen may never be loaded afresh.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  await container.ready;
  document.documentElement.dataset.offline = "";
}

const lookForUpdate = () => registration?.update().catch(() => {});

/**
 * Only on the landing page. The service worker refuses while any other tab is open, so it is asked
 * again and again. It is never asked as the page arrives: a request for so much as an icon wakes
 * the old version as it stops, and Chromium then puts the change off until the middle of a game.
 * @param {AbortSignal} signal Aborted when the page is left.
 */
export function updateWhileAtRest(signal) {
  if (!document.body.classList.contains("cb-landing")) return;
  const ask = () => registration?.active && registration.waiting?.postMessage("take over");
  const asking = setInterval(ask, QUIET_MS);
  signal.addEventListener("abort", () => clearInterval(asking));
}
