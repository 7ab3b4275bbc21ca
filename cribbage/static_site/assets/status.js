// What the site says for itself, whatever the page: how far it has loaded, or why it cannot.

import { button, meter, notice } from "../kit/controls.js";
import { h, render } from "../kit/dom.js";

export const statusBox = Object.assign(document.createElement("div"), { className: "site-status" });
let hasFailed = false;

/** @param {?{ label: string, done: number }} progress */
export function showProgress(progress) {
  if (hasFailed) return;
  render(
    statusBox,
    progress && h("div.site-progress", meter(progress.done, "Loading"), h("p", progress.label)),
  );
}

/** @param {string} cause */
export function showFailure(cause) {
  if (hasFailed) return;
  hasFailed = true;
  const words = h(
    "div.cb-stack",
    h(
      "p",
      "The game could not run. What was saved is safe. It needs a browser from 2024 or later.",
    ),
    h("small", cause),
    h(
      "div.cb-row",
      button("Try again", () => location.reload(), { primary: true }),
    ),
  );
  render(statusBox, h("div.site-failure", { role: "alert" }, notice("bad", words)));
}
