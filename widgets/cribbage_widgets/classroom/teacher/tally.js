// How many pupils gave each number. Upright bars, so that thirty fit on a projector.

import { h } from "../../kit/index.js";

/** Each bar has a `label`, a number of `pupils`, and perhaps a `highlight`. */
export function tally(label, bars) {
  const most = Math.max(1, ...bars.map(({ pupils }) => pupils));
  const column = (bar) =>
    h(
      "li",
      { class: bar.highlight && "cb-highlight" },
      h("span.teach-answer", bar.label),
      h(
        "span.teach-upright",
        { style: { "--share": bar.pupils / most } },
        h("span", bar.pupils, h("span.cb-hidden", bar.pupils === 1 ? " pupil" : " pupils")),
      ),
    );
  return h("ul.teach-tally-chart", { "aria-label": label }, bars.map(column));
}
