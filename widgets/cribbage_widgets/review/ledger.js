// Luck and skill, as bars that each begin where the last one ended.

import { choice, h } from "../kit/index.js";

const units = ({ ledger_name }) => [
  { value: "points", label: "Points" },
  { value: "chance", label: ledger_name },
];

function waterfall(lines, luckParts) {
  let reached = 0;
  const spans = lines.map(({ value }, index) =>
    index === lines.length - 1 ? [0, value] : [reached, (reached += value)],
  );
  const [low, high] = [Math.min(0, ...spans.flat()), Math.max(0, ...spans.flat())];
  const along = (value) => `${(100 * (value - low)) / (high - low || 1)}%`;
  const row = ({ label, value, text, level }, index) => [
    h(
      "li",
      { class: level ? "review-level" : value < 0 && "review-against" },
      h("span", label),
      h(
        "span.review-track",
        { style: { "--zero": along(0) } },
        h("i", {
          style: { left: along(Math.min(...spans[index])), width: along(low + Math.abs(value)) },
        }),
      ),
      h("strong.cb-number", text),
    ),
    label === "Luck" &&
      luckParts.map((part) =>
        h("li.review-part", h("span", part.label), h("span.cb-number", part.text)),
      ),
  ];
  return h("ul.review-ledger", lines.map(row));
}

export function ledger(state, unit, onunit) {
  const inChance = unit === "chance" && state.chance.length > 0;
  return h(
    "section.cb-panel.cb-stack",
    h("h2", "Luck and skill"),
    state.chance.length > 0 && choice("Measured in", units(state), unit, onunit),
    h("p", state.verdict),
    inChance ? waterfall(state.chance, []) : waterfall(state.points, state.luck),
    h(
      "small.cb-muted",
      "A mistake is what a choice gave up against Master’s, going only by the cards that its " +
        "player had seen. Luck is everything else.",
      inChance && " Late points in a close game weigh far more here than early ones.",
    ),
  );
}
