// Deals and cuts against the exact odds.

import { columnChart, counted, h } from "../kit/index.js";
import { study } from "./study.js";

const REACH = 4; // standard deviations from the middle of a gauge to its end

function side({ who, observed, expected, deviations, remark }) {
  const along = 50 + (50 * Math.max(-REACH, Math.min(REACH, deviations))) / REACH;
  return h(
    "li",
    h("span", who),
    h("strong.cb-number", observed.toFixed(2)),
    h("span.review-gauge", { "aria-hidden": true }, h("i", { style: { left: `${along}%` } })),
    h("small.cb-muted", `Fair: ${expected.toFixed(2)} · ${remark}`),
  );
}

const measure = ([label, sides]) =>
  h("section.cb-panel.review-measure", h("h2", label), h("ul", sides.map(side)));

function starters({ starters: counts }) {
  const cuts = counts.reduce((sum, count) => sum + count, 0);
  const share = 1 / counts.length;
  const usual = Math.ceil(2 * Math.sqrt(cuts * share * (1 - share)));
  return h(
    "section.cb-panel.review-measure",
    h("h2", `The ${counted(cuts, "starter")}`),
    columnChart({
      label: "How often each rank was cut",
      labels: "A 2 3 4 5 6 7 8 9 10 J Q K".split(" "),
      values: counts,
      expected: counts.map(() => cuts * share),
      xLabel: `The line is one cut in thirteen. Being ${usual} or so from it is ordinary.`,
    }),
  );
}

export function fairnessPanel(page, state) {
  const body = () => [
    h(
      "p.cb-muted",
      `Averages over ${counted(state.fairness.deals, "deal")}. The line in each gauge is the exact average ` +
        "of a fair shuffle, which lands in the band 19 times out of 20.",
    ),
    h("div.cb-grid.review-measures", Object.entries(state.fairness.measures).map(measure)),
    starters(state.fairness),
  ];
  return study(page, state, () => state.fairness.verdict, body);
}
