// Starts Python from the packs, in a worker.

import { filesIn, inflate, writeFile } from "./packs.js";

export const HOME = "/home/cribbage";
const PACKAGES = "/packages";
const ALWAYS_WANTED = "cribbage.static_site.host, cribbage.pages.table";

/**
 * @param {Promise<ArrayBuffer>} runtime
 * @param {Promise<ArrayBuffer>} app
 * @param {Promise<ArrayBuffer | undefined>} [recalled] The memory of an earlier start.
 */
export async function startPython(runtime, app, recalled) {
  const inflatingApp = app.then(inflate);
  const files = filesIn(await inflate(await runtime));
  /** @type {(name: string) => Promise<any>} */
  const module = (name) =>
    import(URL.createObjectURL(new Blob([files.get(name) ?? ""], { type: "text/javascript" })));
  const [loader, core] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);

  // Pyodide can only fetch its parts, and needs a header that not every server sends.
  const realFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files.get(`${url}`.replace(/^.*\//, "")), { headers });
  const memory = await recalled;
  const pyodide = await loader.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: core.default,
    lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    env: { CRIBBAGE_HOME: HOME, PYTHONPATH: PACKAGES },
    fsInit: async (/** @type {any} */ FS) => install(FS, await inflatingApp),
  });
  self.fetch = realFetch;
  // The generator's state is in that memory too, and every visit would draw the same numbers.
  pyodide.runPython(memory ? "import random; random.seed()" : `import ${ALWAYS_WANTED}`);
  return pyodide;
}

/** @type {(FS: any, pack: Uint8Array<ArrayBuffer>) => void} */
export function install(FS, pack) {
  for (const [name, content] of filesIn(pack)) writeFile(FS, `${PACKAGES}/${name}`, content);
}
