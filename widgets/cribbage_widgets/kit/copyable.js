// A box of text with a button that copies it.

import { button, labelled } from "./controls.js";
import { h } from "./dom.js";

/**
 * `say` is given a line on how it went.
 * @type {(name: string, value: string, rows: number, say: (words: string) => void) => unknown}
 */
export function copyable(name, value, rows, say) {
  /** @param {{ currentTarget: HTMLElement }} event */
  function copy({ currentTarget }) {
    currentTarget.parentElement?.querySelector("textarea")?.select();
    // The newer clipboard is missing from pages served over plain HTTP, as a class's are.
    const done = document.execCommand("copy");
    say(done ? `The ${name.toLowerCase()} is copied.` : "Copy what is selected.");
  }
  return h(
    "div.cb-copyable",
    labelled(name, h("textarea", { readonly: true, rows, value }), null),
    button(`Copy the ${name.toLowerCase()}`, copy, { small: true }),
  );
}
