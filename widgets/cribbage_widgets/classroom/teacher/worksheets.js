// The Worksheets tab: a form, and under it the sheet and its key as they will print.

import { button, chips, choice, field, h, handRow, local } from "../../kit/index.js";
import { drillFields, newDrillForm } from "./drill-fields.js";

const PARTS = [
  { value: "both", label: "Both" },
  { value: "questions", label: "Questions" },
  { value: "key", label: "Answer key" },
];

const heading = ({ title, difficulty, number, scope }, extra) =>
  h(
    "header.class-spread",
    h(
      "div",
      h("h2", title),
      h(
        "p",
        `Cribbage, ${difficulty}, sheet ${number}`,
        scope && `. What else may score: ${scope.toLowerCase()}`,
      ),
    ),
    extra,
  );

function question({ prompt, rows }) {
  const row = ([label, cards]) => h("div", handRow(label, cards), h("small", label));
  return h(
    "li",
    h("p", prompt),
    h("div.teach-sheet-cards", rows.map(row)),
    h("p.teach-blank", "Answer"),
  );
}

const solution = ({ rows, answer, explanation }) =>
  h(
    "li",
    h(
      "p.cb-row",
      rows.map(([, cards]) => chips(cards)),
    ),
    h("p", h("b", answer, ": "), explanation),
  );

export function worksheetsTab(desk) {
  const printing = local(desk.page, { part: "both" });
  let [form, sheet, latest] = [null, null, null];

  // Only the last of several quick changes is shown.
  async function refresh() {
    const asked = (latest = desk.page.ask({ type: "worksheet", ...form }));
    desk.page.redraw();
    const { reply } = await asked;
    if (asked !== latest) return;
    [sheet, latest] = [reply, null];
    desk.page.redraw();
  }

  function renumber({ target }) {
    if (!target.validity.valid) return;
    form.number = target.valueAsNumber;
    refresh();
  }

  function controls(offered) {
    const number = {
      type: "number",
      min: 1,
      max: 9999,
      required: true,
      value: form.number,
      oninput: renumber,
    };
    return h(
      "div.cb-panel.cb-stack",
      drillFields(offered, form, [8, 12, 16, 24], refresh),
      h(
        "div.cb-grid",
        field("Sheet number", number, {
          note: "Another number deals other cards. The same one always gives the same sheet.",
        }),
        choice("What to print", PARTS, printing.part, printing.setter("part")),
      ),
    );
  }

  const paper = (label, ...content) =>
    h("section.cb-paper.teach-paper", { key: label, "aria-label": label }, content);

  function papers() {
    const questions = h("ol.teach-questions", sheet.questions.map(question));
    const key = h("ol.teach-key", sheet.questions.map(solution));
    const { part } = printing;
    return [
      part !== "key" && paper("Worksheet", heading(sheet, h("p.teach-blank", "Name")), questions),
      part !== "questions" && paper("Answer key", heading(sheet, h("h2", "Answer key")), key),
    ];
  }

  return () => {
    const offered = desk.offered();
    if (offered && !form) {
      form = { ...newDrillForm(offered, 12), number: 1 };
      queueMicrotask(refresh);
    }
    const busy = !!latest || !sheet;
    return h(
      "div.cb-page.teach-worksheets",
      h(
        "div.cb-stack.teach-screen-only",
        h(
          "div.class-spread",
          h("h1", "Worksheets"),
          button(latest ? "Dealing…" : "Print", () => print(), {
            key: "print",
            primary: true,
            icon: "print",
            disabled: busy,
          }),
        ),
        form && controls(offered),
      ),
      h("div.teach-papers", { "aria-busy": busy }, sheet && papers()),
    );
  };
}
