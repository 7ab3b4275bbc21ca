// The Skills tab: the heat map of pupils by skills, and the commonest mistakes.

import { choice, h, heatMap, meter, select } from "../../kit/index.js";
import { counted, named, percent } from "../parts.js";

const PERIODS = [
  { value: 1, label: "Past day" },
  { value: 7, label: "Past week" },
  { value: 0, label: "All time" },
];

function cell(figures) {
  if (!figures) return { value: null, title: "Not tried" };
  const [accuracy, tries] = figures;
  return { value: accuracy, text: [percent(accuracy), h("small", ` of ${tries}`)] };
}

export function skillsTab(desk) {
  const form = { topic: null };

  function map({ columns, rows }) {
    const topics = [...new Set(columns.map(({ group }) => group))];
    const topic = topics.includes(form.topic) ? form.topic : topics[0];
    const inTopic = (_, at) => columns[at].group === topic;
    const shown = columns.filter(inTopic);
    const link = ({ id, name }) =>
      h(
        "button.teach-link",
        { type: "button", onclick: () => desk.go({ pupil: id }) },
        named(name),
      );
    return h(
      "section.cb-panel.cb-stack",
      h(
        "div.class-spread",
        h("h2", "Share right, by skill"),
        topics.length > 1 && select("Topic", topics, topic, desk.setter(form, "topic")),
      ),
      heatMap({
        label: "Pupils by skills",
        columns: shown.map(({ label }) => label),
        rows: [
          { label: "Whole class", cells: shown.map(({ all }) => cell(all)) },
          ...rows.map((row) => ({ label: link(row), cells: row.cells.filter(inTopic).map(cell) })),
        ],
      }),
    );
  }

  function mistakes(common) {
    const item = ({ key, label, times, people, tip }, rank) =>
      h(
        "li.class-standing",
        { key },
        h("b", label),
        meter(times / common[0].times, label),
        h("small.cb-muted", `${counted(times, "time")}, by ${counted(people, "pupil")}`),
        rank < 3 && tip && h("small", "Tip: ", tip),
      );
    return h(
      "section.cb-panel.cb-stack",
      h("h2", "Commonest mistakes"),
      common.length ? h("ol.class-list", common.map(item)) : h("p.cb-muted", "None so far."),
    );
  }

  return ({ skills, place }) =>
    h(
      "div.cb-page",
      h(
        "div.class-spread.teach-skills-head",
        h("h1", "Skills"),
        choice("Period", PERIODS, place.days, (days) => desk.go({ days })),
        desk.exportButton("Skills CSV", "skills"),
      ),
      skills.rows.length
        ? h("div.teach-heat", map(skills), mistakes(skills.mistakes))
        : h("p.cb-lead", "This fills in as pupils answer questions in lessons and drill sets."),
    );
}
