// The graded decisions of a game, as a list that leads to each on the table.

import { chips, h, toggle, verdictTag } from "../kit/index.js";

export const isMistake = (step) => Boolean(step.grade?.kind);

export const hasBetterCards = (grade) => Boolean(grade.kind && grade.best.length);

export function decisionList(state, { at, all, onall, onstep }) {
  const numbered = state.steps.map((step, index) => ({ ...step, index }));
  const byCost = (a, b) => b.grade.worth - a.grade.worth || b.grade.points - a.grade.points;
  const shown = all
    ? numbered.filter((step) => step.grade)
    : numbered.filter(isMistake).sort(byCost);
  const row = ({ index, deal, grade }) =>
    h(
      "li",
      { key: index },
      h(
        "button.review-decision",
        { type: "button", "aria-current": index === at, onclick: () => onstep(index) },
        h(
          "span",
          h("small.cb-muted", `Deal ${deal} · ${grade.kind ?? grade.phase}`),
          chips(grade.chosen),
          hasBetterCards(grade) && [
            h("small.cb-muted.review-better", { role: "img", "aria-label": "better:" }, "→"),
            chips(grade.best),
          ],
        ),
        h(
          "span.cb-number",
          verdictTag(grade),
          grade.kind && h("small", grade.brief),
        ),
      ),
    );
  return h(
    "section.cb-panel.cb-stack",
    h("h2", all ? "Every choice" : "Mistakes, costliest first"),
    h("p", state.accuracy),
    toggle("Show every choice", all, onall),
    shown.length > 0 && h("ol.review-decisions", shown.map(row)),
  );
}
