// Master's choice: Quincy's reason for it, and its figures beside those of its nearest rival.

import { chips, dataTable, decimal, h, percent, signed, speech } from "../kit/index.js";
import { inWords, total } from "./format.js";

/** @typedef {{discard: string[], net: number, pegging: number, win: ?number}} Choice */
/**
 * @typedef {object} Advice
 * @property {Choice[]} choices Master's, then the rival.
 * @property {?string} why_not What makes the rival tempting, if anything does.
 * @property {string} setting
 * @property {string} reason
 * @property {string[]} notes
 */

/** @param {Choice[]} choices */
function figures(choices) {
  const [best, rival] = choices;
  const places = best.win != null && percent(best.win, 1) === percent(rival.win, 1) ? 2 : 1;
  const lines = [
    ["Net of hand and crib", ({ net }) => decimal(net)],
    ["Pegging", ({ pegging }) => signed(pegging)],
    ["Total", ({ net, pegging }) => h("b", total(net, pegging))],
    best.win != null && ["Chance of winning", ({ win }) => h("b", percent(win, places))],
  ];
  return dataTable({
    caption: "Master’s figures",
    columns: [
      "Lay away",
      ...choices.map(({ discard }) => ({ label: chips(discard), numeric: true })),
    ],
    rows: lines.filter(Boolean).map(([name, figure]) => [name, ...choices.map(figure)]),
  });
}

/** @param {Advice} advice */
export function advicePanel({ choices, why_not, setting, reason, notes }) {
  const [best, rival] = choices;
  const doubt = why_not && h("p", h("b", "Why not ", chips(rival.discard), `, which ${why_not}?`));
  return h(
    "section.cb-panel.cb-stack",
    { "aria-label": "Master’s choice" },
    h(
      "p.explorer-verdict",
      h("strong", "Lay away ", chips(best.discard), ". "),
      `That is Master’s choice ${setting}.`,
    ),
    h("div.explorer-advice", speech([doubt, h("p", reason)]), figures(choices)),
    notes.length > 0 && h("p.explorer-notes.cb-muted", notes.join(" ")),
  );
}

/** @param {Advice} advice */
export const spokenAdvice = ({ choices: [best], reason }) =>
  `Lay away ${inWords(best.discard)}. ${reason}`;
