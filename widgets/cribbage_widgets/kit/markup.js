// Elements that always hold the same kind of children. Each takes a selector, as `h` does.

import { h } from "./dom.js";

/** @type {(selector: string, items: unknown[]) => unknown} */
export function listOf(selector, items) {
  const rows = items.map((item) => h("li", item));
  return h(selector, rows);
}

/** @type {(selector: string, terms: [unknown, unknown][]) => unknown} */
export function termsOf(selector, terms) {
  const rows = terms.map(([term, meaning]) => h("div", h("dt", term), h("dd", meaning)));
  return h(selector, rows);
}

/** @type {(selector: string, label: ?string, headings: unknown[], rows: unknown[]) => unknown} */
export const tableOf = (selector, label, headings, rows) =>
  h(selector, { "aria-label": label }, h("thead", h("tr", headings)), h("tbody", rows));

/** @type {(selector: string, submit: (named: object) => void, ...all: unknown[]) => unknown} */
export function formOf(selector, submit, ...children) {
  /** @param {Event & { target: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  }
  return h(selector, { onsubmit }, children);
}
