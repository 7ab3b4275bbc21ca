// Keeps the user's folder in IndexedDB, in blocks, so that an action writes only what it changed.
//
// Work is done inside one transaction: take up what other tabs have saved, work, and save. The
// browser runs such transactions one at a time, so no tab can write over what it has not seen.

import { writeFile } from "./packs.js";

const BLOCK = 16384;
const GO_ON = "You can go on, but";
const REFUSED = `This browser does not let the site store anything. ${GO_ON} nothing is saved: export from Your data before you leave.`;
const FULL = `This browser’s storage is full. ${GO_ON} nothing new is saved until you free some space. You can still export from Your data.`;
const PARTED = `Another tab has saved while this one could not. ${GO_ON} nothing here is saved: export from Your data, reload, and import.`;

/** @typedef {Record<string, string>} Stamps A file's stamp changes whenever it is saved. */
/** @typedef {Map<string, { stamp: string, content: Uint8Array }>} Copies */

class Parted extends Error {}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(path: string, first?: number) => IDBKeyRange} */
const blocksOf = (path, first = 0) => IDBKeyRange.bound([path, first], [path, Infinity]);

/** @type {(one: Uint8Array, other: Uint8Array) => boolean} */
function isSame(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at === one.length && at === other.length;
}

export class Store {
  /** @type {?string} Why things are not being saved. */
  problem = null;
  /** @type {Copies} Each file as it is stored. */
  #saved = new Map();
  /** @type {?IDBDatabase} */
  #database = null;

  /**
   * @param {any} FS Emscripten's file system.
   * @param {string} folder
   * @param {string} name
   */
  constructor(FS, folder, name) {
    this.FS = FS;
    this.folder = folder;
    this.name = name;
    FS.mkdirTree(folder);
  }

  /**
   * Resolves once the work is stored. It is done exactly once, whether or not it can be.
   * @template T
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  async keep(work) {
    /** @type {Promise<T> | undefined} */
    let outcome;
    try {
      // A browser may close the database under a sleeping tab.
      const transaction = await this.#begin().catch(() => this.#begin());
      const ended = new Promise((end) => {
        transaction.oncomplete = transaction.onabort = ({ type }) => end(type);
      });
      const files = transaction.objectStore("files");
      let saved;
      try {
        await this.#catchUp(files);
        outcome = new Promise((resolve) => resolve(work()));
        saved = this.#save(files);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      if ((await ended) === "abort") throw transaction.error;
      for (const [path, copy] of saved) if (copy !== this.#saved.get(path)) this.#markSaved(path);
      [this.#saved, this.problem] = [saved, null];
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      this.problem = error instanceof Parted ? PARTED : isFull ? FULL : REFUSED;
    }
    return outcome ?? work();
  }

  async #begin() {
    let database = this.#database;
    this.#database = null;
    if (!database) {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      database = await resultOf(opening);
      database.onversionchange = () => opening.result.close();
    }
    const transaction = database.transaction("files", "readwrite", { durability: "strict" });
    this.#database = database;
    return transaction;
  }

  /** @param {IDBObjectStore} files */
  async #catchUp(files) {
    /** @type {Stamps | undefined} */
    const stamps = await resultOf(files.get("stamps"));
    // With nothing stored, as when the browser has cleared it, all that is here gets saved.
    if (!stamps) return this.#saved.clear();
    const paths = new Set([...Object.keys(stamps), ...this.#saved.keys()]);
    const stale = [...paths].filter((path) => stamps[path] !== this.#saved.get(path)?.stamp);
    if (!stale.length) return;
    if (this.#paths().some((path) => this.#hasChanged(path))) throw new Parted();
    const found = await Promise.all(stale.map((path) => resultOf(files.getAll(blocksOf(path)))));
    for (const [place, path] of stale.entries()) {
      if (stamps[path]) this.#load(path, stamps[path], found[place]);
      else if (this.#saved.delete(path) && this.FS.analyzePath(path).exists) this.FS.unlink(path);
    }
  }

  /** @type {(path: string, stamp: string, blocks: Uint8Array[]) => void} */
  #load(path, stamp, blocks) {
    const content = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
    for (const [place, block] of blocks.entries()) content.set(block, place * BLOCK);
    writeFile(this.FS, path, content.slice());
    this.#saved.set(path, { stamp, content });
    this.#markSaved(path);
  }

  /** @param {IDBObjectStore} files */
  #save(files) {
    /** @type {Copies} */
    const now = new Map();
    for (const path of this.#paths()) {
      const before = this.#saved.get(path);
      now.set(path, before && !this.#hasChanged(path) ? before : this.#saveFile(files, path));
    }
    for (const path of this.#saved.keys()) if (!now.has(path)) files.delete(blocksOf(path));
    if ([...now.keys(), ...this.#saved.keys()].some((it) => now.get(it) !== this.#saved.get(it))) {
      files.put(Object.fromEntries([...now].map(([path, { stamp }]) => [path, stamp])), "stamps");
    }
    return now;
  }

  /**
   * @param {IDBObjectStore} files
   * @param {string} path
   */
  #saveFile(files, path) {
    const content = this.FS.readFile(path);
    const before = this.#saved.get(path)?.content ?? new Uint8Array();
    const blocks = Math.ceil(content.length / BLOCK);
    for (let place = 0; place < blocks; place++) {
      const [from, to] = [place * BLOCK, (place + 1) * BLOCK];
      if (!isSame(content.subarray(from, to), before.subarray(from, to))) {
        files.put(content.slice(from, to), [path, place]);
      }
    }
    if (content.length < before.length) files.delete(blocksOf(path, blocks));
    return { stamp: crypto.getRandomValues(new Uint32Array(2)).join("-"), content };
  }

  /** @type {(folder?: string) => string[]} */
  #paths(folder = this.folder) {
    /** @type {string[]} */
    const names = this.FS.readdir(folder).filter((/** @type {string} */ it) => !/^\.+$/.test(it));
    const paths = names.map((name) => `${folder}/${name}`);
    return paths.flatMap((it) => (this.FS.isDir(this.FS.stat(it).mode) ? this.#paths(it) : it));
  }

  // A saved file is dated 1970, so that any write shows, however coarse the browser's clock.
  /** @param {string} path */
  #markSaved(path) {
    this.FS.utime(path, 0, 0);
  }

  /** @param {string} path */
  #hasChanged(path) {
    return this.FS.stat(path).mtime.getTime() !== 0;
  }
}
