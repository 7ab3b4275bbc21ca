// Two games on the same cards, choice by choice.

import { chips, dataTable, decimal, h, tableOf, verdictTag } from "../kit/index.js";

/** @import { ChoicePair, ComparedDeal, TwoGames, Made, Totals } from "../types.js" */

/** @param {TwoGames} comparison */
export function totalsCompared({ mine, theirs }) {
  /** @type {(label: string, cell: (totals: Totals) => unknown) => unknown[]} */
  const row = (label, cell) => [label, cell(mine), cell(theirs)];
  const rows = [
    row("Result", ({ won, scores }) => `${won ? "Won" : "Lost"} ${scores.join("\u2060–\u2060")}`),
    row("Points given up", ({ lost }) => decimal(lost, 1)),
    ...(mine.helped + theirs.helped ? [row("Moves with help", ({ helped }) => helped)] : []),
  ];
  return h(
    "section.cb-panel.cb-stack",
    h("h2", "The two games"),
    dataTable({ caption: "The two games", columns: ["Figure", "You", "Your friend"], rows }),
    h(
      "small.cb-muted",
      "Each choice is set against Master’s, at the score and the count where it was made.",
    ),
  );
}

/** @param {?Made} made */
function choiceMade(made) {
  if (!made) return h("span.cb-muted", "Not played");
  const { cards, onto, verdict, lost, masters, helped } = made;
  const isMistake = verdict === "slip" || verdict === "costly";
  const label = isMistake ? `−${decimal(lost, 1)}` : verdict === "best" ? "Best" : "As good";
  return [
    h("span.friend-choice", chips(cards), verdict !== "forced" && verdictTag({ verdict, label })),
    onto.length > 0 && h("small.cb-muted", "on ", chips(onto)),
    isMistake && h("small.cb-muted", "Master: ", chips(masters)),
    helped && h("small.cb-muted", "with help"),
  ];
}

/** @param {ChoicePair} pair */
const choiceRow = ({ label, mine, theirs, same }) =>
  h(
    "tr",
    { class: !same && "friend-differs" },
    h("th", { scope: "row" }, label, !same && h("span.cb-hidden", ", different")),
    h("td", choiceMade(mine)),
    h("td", choiceMade(theirs)),
  );

/** @param {ComparedDeal} deal */
function dealCompared({ number, dealt, starter, own_crib, choices }) {
  const headings = [h("td"), ["You", "Your friend"].map((it) => h("th", { scope: "col" }, it))];
  return h(
    "section.cb-panel.cb-stack.friend-deal",
    h("h2", `Deal ${number}, ${own_crib ? "your" : "their"} crib`),
    h("p", chips(dealt), starter && [" Starter ", chips([starter])]),
    tableOf("table", `Choices in deal ${number}`, headings, choices.map(choiceRow)),
  );
}

/** @param {TwoGames} comparison */
export const dealsCompared = ({ deals }) => h("div.cb-grid.friend-deals", deals.map(dealCompared));
