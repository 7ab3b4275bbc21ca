// The class's work as the room may see it: its commonest mistakes, and an assignment's results.

import { h, meter, select } from "../../kit/index.js";
import { counted, named, press } from "../parts.js";
import { AN_ESTIMATE, howOften, periodChoice } from "./skills.js";
import { tally } from "./tally.js";

const MISTAKES_SHOWN = 4;

function mistakesBoard(common) {
  const item = (mistake) =>
    h(
      "li",
      { key: mistake.key },
      h("b", mistake.label),
      meter(mistake.times / common[0].times, mistake.label),
      h("span", howOften(mistake)),
      mistake.tip && h("small", mistake.tip),
    );
  if (!common.length) return h("p", "No mistakes in this period.");
  return [
    h("ol.teach-mistakes", common.slice(0, MISTAKES_SHOWN).map(item)),
    h("small.cb-muted", AN_ESTIMATE),
  ];
}

function resultsBoard({ measure, tally: figures, finished, begun, median }) {
  if (!finished) return h("p", "Nobody has finished yet.");
  const bars = figures.map(([label, pupils]) => ({ label, pupils }));
  return [
    h("h2", `Pupils, by ${measure}`),
    tally(`Pupils, by ${measure}`, bars),
    h("p", `${counted(finished, "pupil")} finished, ${begun - finished} under way. ${median}.`),
  ];
}

/** The buttons that put a board up. */
export const boardButtons = (desk, { titles }) => [
  press("Commonest mistakes", () => desk.go({ board: "mistakes" })),
  titles.length > 0 && press("Results", () => desk.go({ board: titles[0][0] })),
];

export function board(desk, { mistakes, spread, titles, place }, extra) {
  const options = titles.map(([value, label]) => ({ value, label }));
  const content = mistakes ? mistakesBoard(mistakes) : resultsBoard(spread);
  return [
    h("h1", mistakes ? "Our commonest mistakes" : named(spread.title)),
    h(
      "div.teach-scene.teach-board",
      h("section.cb-panel.cb-stack", { tabindex: 0, "aria-label": "The class's work" }, content),
    ),
    h(
      "div.class-spread.teach-board-controls",
      mistakes
        ? periodChoice(desk, place)
        : select("Assignment", options, spread.id, (id) => desk.go({ board: id })),
      press("Done", () => desk.go({ board: "" }), { primary: true, "data-focus": true }),
      extra,
    ),
  ];
}
