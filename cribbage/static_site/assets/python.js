// The page's end of the worker: fetches Python's packs, and opens lines to its pages.

import { config, FOLDER } from "./config.js";
import { showFailure, showProgress, showWaiting } from "./status.js";

const RETRY_MS = 5000;

/** @typedef {import("./config.js").Pack} Pack */

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {Map<number, (reply: any) => void>} */
const listeners = new Map();
const events = new EventTarget();
/** @type {Set<string>} The requests that somebody is waiting on. */
const awaited = new Set();
let lines = 0;

worker.addEventListener("error", (event) => showFailure(event.message ?? "A script is missing."));
worker.addEventListener("message", ({ data }) => {
  if (data.failure) showFailure(data.failure);
  if (data.started) events.dispatchEvent(new Event("started"));
  if (data.warm) document.documentElement.dataset.warm = "";
  if (!data.reply) return;
  if (awaited.delete(data.reply.id)) showWaiting(awaited.size > 0);
  listeners.get(data.line)?.(data.reply);
});
const started = new Promise((done) => events.addEventListener("started", done));

/** Resolves when everything has arrived. NumPy comes last, since no page opens with it. */
export async function loadPython() {
  const numpyUrl = new URL(config.packs.numpy.path, FOLDER).href;
  const memoryPlace = {
    cache: `cribbage-tutor ${FOLDER} ${config.version}`,
    url: `${FOLDER}memory`,
  };
  const content = { storeName: `cribbage-tutor ${FOLDER.pathname}`, numpyUrl, memoryPlace };
  worker.postMessage({ arrived: "settings", content });
  await deliver(["runtime", "app"], "Loading the game");
  showProgress({ label: "Starting the game", done: 1 });
  await started;
  await new Promise((done) => setTimeout(done, 300)); // after the first page has been answered
  await deliver(["numpy"], "Loading Quincy’s tables");
  showProgress(null);
}

/** @type {(names: string[], what: string) => Promise<void>} */
async function deliver(names, what) {
  const packs = names.map((name) => config.packs[name]);
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  const whole = packs.reduce((sum, { size }) => sum + size, 0);
  const parts = packs.map(() => 0);
  const deliveries = packs.map(async (pack, place) => {
    const content = await download(pack, (bytes, isCutOff) => {
      parts[place] = bytes;
      const part = parts.reduce((sum, each) => sum + each);
      const label = `${what}: ${megabytes(part)} of ${megabytes(whole)} MB`;
      showProgress({
        label: isCutOff ? `${what}: waiting for a connection` : label,
        done: part / whole,
      });
    });
    worker.postMessage({ arrived: names[place], content }, [content]);
  });
  await Promise.all(deliveries);
}

/**
 * Tries until it has the whole pack, so that a connection that comes back is all it takes.
 * @param {Pack} pack
 * @param {(bytes: number, isCutOff?: boolean) => void} onProgress
 */
async function download({ path, size }, onProgress) {
  const content = new Uint8Array(size);
  for (;;) {
    let bytes = 0;
    onProgress(0);
    try {
      const response = await fetch(new URL(path, FOLDER));
      if (response.status === 404) showFailure(`${path} is not on the server.`);
      const reader = response.ok ? response.body?.getReader() : null;
      for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
        content.set(piece.value, bytes);
        bytes += piece.value.length;
        onProgress(bytes);
      }
      if (bytes === size) return content.buffer;
    } catch {} // cut off
    onProgress(bytes, true);
    await new Promise((done) => {
      addEventListener("online", done, { once: true });
      setTimeout(done, RETRY_MS);
    });
  }
}

/**
 * @param {string | object} subject A route's name, or the recipe for a page in an essay.
 * @param {AbortSignal} signal
 * @returns {import("./essay.js").Line}
 */
export function connect(subject, signal) {
  const line = lines++;
  signal.addEventListener("abort", () => {
    listeners.delete(line);
    worker.postMessage({ line });
  });
  return {
    reliable: true,
    send(/** @type {any} */ message) {
      if (signal.aborted) return;
      worker.postMessage({ line, subject, message });
      // An essay's page is drawn already, unless its address asks for something else.
      const isDrawn = message.kind === "open" && typeof subject !== "string" && !location.search;
      if (message.kind !== "beat" && !isDrawn) showWaiting(awaited.add(message.id).size > 0);
    },
    listen: (receive) => listeners.set(line, receive),
  };
}
