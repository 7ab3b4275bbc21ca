// An error of somebody's own player. It is no dialog, which would lock them out of their notebook.

import { h } from "../kit/index.js";

/** @import { Fault } from "../types.js" */

/** @type {(fault: Fault) => unknown} */
export const faultPanel = ({ message, traceback, example }) =>
  h(
    "div.table-fault.cb-panel",
    { tabindex: 0, role: "group", "aria-label": "Your player’s error" },
    h("p", h("strong", message)),
    traceback && h("pre", traceback),
    h("p", "To ask your player for this move yourself:"),
    h("pre", example),
  );
