// Runs the pages' Python, off the page's own thread. python.js is the other end.

import { recall, remember } from "./memory.js";
import { inflate } from "./packs.js";
import { HOME, install, startPython } from "./runtime.js";
import { Store } from "./store.js";

const QUIET_MS = 150;

/** @type {Record<string, { promise: Promise<any>, resolve: (content: any) => void }>} */
const arrivals = Object.fromEntries(
  ["settings", "runtime", "app", "numpy"].map((name) => {
    /** @type {any} */
    const arrival = {};
    arrival.promise = new Promise((resolve) => Object.assign(arrival, { resolve }));
    return [name, arrival];
  }),
);

async function start() {
  const { storeName, numpyUrl, memoryPlace } = await arrivals.settings.promise;
  const recalled = recall(memoryPlace);
  const starting = startPython(arrivals.runtime.promise, arrivals.app.promise, recalled);
  const pyodide = await starting.catch(async (error) => {
    await remember(memoryPlace, null); // in case that was the cause
    throw error;
  });
  if (!(await recalled)) remember(memoryPlace, pyodide.makeMemorySnapshot());
  const host = pyodide.pyimport("cribbage.static_site.host");
  let hasNumPy = false;
  /** @param {Uint8Array<ArrayBuffer>} pack */
  function addNumPy(pack) {
    if (!hasNumPy) install(pyodide.FS, pack);
    hasNumPy = true;
  }
  // An import cannot wait for a promise, so if it comes first it fetches the pack by itself.
  host.on_first_need_of_numpy(() => {
    const packed = !hasNumPy && fetchNow(numpyUrl);
    if (packed) addNumPy(pyodide.pyimport("gzip").decompress(pyodide.toPy(packed)).toJs());
    return hasNumPy;
  });
  arrivals.numpy.promise.then(async (packed) => {
    addNumPy(await inflate(packed));
    whenQuiet(host.warm_up());
  });
  postMessage({ started: true });
  return { host, store: new Store(pyodide.FS, HOME, storeName) };
}

/** @param {string} url */
function fetchNow(url) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", url, false);
  try {
    request.send();
  } catch {
    return null; // there is no connection
  }
  return request.status === 200 ? new Uint8Array(request.response) : null;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failure: `${error}`.trim().split("\n").at(-1) });
}

const python = start();
/** @type {Promise<unknown>} */
let queue = python.catch(fail);
let [waiting, lastAnswer] = [0, 0];

/** @param {Iterator<unknown>} steps Each is taken when nobody is waiting for an answer. */
function whenQuiet(steps) {
  const isQuiet = !waiting && performance.now() - lastAnswer > QUIET_MS;
  if (isQuiet && steps.next().done) return postMessage({ warm: true });
  setTimeout(() => whenQuiet(steps), isQuiet ? 0 : QUIET_MS);
}

/** @param {{ line: number, subject: string | object, message?: object }} request */
async function answer({ line, subject, message }) {
  const { host, store } = await python;
  if (!message) return host.close(line);
  const work = () => host.reply(line, JSON.stringify(subject), JSON.stringify(message));
  const isStored = typeof subject === "string"; // an essay's pages keep nothing
  const reply = JSON.parse(isStored ? await store.keep(work) : work());
  if (isStored && reply.update) reply.update.problem ??= store.problem;
  postMessage({ line, reply });
}

addEventListener("message", ({ data }) => {
  if (data.arrived) return arrivals[data.arrived].resolve(data.content);
  waiting++;
  queue = queue
    .then(() => answer(data))
    .catch(fail)
    .finally(() => {
      [waiting, lastAnswer] = [waiting - 1, performance.now()];
    });
});
