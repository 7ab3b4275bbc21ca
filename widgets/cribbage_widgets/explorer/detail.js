// One discard opened up: its figures, its distributions and its starters, alone or against another.

import {
  cardLabel,
  chips,
  choice,
  columnChart,
  decimal,
  h,
  percent,
  RANKS,
  select,
  signed,
  SUITS,
  tableOf,
} from "../kit/index.js";
import { labels, sideBySide } from "./format.js";

const MEASURES = [
  { value: "hand", label: "Hand" },
  { value: "crib", label: "Crib" },
  { value: "net", label: "Net" },
];
const VISIBLE_CHANCE = 0.001;
const SHORTEST_AXIS = 16;

const improves = (option) => chanceOf(option, (cut) => cut.hand > option.held);
const chanceOf = (option, test) =>
  Object.entries(option.starters).reduce(
    (sum, [code, cut]) => sum + (test(cut, code) ? cut.chance : 0),
    0,
  );

function figures(options) {
  const lines = [
    ["Keep", (option) => chips(option.keep)],
    ["Hand", (option) => `${decimal(option.hand)} (${option.hand_range.join("–")})`],
    ["Crib", (option) => `${decimal(option.crib)} (${option.crib_range.join("–")})`],
    ["Net", (option) => h("b", decimal(option.net))],
    options[0].win != null && ["Win", (option) => h("b", percent(option.win, 1))],
    ["Starter helps", (option) => percent(improves(option), 0)],
    options[0].pegging != null && ["Pegging estimate", (option) => signed(option.pegging)],
  ];
  return sideBySide("Averages, with the lowest and highest scores", options, lines);
}

function distribution(part, option, other) {
  const [values, expected] = [option, other].map((each) => each?.[`${part}_chances`]);
  const seen = (chance, score) => Math.max(chance, expected?.[score] ?? 0) >= VISIBLE_CHANCE;
  const end = Math.max(values.findLastIndex(seen), SHORTEST_AXIS) + 1;
  const label = `Chance of each ${part} score`;
  return h(
    "figure",
    { class: `explorer-${part}-scores` },
    h("figcaption", label),
    columnChart({
      label,
      labels: values.slice(0, end).map((_, score) => score),
      values: values.slice(0, end),
      expected: expected?.slice(0, end),
      format: (chance) => `${Number((100 * chance).toFixed(1))}%`,
      xLabel: `Points in the ${part}`,
    }),
  );
}

function starterGrid(option, other, measure, narrow) {
  const value = (code) => option.starters[code][measure] - (other?.starters[code][measure] ?? 0);
  const codes = Object.keys(option.starters);
  const values = codes.map(value);
  const base = other ? 0 : Math.min(...values);
  const reach = Math.max(...values.map((each) => Math.abs(each - base))) || 1;
  const write = other ? signed : decimal;
  const cell = (code) =>
    code in option.starters
      ? h(
          "td",
          {
            class: value(code) < base && "explorer-worse",
            style: { "--strength": Math.abs(value(code) - base) / reach },
            title: `${cardLabel(code)}: ${write(value(code))}`,
          },
          write(value(code), measure === "hand" ? 0 : 1),
        )
      : h("td.explorer-held", { title: "You hold this card" }, "·");
  const suits = codes[0].length > 1 ? SUITS : [""];
  const heading = (part) =>
    RANKS.includes(part) ? cardLabel(part) : cardLabel(`A${part}`).slice(1);
  const [rows, columns] = narrow ? [RANKS, suits] : [suits, RANKS];
  const row = (part) =>
    h(
      "tr",
      h("th", { scope: "row" }, heading(part) || "Any"),
      columns.map((column) => cell(narrow ? part + column : column + part)),
    );
  const headings = columns.map((part) => h("th", { scope: "col" }, heading(part) || "Any suit"));
  const top = [h("td"), headings];
  return tableOf("table.explorer-starters", "Points by starter", top, rows.map(row));
}

function comparison(option, other) {
  const ahead = (a, b) => chanceOf(a, (cut, code) => cut.net > b.starters[code].net + 0.005);
  return h(
    "p",
    "Laying away ",
    chips(option.discard),
    ` nets more on ${percent(ahead(option, other), 0)} of cuts, and `,
    chips(other.discard),
    ` on ${percent(ahead(other, option), 0)}. In the charts, the lines are `,
    chips(other.discard),
    ".",
  );
}

export function detail({ options }, { opened, compared, measure, setter }, narrow) {
  const [option, other] = [options[opened], options[compared]];
  const rivals = options
    .map(({ discard }, value) => ({ value, label: labels(discard) }))
    .filter(({ value }) => value !== opened);
  const compare = setter("compared");
  const caption = other
    ? `By starter: ${labels(option.discard)} less ${labels(other.discard)}`
    : "Points by starter";
  return h(
    "div.explorer-detail.cb-stack",
    { role: "group", "aria-label": "This discard in detail" },
    select("Compare with", [{ value: null, label: "Nothing" }, ...rivals], compared, compare),
    figures(other ? [option, other] : [option]),
    other && comparison(option, other),
    h("div.cb-grid", distribution("hand", option, other), distribution("crib", option, other)),
    choice(caption, MEASURES, measure, setter("measure")),
    starterGrid(option, other, measure, narrow),
  );
}
