// Reads the downloads that packs.py writes.

/** @param {ArrayBuffer} packed */
export async function inflate(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} pack */
export function filesIn(pack) {
  let at = pack.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (const [name, size] of index) {
    files.set(name, pack.subarray(at, at + size));
    at += size;
  }
  return files;
}

/** @type {(FS: any, path: string, content: Uint8Array) => void} */
export function writeFile(FS, path, content) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content, { canOwn: true });
}
