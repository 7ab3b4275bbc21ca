// Of a game that is known in part: what does not add up, and what could not be judged.

import { h } from "../kit/index.js";

/** @import { OpenGame, Remark } from "../types.js" */

/** @type {(game: OpenGame, onstep: (index: number) => void) => unknown} */
export function gaps({ doubts, unjudged, steps, verdict }, onstep) {
  /** @param {Remark} remark */
  function row({ deal, text }) {
    const index = steps.findIndex((step) => step.deal === deal && step.remarks.includes(text));
    const props = { type: "button", onclick: () => onstep(index) };
    return h("li", h("button.review-move", props, h("span", h("strong", `Deal ${deal}. `), text)));
  }

  /** @type {(title: string, remarks: Remark[]) => unknown} */
  const list = (title, remarks) =>
    remarks.length > 0 && [h("h2", title), h("ul", { "aria-label": title }, remarks.map(row))];

  return h(
    "section.cb-panel.cb-stack",
    list("Does not add up", doubts),
    list("Not judged", unjudged),
    unjudged.length === 0 && [h("h2", "Every choice was judged")],
    h("small.cb-muted", verdict, " Where a starter or a discard is missing, it is averaged over."),
  );
}
