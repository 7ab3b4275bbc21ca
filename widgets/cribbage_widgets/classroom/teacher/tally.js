// How many pupils gave each number. Upright bars, so that thirty fit on a projector.

import { h } from "../../kit/index.js";

/** @typedef {{label: unknown, pupils: number, highlight?: boolean}} Bar */

/** @type {(label: string, bars: Bar[]) => unknown} */
export function tally(label, bars) {
  const most = Math.max(1, ...bars.map(({ pupils }) => pupils));
  /** @param {Bar} bar */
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
