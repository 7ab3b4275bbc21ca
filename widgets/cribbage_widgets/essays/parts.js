// What the essays' controls share: a question on the felt, and its answer on paper beneath.

import { card, columnChart, h, stat } from "../kit/index.js";

/** @type {(label: string, question: unknown, answer: unknown) => unknown} */
export const control = (label, question, answer) =>
  h(
    "section.ask.cb-stack",
    { "aria-label": label },
    h("div.ask-question.cb-felt", question),
    answer && h("div.ask-answer.cb-panel.cb-stack", answer),
  );

/** @type {(...figures: [value: string, label: string][]) => unknown} */
export const stats = (...figures) =>
  h(
    "div.ask-stats",
    figures.map(([value, label]) => stat(value, label)),
  );

/** @type {(title: string, chart: unknown) => unknown} */
export const titled = (title, chart) => h("figure", h("figcaption.cb-eyebrow", title), chart);

/**
 * @param {string} label
 * @param {object} chart
 * @param {string[]} chart.labels
 * @param {number[]} chart.values
 * @param {number[]} [chart.expected]
 * @param {(value: number) => string} chart.format
 * @param {string} chart.xLabel
 */
export const columns = (label, { expected, ...chart }) =>
  titled(label, columnChart({ label, expected, ...chart }));

/** @type {(code: string, caption: string, place: number) => unknown} */
export const captioned = (code, caption, place) =>
  h("div.ask-card", { key: place }, card(code), h("small", caption));
