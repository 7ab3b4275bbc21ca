// The class's work as the room may see it: its commonest mistakes, and an assignment's results.

import { counted, h, meter, select } from "../../kit/index.js";
import { named, press } from "../parts.js";
import { AN_ESTIMATE, howOften, periodChoice } from "./skills.js";
import { tally } from "./tally.js";

/** @import { CommonMistake, Place, Spread, TeacherSnapshot } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {TeacherSnapshot & { titles: [string, string][], spread: Spread, place: Place }} Projected */

const MISTAKES_SHOWN = 4;

/** @param {[CommonMistake, ?string][]} common */
function mistakesBoard(common) {
  /** @param {[CommonMistake, ?string]} pair */
  const item = ([mistake, tip]) =>
    h(
      "li",
      { key: mistake.key },
      h("b", mistake.label),
      meter(mistake.times / common[0][0].times, mistake.label),
      h("span", howOften(mistake)),
      tip && h("small", tip),
    );
  if (!common.length) return h("p", "No mistakes in this period.");
  return [
    h("ol.teach-mistakes", common.slice(0, MISTAKES_SHOWN).map(item)),
    h("small.cb-muted", AN_ESTIMATE),
  ];
}

/** @param {Spread} spread */
function resultsBoard({ measure, tally: figures, summary: { finished, begun, median } }) {
  if (!finished) return h("p", "Nobody has finished yet.");
  const bars = figures.map(([label, pupils]) => ({ label, pupils }));
  return [
    h("h2", `Pupils, by ${measure}`),
    tally(`Pupils, by ${measure}`, bars),
    h("p", `${counted(finished, "pupil")} finished, ${begun - finished} under way. ${median}.`),
  ];
}

/** @type {(desk: Desk, state: Projected) => unknown} The buttons that put a board up. */
export const boardButtons = (desk, { titles, has_standings }) => [
  has_standings && press("Standings", () => desk.go({ board: "standings" })),
  press("Commonest mistakes", () => desk.go({ board: "mistakes" })),
  titles.length > 0 && press("Results", () => desk.go({ board: titles[0][0] })),
];

/** @type {(desk: Desk, state: Projected, extra: unknown) => unknown} */
export function board(desk, { mistakes, spread, titles, place }, extra) {
  /** @param {string} id */
  const show = (id) => desk.go({ board: id });
  const content = mistakes ? mistakesBoard(mistakes) : resultsBoard(spread);
  return [
    h("h1", mistakes ? "Our commonest mistakes" : named(spread.summary.title)),
    h(
      "div.teach-scene.teach-board",
      h("section.cb-panel.cb-stack", { tabindex: 0, "aria-label": "The class's work" }, content),
    ),
    h(
      "div.class-spread.teach-board-controls",
      mistakes ? periodChoice(desk, place) : select("Assignment", titles, place.board, show),
      press("Done", () => desk.go({ board: "" }), { primary: true, "data-focus": true }),
      extra,
    ),
  ];
}
