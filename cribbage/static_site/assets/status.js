// What the site says for itself, whatever the page: how far it has loaded, or why it cannot.

import { button, meter, notice } from "../kit/controls.js";
import { h, render } from "../kit/dom.js";

export const statusBox = Object.assign(document.createElement("div"), { className: "site-status" });
const SLOW_MS = 400;
let hasFailed = false;
/** @type {?{ label: string, done: number }} */
let loading = null;
let [isSlow, timer] = [false, 0];

/** @param {typeof loading} progress */
export function showProgress(progress) {
  loading = progress;
  draw();
}

/** @param {boolean} isWaiting Words appear only if the wait goes on. */
export function showWaiting(isWaiting) {
  clearTimeout(timer);
  const show = () => {
    isSlow = isWaiting;
    draw();
  };
  if (isWaiting) timer = setTimeout(show, SLOW_MS);
  else if (isSlow) show();
}

function draw() {
  if (hasFailed) return;
  const label = isSlow && h("p.site-progress-label", loading?.label ?? "One moment…");
  render(statusBox, h("div.site-progress", loading && meter(loading.done, "Loading"), label));
}

/** @param {unknown} cause */
export function showFailure(cause) {
  if (hasFailed) return;
  hasFailed = true;
  const words = h(
    "div.cb-stack",
    h(
      "p",
      "The game could not run. What was saved is safe. It needs a browser from 2024 or later.",
    ),
    h("small", `${cause}`),
    h(
      "div.cb-row",
      button("Try again", () => location.reload(), { primary: true }),
    ),
  );
  render(statusBox, h("div.site-failure", { role: "alert" }, notice("bad", words)));
}
