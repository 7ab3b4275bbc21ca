// The Skills tab: the heat map of pupils by skills, and the commonest mistakes.

import { button, choice, counted, h, heatMap, local, meter, select } from "../../kit/index.js";
import { panel, shareRight } from "../parts.js";

const PERIODS = [
  { value: 1, label: "Past day" },
  { value: 7, label: "Past week" },
  { value: 0, label: "All time" },
];

export const periodChoice = (desk, place) =>
  choice("Period", PERIODS, place.days, (days) => desk.go({ days }));

const periodInName = ({ days }) =>
  days ? `, ${PERIODS.find(({ value }) => value === days).label.toLowerCase()}` : "";

export const A_COUNT =
  "Right answers, of the questions that called for each skill. A wrong total is wrong for every skill in that hand.";

export const AN_ESTIMATE = "An estimate: each wrong answer is put down to its likeliest cause.";

export const howOften = ({ times, people }) =>
  `${counted(times, "time")}, by ${counted(people, "pupil")}`;

function cell(figures) {
  if (!figures) return { value: null, title: "Not tried" };
  const [right, tries] = figures;
  const text = [shareRight(right, tries), " ", h("small", `${right} of ${tries}`)];
  return { value: right / tries, text };
}

export function skillsTab(desk) {
  const form = local(desk.page, { topic: null });

  function map({ columns, rows }) {
    const topics = [...new Set(columns.map(([, group]) => group))];
    const topic = topics.includes(form.topic) ? form.topic : topics[0];
    const inTopic = (_, at) => columns[at][1] === topic;
    const shown = columns.filter(inTopic);
    const row = ([[pupil, name], cells]) => ({
      label: desk.link(name, { pupil }),
      cells: cells.filter(inTopic).map(cell),
    });
    return panel(
      h(
        "div.class-spread",
        h("h2", "Share right, by skill"),
        topics.length > 1 && select("Topic", topics, topic, form.setter("topic")),
      ),
      h("small.cb-muted", A_COUNT),
      heatMap({
        label: "Pupils by skills",
        columns: shown.map(([label]) => label),
        rows: [
          { label: "Whole class", cells: shown.map(([, , all]) => cell(all)) },
          ...rows.map(row),
        ],
      }),
    );
  }

  function mistakes(common) {
    const item = ([{ key, label, times, people }, tip], rank) =>
      h(
        "li.class-standing",
        { key },
        h("b", label),
        meter(times / common[0][0].times, label),
        h("small.cb-muted", howOften({ times, people })),
        rank < 3 && tip && h("small", "Tip: ", tip),
      );
    return panel(
      h("h2", "Commonest mistakes"),
      h("small.cb-muted", AN_ESTIMATE),
      common.length ? h("ol.class-list", common.map(item)) : h("p.cb-muted", "None so far."),
      button("Show the class, without names", () =>
        desk.go({ tab: "projector", board: "mistakes" }),
      ),
    );
  }

  return ({ skills, place }) =>
    h(
      "div.cb-page",
      h(
        "div.class-spread.teach-skills-head",
        h("h1", "Skills"),
        periodChoice(desk, place),
        desk.exportButton("Skills CSV", "skills", periodInName(place)),
      ),
      skills.rows.length
        ? h("div.teach-heat", map(skills), mistakes(skills.mistakes))
        : h("p.cb-lead", "This fills in as pupils answer questions in lessons and drill sets."),
    );
}
