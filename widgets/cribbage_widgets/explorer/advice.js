// Master's choice: Quincy's reason for it, and its figures beside those of its nearest rival.

import { chips, decimal, h, percent, signed, speech } from "../kit/index.js";
import { inWords, sideBySide, total } from "./format.js";

/** @import { MastersChoice, Weighed } from "../types.js" */

/** @param {Weighed[]} choices Master's, then the rival. */
function figures(choices) {
  const [best, rival] = choices;
  const places = best.win != null && percent(best.win, 1) === percent(rival.win ?? 0, 1) ? 2 : 1;
  /** @type {[string, (choice: Weighed) => unknown][]} */
  const lines = [
    ["Net of hand and crib", ({ net }) => decimal(net)],
    ["Pegging", ({ pegging }) => signed(pegging)],
    ["Total", ({ net, pegging }) => h("b", total(net, pegging))],
  ];
  if (best.win != null)
    lines.push(["Chance of winning", ({ win }) => h("b", percent(win ?? 0, places))]);
  return sideBySide("Master’s figures", choices, lines);
}

/** @param {MastersChoice} advice */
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

/** @param {MastersChoice} advice */
export const spokenAdvice = ({ choices: [best], reason }) =>
  `Lay away ${inWords(best.discard)}. ${reason}`;
