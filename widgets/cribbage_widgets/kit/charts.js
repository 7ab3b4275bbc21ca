// Small charts for pages that must start without plotly. Labels are HTML, so they never shrink.

import { scroller } from "./controls.js";
import { h } from "./dom.js";
import { tableOf } from "./markup.js";

const MOST_LABELS = 10;
const percent = (fraction) => `${100 * fraction}%`;
const plain = (number) => `${Number(number.toPrecision(3))}`;

/** Round numbers from `low` to `high`, about `count` of them. */
function ticks(low, high, count) {
  const rough = (high - low || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 2.5, 5, 10].find((factor) => factor * power >= rough * 0.999);
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, n) => Number(((first + n) * step).toPrecision(12)));
}

/** Horizontal bars, each with its label and figure. */
export function barChart({ label, bars, max = Math.max(...bars.map((bar) => bar.value)) }) {
  const row = (bar) =>
    h(
      "li",
      h("span.cb-bar-label", bar.label),
      h("span.cb-bar", h("span", { style: { width: percent(Math.max(0, bar.value) / max || 0) } })),
      h("span.cb-number", bar.text),
    );
  return h("ul.cb-bars", { "aria-label": label }, bars.map(row));
}

// The grid and axes round a plot. Ticks are [fraction of the way along, text].
function frame({ xTicks, yTicks, xLabel }, ...plot) {
  return h(
    "div.cb-chart",
    { style: { "--cb-axis": `${Math.max(...yTicks.map(([, text]) => `${text}`.length))}ch` } },
    h(
      "div.cb-plot",
      h(
        "div.cb-axes",
        { "aria-hidden": true },
        yTicks.map(([y, text]) =>
          h("div.cb-y", { style: { bottom: percent(y) } }, h("span", text)),
        ),
        xTicks.map(([x, text]) => h("div.cb-x", { style: { left: percent(x) } }, text)),
      ),
      plot,
    ),
    xLabel && h("div.cb-chart-caption", xLabel),
  );
}

/** Columns side by side, as in a histogram. `expected` marks a second value on each. */
export function columnChart({ label, labels, values, expected, format, xLabel }) {
  const write = format ?? plain;
  const top = 1.08 * Math.max(0, ...values, ...(expected ?? [])) || 1;
  const every = Math.ceil(labels.length / (1.5 * MOST_LABELS));
  const counts = values.every(Number.isInteger) && !format;
  const column = (value, index) =>
    h(
      "div",
      { title: `${labels[index]}: ${write(value)}` },
      h("span", { style: { height: percent(value / top) } }),
      expected && h("i", { style: { bottom: percent(expected[index] / top) } }),
    );
  const summary = labels.map((name, index) => `${name}: ${write(values[index])}`).join(", ");
  return frame(
    {
      xLabel,
      xTicks: labels
        .map((name, index) => [(index + 0.5) / labels.length, name])
        .filter((_, index) => index % every === 0),
      yTicks: ticks(0, top, 5)
        .filter((value) => !counts || Number.isInteger(value))
        .map((value) => [value / top, write(value)]),
    },
    h("div.cb-columns", { role: "img", "aria-label": `${label}. ${summary}` }, values.map(column)),
  );
}

// Rising ticks, less each that would be written over the one above it.
const apart = (all) =>
  all.reduceRight((kept, tick) => (kept[0]?.[0] - tick[0] < 0.055 ? kept : [tick, ...kept]), []);

function scale(low, high) {
  return (value) => (high === low ? 0.5 : (value - low) / (high - low));
}

/** A line through [x, y] points. A mark with `onclick` is a button on the plot.
 * `band` is each point's [low, high], and `levels` are [name, y] lines in place of the grid. */
export function lineChart({ label, points, marks = [], baseline, xLabel, ...axes }) {
  const { formatX = plain, formatY = plain, band, levels } = axes;
  const [xs, ys] = [0, 1].map((n) => points.map((p) => p[n]));
  if (!xs.length) return h("p.cb-muted", "Nothing to chart yet.");
  const [xMin, xMax] = [Math.min(...xs), Math.max(...xs)];
  const { yMin = Math.min(0, ...ys), yMax = 1.08 * Math.max(0, ...ys) || 1 } = axes;
  const [x, y] = [scale(xMin, xMax), scale(yMin, yMax)];
  const at = ([px, py]) => `${100 * x(px)} ${100 - 100 * y(py)}`;
  const stroke = { class: points.length === 1 && "cb-lone", d: `M${points.map(at).join("L")}h0` };
  const mark = ({ label: name, onclick, selected, ...point }) =>
    h(onclick ? "button.cb-mark" : "span.cb-mark", {
      ...(onclick ? { type: "button", onclick, "aria-pressed": !!selected } : { role: "img" }),
      class: selected && "cb-highlight",
      "aria-label": name,
      title: name,
      style: { left: percent(x(point.x)), bottom: percent(y(point.y)) },
    });
  const edge = (side) => band.map((ends, index) => [xs[index], ends[side]]);
  const outline = () => [...edge(0), ...edge(1).reverse()];
  const wholeX = xs.every(Number.isInteger);
  return frame(
    {
      xLabel,
      xTicks: ticks(xMin, xMax, 6)
        .filter((value) => !wholeX || Number.isInteger(value))
        .map((value) => [x(value), formatX(value)]),
      yTicks: levels
        ? apart(levels.map(([name, value]) => [y(value), `${name} ${value}`]))
        : ticks(yMin, yMax, 4).map((value) => [y(value), formatY(value)]),
    },
    h(
      "svg.cb-lines",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
      baseline != null && h("path.cb-baseline", { d: `M0 ${100 - 100 * y(baseline)}h100` }),
      band && h("path.cb-band", { class: stroke.class, d: `M${outline().map(at).join("L")}z` }),
      h("path.cb-series-0", stroke),
    ),
    marks.map(mark),
  );
}

/** A table whose cells are shaded by `value`, from 0 to 1, and say their `text`. */
export function heatMap({ label, columns, rows }) {
  const cell = ({ value, text, title }) =>
    value == null
      ? h("td.cb-muted", { title }, text ?? "–")
      : h("td.cb-heat", { title, style: { "--heat": value } }, text);
  const row = ({ label: name, cells }) => h("tr", h("th", { scope: "row" }, name), cells.map(cell));
  const headings = columns.map((name) => h("th", { scope: "col" }, name));
  return scroller(label, tableOf("table.cb-heat-map", label, [h("td"), headings], rows.map(row)));
}
