// Pieces that the pupil's page and the teacher's both draw.

import { button, columnChart, h, meter, percent } from "../kit/index.js";

export const KIND_NAMES = {
  lesson: "Lesson",
  drills: "Drill set",
  puzzles: "Puzzles",
  game: "Duplicate game",
};

/** Rounded, but 100% only for all and 0% only for none. */
export const shareRight = (right, tries) =>
  percent(right % tries ? Math.min(Math.max(right / tries, 0.01), 0.99) : right / tries);

export const NINETEEN = "Players say 19 for no points, because no hand can make it.";

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A user's text, kept from reordering its neighbours if it runs right to left. */
export const named = (text) => h("bdi", text);

export const small = (label, onclick, more) => button(label, onclick, { small: true, ...more });

export const panel = (...children) => h("section.cb-panel.cb-stack", ...children);

/** A personal code is easier to copy in two halves. */
export const code = (text) => h("span.class-code", text.replace(/^(...)(...)$/, "$1 $2"));

/** How far someone is with an assignment. */
export function standing(result, label) {
  if (!result) return h("span.cb-muted", "Not begun");
  if (result.finished) return h("b", result.text); // no tick: it may be "0 of 5 right"
  return h("span.class-standing", meter(result.done, label), h("small.cb-muted", result.text));
}

// The next step takes the place of the last, so a double click must not press both.
export const press = (label, work, options) =>
  button(label, (event) => event.detail < 2 && work(), options);

export function prompt({ kind, question, stage }) {
  if (kind === "count") return "How many points are in this hand?";
  if (kind === "discard") return `Which two go to ${question.dealer ? "your" : "their"} crib?`;
  return stage === "asking"
    ? "Four cards and a starter, dealt at random. Which score comes up most often?"
    : "What does a random hand score?";
}

/** The shares of dealt hands by score, under the exact shares once those are known. */
export function histogram(label, pooled, exact) {
  const shares = (hands) => hands.map((count) => count / (sum(hands) || 1));
  return h(
    "div.class-histogram",
    columnChart({
      label,
      labels: pooled.map((_, score) => `${score}`),
      values: shares(pooled),
      expected: exact && shares(exact),
      format: (share) => percent(share, (100 * share) % 1 > 1e-9 ? 1 : 0),
      xLabel: exact ? "Score. Bars: hands dealt. Lines: the exact share." : "Score",
    }),
  );
}

export const meanScore = (hands) => sum(hands.map((count, score) => count * score)) / sum(hands);
