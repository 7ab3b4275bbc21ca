// What a view remembers by itself, between one snapshot and the next.

/** @import { PageView } from "./mount.js" */

/**
 * @template Fields
 * @typedef {object} Setters
 * @property {(changes: Partial<Fields>) => void} set
 * @property {<Name extends keyof Fields>(name: Name) => (value: Fields[Name]) => void} setter
 */

/**
 * Fields that redraw the page when they are `set`. Spreading the result gives the fields alone.
 * @type {<Fields extends object>(page: PageView, fields: Fields) => Fields & Setters<Fields>}
 */
export function local(page, fields) {
  /** @param {object} changes */
  function set(changes) {
    Object.assign(state, changes);
    page.redraw();
  }
  /** @type {(name: string) => (value: unknown) => void} */
  const setter = (name) => (value) => set({ [name]: value });
  const state = Object.assign(Object.create({ set, setter }), fields);
  return state;
}
