// One step of a game: the table, what Quincy says of it, and its place on the chart.

import { analysisLink, h, lineChart, notice, speech, tableLink, verdictTag } from "../kit/index.js";
import { drawScene } from "../table/scene.js";
import { hasBetterCards, isMistake } from "./decisions.js";

const MOODS = { best: "happy", close: "calm", slip: "thinking", costly: "sorry" };

export function table({ scene }, upright) {
  // Without suits one code can be several cards, so each star is used up, and only in the hand.
  const toMark = [...scene.marked];
  const press = (code) => ({
    marked: toMark.includes(code) && Boolean(toMark.splice(toMark.indexOf(code), 1)),
  });
  return h("div.review-table", drawScene({ ...scene, marked: [] }, { hopMs: 25, upright, press }));
}

export function comment(page, state, at) {
  const { deal, line, grade, position, remarks, doubted } = state.steps[at];
  const links = [
    grade && hasBetterCards(grade) && tableLink(page, "Try again", { position, coach: "1" }),
    analysisLink(page, position),
  ].filter(Boolean);
  const words = [
    h("p", h("strong", `Deal ${deal}. `), line),
    grade && [
      h("p.review-grade", verdictTag(grade), grade.kind && h("span", `Lost ${grade.cost}`)),
      h("p", grade.reason),
      hasBetterCards(grade) && h("p.review-key.cb-muted", "★ marks the better move."),
    ],
    remarks.map((text) => (doubted ? notice("warn", text) : h("p.cb-muted", text))),
    at === 0 && h("p", `${state.verdict} ${state.accuracy}`),
    links.length > 0 && h("div.cb-row.review-links", links),
  ];
  return h("div.review-comment", speech(words, { mood: MOODS[grade?.verdict] }));
}

// Room for a double skunk would flatten every other game.
function chartRange(steps, { lowest, highest }) {
  if (lowest === 0) return [0, highest];
  const reach = Math.ceil(Math.max(1, ...steps.map((step) => Math.abs(step.expected))));
  return [-reach, reach];
}

export function chart({ steps, note, players, seat, measure }, current, goTo) {
  const title = note ? "Lead in points" : measure.name;
  const point = (step) => ({ x: step.place, y: note ? step.lead : step.expected });
  const reach = 5 + Math.max(...steps.map((step) => Math.abs(step.lead)));
  const [yMin, yMax] = chartRange(steps, measure);
  const scale = note
    ? { yMin: -reach, yMax: reach, baseline: 0 }
    : measure.unit
      ? { yMin, yMax, baseline: yMin < 0 ? 0 : null, formatY: (y) => `${y}`.replace("-", "−") }
      : { yMin, yMax, baseline: 0.5, formatY: (y) => `${100 * y}%` };
  const mistakes = steps.filter(isMistake).map((step) => ({
    ...point(step),
    label: `Deal ${step.deal}: ${step.grade.kind}`,
    onclick: () => goTo(steps.indexOf(step)),
  }));
  return h(
    "section.cb-panel.review-chart",
    h("div.review-bar", h("h2", title), h("strong", current.standing)),
    lineChart({
      label: `${title} for ${players[seat]}, deal by deal`,
      points: steps.map((step) => Object.values(point(step))),
      formatX: (x) => (Number.isInteger(x) ? `${x}` : ""),
      xLabel: mistakes.length ? "Deal. Dots are mistakes." : "Deal",
      marks: [...mistakes, { ...point(current), label: "Now", selected: true }],
      ...scale,
    }),
    note && h("small.cb-muted", note),
  );
}
