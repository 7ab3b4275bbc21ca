// Keeps the site for use offline, and moves to a new version when nothing is going on.

import { FOLDER } from "./config.js";

const ASK_AGAIN_MS = 1000;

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
const isAtRest = () => document.body.classList.contains("cb-landing");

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
  // A new version may arrive, or the last other tab may close, at any time.
  setInterval(updateIfAtRest, ASK_AGAIN_MS);
  // An app on a home screen may never be loaded afresh.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  updateIfAtRest();
  await container.ready;
  document.documentElement.dataset.offline = "";
}

const lookForUpdate = () => registration?.update().catch(() => {});

/** Only on the landing page. The service worker also refuses while any other tab is open. */
export function updateIfAtRest() {
  if (isAtRest() && registration?.active) registration.waiting?.postMessage("take over");
}
