// Every move of a game, deal by deal, as a list that leads to each on the table.

import { h, tag, verdictTag } from "../kit/index.js";

/** @import { Step } from "../types.js" */

/**
 * One deal is unfolded at a time, so that a step redraws few rows.
 * @param {Step[]} steps
 * @param {{ at: number, unfolded: ?number }} shown With no deal chosen, it is that of the step.
 * @param {(index: number) => void} onstep
 * @param {(deal: number) => void} onunfold Given 0 to fold them all.
 */
export function moveList(steps, { at, unfolded }, onstep, onunfold) {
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
    const open = number === (unfolded ?? steps[at].deal);
    /** @param {Event} event */
    function onclick(event) {
      event.preventDefault();
      onunfold(open ? 0 : number);
    }
    return h(
      "details",
      { key: number, open },
      h("summary", { onclick }, h("strong", `Deal ${number}`), " ", scores),
      open && h("ol", { "aria-label": `Moves of deal ${number}` }, inDeal.map(row)),
    );
  }

  const deals = [...new Set(steps.map((step) => step.deal))];
  return h("section.cb-panel.review-moves", h("h2", "All the moves"), deals.map(deal));
}
