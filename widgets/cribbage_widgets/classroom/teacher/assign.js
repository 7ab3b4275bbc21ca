// The dialog that sets an assignment.

import { button, choice, dialog, field, h, local, select } from "../../kit/index.js";
import { KIND_NAMES } from "../parts.js";
import { capitalised, drillFields, newDrillForm } from "./drill-fields.js";

const NOTES = {
  lesson: "Pupils go at their own pace, and Quincy explains each mistake.",
  drills: "Everyone gets the same questions.",
  puzzles: "Everyone gets the same puzzles, and one try at each.",
  game: "Everyone plays Quincy with the same cards and no hints, so luck counts for less.",
};
const KINDS = Object.entries(KIND_NAMES).map(([value, label]) => ({
  value,
  label,
  note: NOTES[value],
}));

export function assignDialog(desk) {
  let form = null;
  const bound = (name) => [form[name], form.setter(name)];

  function fields(offered) {
    if (form.kind === "drills")
      return drillFields(offered, form, [5, 10, 15, 20], desk.page.redraw);
    if (form.kind === "puzzles") {
      const themes = [{ value: null, label: "Any" }, ...offered.themes];
      const grades = Array.from({ length: offered.hardest }, (_, place) => place + 1);
      const hardness = choice("Difficulty", grades, ...bound("hardness"));
      return [
        select("Theme", themes, ...bound("theme")),
        h("div.cb-grid", hardness, choice("How many", [5, 10, 15, 20], ...bound("length"))),
      ];
    }
    if (form.kind === "game") {
      const lengths = offered.targets.map((value) => ({ value, label: `To ${value}` }));
      const level = choice("Quincy's level", offered.levels.map(capitalised), ...bound("level"));
      return h("div.cb-grid", level, choice("Length", lengths, ...bound("target")));
    }
    return [
      select("Which lesson", offered.lessons, ...bound("lesson")),
      h("p.cb-muted", offered.lessons.find(([id]) => id === form.lesson)[2]),
    ];
  }

  return () => {
    const offered = desk.offered();
    if (!offered) return null;
    form ??= local(desk.page, {
      kind: "lesson",
      lesson: offered.lessons[0][0],
      level: offered.levels[0],
      target: offered.targets[0],
      theme: null,
      hardness: 1,
      ...newDrillForm(offered, 10),
    });
    const actions = [
      button("Cancel", desk.close),
      button("Assign", () => desk.finish({ type: `assign-${form.kind}`, ...form }), { primary: true }),
    ];
    return dialog(
      { title: "Set an assignment", wide: true, onclose: desk.close, actions },
      choice("Kind", KINDS, ...bound("kind")),
      fields(offered),
      field("Title (optional)", {
        maxlength: 40,
        oninput: ({ target }) => (form.title = target.value),
      }),
      desk.error(),
    );
  };
}
