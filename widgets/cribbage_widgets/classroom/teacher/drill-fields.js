// Choosing skills, a difficulty and a length, for a drill set or a worksheet.

import { button, capital, choice, h, select } from "../../kit/index.js";

export const capitalised = (word) => ({ value: word, label: capital(word) });

const keysOf = ([, skills]) => skills.map(([key]) => key);

export const newDrillForm = ({ groups }, length) => ({
  topic: 0,
  skills: keysOf(groups[0]),
  taught: [],
  difficulty: "medium",
  length,
});

export function drillFields({ groups, taught, difficulties }, form, lengths, onchange) {
  const [group, known] = [groups[form.topic], Object.entries(taught[form.topic])];
  const every = form.skills.length === group[1].length;
  const change = (values) => onchange(Object.assign(form, values));

  // From "All", one tap means that skill alone. After that, taps add and remove.
  function tap(key) {
    const kept = keysOf(group).filter((other) => (other === key) !== form.skills.includes(other));
    change({ skills: every ? [key] : kept.length ? kept : keysOf(group) });
  }
  const pill = (label, pressed, onclick) =>
    button(label, onclick, { small: true, "aria-pressed": pressed, icon: pressed && "check" });
  const topics = groups.map(([label], value) => ({ value, label }));
  const scopes = known.map(([label], value) => ({ value, label }));
  const scope = known.findIndex(([, keys]) => keys?.join() === form.taught?.join());
  return [
    select("Topic", topics, form.topic, (topic) =>
      change({ topic, skills: keysOf(groups[topic]), taught: [] }),
    ),
    h(
      "div.cb-row.teach-skills",
      { role: "group", "aria-label": "Skills" },
      pill("All", every, () => change({ skills: keysOf(group) })),
      group[1].map(([key, label]) =>
        pill(label, !every && form.skills.includes(key), () => tap(key)),
      ),
    ),
    !every &&
      scopes.length > 0 &&
      select("What else may score", scopes, scope, (at) => change({ taught: known[at][1] })),
    h(
      "div.cb-grid",
      choice("Difficulty", difficulties.map(capitalised), form.difficulty, (difficulty) =>
        change({ difficulty }),
      ),
      choice("Questions", lengths, form.length, (length) => change({ length })),
    ),
  ];
}
