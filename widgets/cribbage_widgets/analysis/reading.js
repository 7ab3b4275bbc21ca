// What another player is likely to hold, and how each of their cards and goes changed that.

import { cardLabel, h, heatMap, RANKS } from "../kit/index.js";

/** @import { Reading } from "../types.js" */

/** @param {number} chance */
function cell(chance) {
  const text = chance && chance < 0.005 ? "<1" : Math.round(100 * chance);
  return { value: chance ? Math.min(1, 1.5 * chance) : null, text: chance ? text : "–" };
}

/** @param {Reading} reading */
export const readingPanel = ({ title, summary, rows }) =>
  h(
    "section.analysis-reading.cb-panel.cb-stack",
    { key: title },
    h("h2", title),
    h("p", summary),
    heatMap({
      label: `${title}, in percent`,
      columns: RANKS.map(cardLabel),
      rows: rows.map(({ label, chances }) => ({ label, cells: chances.map(cell) })),
    }),
    h(
      "small.cb-muted",
      "The percent chance of at least one of each rank, for someone who plays much as Master does. ",
      rows.length > 1 && "The last row is now.",
    ),
  );
