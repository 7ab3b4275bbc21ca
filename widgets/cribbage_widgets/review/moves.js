// Every move of a game, deal by deal, as a list that leads to each on the table.

import { h, tag, verdictTag } from "../kit/index.js";

/** @import { Step } from "../types.js" */

/** @type {(steps: Step[], at: number, onstep: (index: number) => void) => unknown} */
export function moveList(steps, at, onstep) {
  /** @param {Step} step */
  function row(step) {
    const index = steps.indexOf(step);
    const props = { type: "button", "aria-current": index === at, onclick: () => onstep(index) };
    const mark = step.doubted
      ? tag("Does not add up", "warn")
      : step.grade && verdictTag(step.grade);
    return h("li", { key: index }, h("button.review-move", props, h("span", step.line), mark));
  }

  /** @param {number} number */
  function deal(number) {
    const inDeal = steps.filter((step) => step.deal === number);
    const lanes = inDeal[inDeal.length - 1].scene.board?.lanes ?? [];
    const scores = h("span.cb-muted", lanes.map((lane) => lane.front).join("–"));
    return h(
      "details",
      { key: number, open: number === steps[at].deal },
      h("summary", h("strong", `Deal ${number}`), " ", scores),
      h("ol", { "aria-label": `Moves of deal ${number}` }, inDeal.map(row)),
    );
  }

  const deals = [...new Set(steps.map((step) => step.deal))];
  return h("section.cb-panel.review-moves", h("h2", "All the moves"), deals.map(deal));
}
