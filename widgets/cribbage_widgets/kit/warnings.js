// Saying that something went wrong, or cannot be undone.

import { button, dialog, notice } from "./controls.js";
import { h } from "./dom.js";

/** @type {(error: unknown, props?: object) => unknown} Screen readers say it as it appears. */
export const errorBox = (error, props) =>
  h("div", { role: "alert", ...props }, error && notice("bad", error));

/**
 * `keep` is the label of the button that backs out, and what that does.
 * @type {(title: string, keep: [string, () => void], go: unknown, ...all: unknown[]) => unknown}
 */
export const confirmDialog = (title, [label, onclose], goAhead, ...words) =>
  dialog({ title, onclose, wide: false, actions: [button(label, onclose), goAhead] }, words);
